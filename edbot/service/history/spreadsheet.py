"""A group's results as a CSV file that Excel opens as it is meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from edbot.language.i18n import Translator
from edbot.rules.places import league_points
from edbot.service.names import display_name
from edbot.service.standings import leaderboards
from edbot.store.models.games import Game, Seat
from edbot.store.models.people import Chat, Player

_GAME_COLUMNS = ("game", "ended", "time_zone", "kind", "status", "rounds", "ranked", "voided")
_SEAT_COLUMNS = ("player_id", "player", "place", "score", "cards", "league_points", "excluded")
# Truth values and dates such as "May 5" begin with a letter, and are still not taken for text.
_WORDY_VALUE = re.compile(r"true|false|[^\W\d]{3,9}[ ./-]*\d[\d ,./-]*", re.IGNORECASE)
# Where Excel splits at semicolons, it would begin a cell in the middle of a name.
_HIDDEN_FORMULA = re.compile(r"""(?<=;)(?=[\s"]*[=+\-@])""")


def results_csv(session: Session, t: Translator, chat: Chat, *also: ColumnElement[bool]) -> bytes:
    """A row for each player in each ended game, oldest first; and `also` for these seats."""
    out = io.StringIO()
    header = (*_GAME_COLUMNS, *_SEAT_COLUMNS, "tournament")
    csv.writer(out).writerows([header, *_rows(session, t, chat, *also)])
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding


def as_text(name: str) -> str:
    """Behind an apostrophe if a spreadsheet could read it as a formula, a number or a date."""
    name = _HIDDEN_FORMULA.sub("'", name)
    safe_start = unicodedata.category(name[0]) in ("Lu", "Ll", "Lt", "Lm", "Lo", "So")
    return name if safe_start and not _WORDY_VALUE.fullmatch(name) else "'" + name


def _rows(
    session: Session, t: Translator, chat: Chat, *also: ColumnElement[bool]
) -> Iterator[tuple[object, ...]]:
    zone, excluded = ZoneInfo(chat.time_zone), leaderboards.excluded(session, chat.id)
    seated = session.execute(
        select(Game, Player, Seat.place, Seat.score, Seat.cards)
        .join(Seat, Seat.game_id == Game.id)
        .join(Player, Player.id == Seat.player_id)
        .where(or_(Game.chat_id == chat.id, *also), Game.ended_at.is_not(None))
        .order_by(Game.ended_at, Game.id, Seat.place, Seat.player_id)
        .execution_options(yield_per=1000)
    )
    for game, group in groupby(seated, key=lambda row: row[0]):
        seats, ranked = [row[1:] for row in group], game.unranked is None
        points = league_points({who.id: place or 0 for who, place, _, _ in seats})
        ended = f"{datetime.fromtimestamp(game.ended_at, zone):%Y-%m-%d %H:%M:%S}"
        facts = (game.id, ended, chat.time_zone, game.kind, game.status, game.rounds_played)
        for player, *result in seats:
            earned = f"{points[player.id]:g}" if ranked and not game.voided else 0
            who = (player.id, as_text(display_name(t, player, chat.id)))
            flags = (_yes_no(ranked), _yes_no(game.voided))
            left_out = _yes_no(player.id in excluded)
            yield *facts, *flags, *who, *result, earned, left_out, game.tournament_id


def _yes_no(truth: bool) -> str:
    return "yes" if truth else "no"
