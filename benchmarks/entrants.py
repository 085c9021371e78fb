"""A daily game with entrants by the hundred thousand. A few play it, and the rest are copies."""

import time
from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import Any

from sqlalchemy import Table, insert, literal, select, update

from edbot.rules.cards import face_up
from edbot.rules.live import show
from edbot.rules.state import Stage
from edbot.service.play import games
from edbot.service.play.contests import attempts, daily
from edbot.store import schema
from edbot.store.database import Database
from edbot.store.models import metadata
from edbot.store.models.games import Game, Phase, Run, Venue
from edbot.store.models.people import Chat, Player
from edbot.store.models.standings import NO_GROUP
from edbot.store.models.telegram import Board
from edbot.telegram import addresses
from edbot.telegram.delivery import boards
from edbot.writer.transaction import Tx

FIRST_ENTRANT = 6_000_000_000
"""A Telegram id; the others follow on."""

_PATTERNS = 20
_MISSES = 0.2


def fill_daily(
    database_url: str, entrants: int, half_played: Sequence[int] = (), now: float | None = None
) -> int:
    """Add that many finished attempts at the day's game, and return its id.

    Each Telegram user in `half_played` gets an attempt too, with its board, that stands at round 4.
    """
    with closing(Database(database_url)) as database:
        schema.migrate(database)
        with database.writing() as session:
            tx, chance = Tx(session, now or time.time()), Random(1)
            game = daily.todays_game(tx)
            accounts = range(FIRST_ENTRANT, FIRST_ENTRANT + entrants)
            _enter(tx, game, accounts, chance, daily.ROUNDS)
            _enter(tx, game, half_played, chance, 3)
            return game.id


def close_now(database: Database, game_id: int) -> None:
    """Bring its midnight forward."""
    with database.writing() as session:
        now = time.time()
        session.execute(update(Game).filter_by(id=game_id).values(closes_at=now))
        session.execute(update(Run).filter_by(game_id=game_id, player_id=None).values(deadline=now))


def _enter(tx: Tx, game: Game, accounts: Sequence[int], chance: Random, rounds: int) -> None:
    patterns = [_play(tx, game, account, chance, rounds) for account in accounts[:_PATTERNS]]
    if others := accounts[_PATTERNS:]:
        tx.session.flush()
        add = tx.session.connection().execute
        add(insert(Player), [{"telegram_id": id, "name": f"Entrant {id}"} for id in others])
        add(insert(Chat), [{"telegram_id": id, "is_group": False} for id in others])
        their_chat = select(Chat.id).where(Chat.telegram_id == Player.telegram_id)
        add(update(Player).values(chat_id=their_chat.scalar_subquery()))
        copied = select(Chat.id, literal("solo"), literal(0)).where(Chat.telegram_id >= others[0])
        add(insert(Venue).from_select(["chat_id", "kind", "topic"], copied))
        for name in ("runs", "seats", "claims", "careers"):
            add(_copies(metadata().tables[name], patterns, game.id))


def _play(tx: Tx, game: Game, account: int, chance: Random, rounds: int) -> int:
    player = addresses.player_for(tx, account, f"Entrant {account}")
    run = attempts.enter(tx, game, player.id)
    attempts.begin(tx, run)
    while run.phase is not Phase.OVER and (round := games.play_of(run).round).number <= rounds:
        left = [card for card in round.right if card not in round.takers]
        wrong = [card for card in face_up(round.table) if card not in round.right]
        shown_at = tx.now - 1  # or they would be faster than people can be
        run.play = show(games.play_of(run), round.number, Stage.CLAIMING, shown_at, timed=True)
        tx.now += chance.uniform(0.001, 0.01)
        attempts.grab(tx, run, (wrong if chance.random() < _MISSES else left)[0], round.number, 0)
    chat = addresses.chat_for(tx, account, is_group=False)
    run.venue_id = addresses.venue_for(tx, chat, 0).id
    boards.add(tx, Board(run_id=run.id, chat_id=chat.id))
    return player.id


def _copies(table: Table, patterns: list[int], game_id: int) -> Any:
    """A row like a pattern's for each player who is newer than the patterns."""
    own: dict[str, Any] = {"player_id": Player.id}
    theirs = table.c.chat_id == NO_GROUP if table.name == "careers" else table.c.game_id == game_id
    if table.name == "runs":
        own["venue_id"] = Venue.id
    if "total_ms" in table.c:
        own["total_ms"] = table.c.total_ms + Player.id % 997
    names = [column.name for column in table.c if column.name != "id"]
    model = patterns[0] + Player.id % len(patterns)
    rows = (
        select(*(own.get(name, table.c[name]) for name in names))
        .select_from(Player)
        .join(Venue, Venue.chat_id == Player.chat_id)
        .join(table, theirs & (table.c.player_id == model))
        .where(Player.id > patterns[-1])
    )
    return insert(table).from_select(names, rows)
