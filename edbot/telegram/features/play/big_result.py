"""The result of a game with more players than one screen can do justice to."""

from collections.abc import Sequence
from typing import Any

from babel.numbers import format_decimal

from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules import awards
from edbot.rules.awards import Form
from edbot.service.play import results
from edbot.service.play.lobbies import BIG_GROUP
from edbot.service.standings import exclusions
from edbot.store.models.games import Game, Kind, Seat
from edbot.telegram.screens import paragraphs
from edbot.telegram.views import figures, teams
from edbot.writer.transaction import Tx

_PODIUM = 3
_MOST_ON_PODIUM = 6
"""Shared places could put everyone on it."""


def is_big(game: Game) -> bool:
    if game.kind.is_contest or game.kind is Kind.SOLO:
        return False
    return game.options.crowd or (game.seat_count or 0) >= BIG_GROUP


def parts(
    tx: Tx, t: Translator, game: Game, scorers: Sequence[Any], places: list[str], news: list[str]
) -> list[list[str]]:
    """The podium and the awards. The other `places` and the `news` are folded away below."""
    on_podium = min(sum(seat.place <= _PODIUM for seat in scorers), _MOST_ON_PODIUM)
    below = paragraphs([places[on_podium:], news])
    folded = [f"<blockquote expandable>{below}</blockquote>"] if below else []
    return [places[:on_podium], _awards(tx, t, game, scorers), folded]


def own_result(tx: Tx, t: Translator, game: Game, seat: Seat | None) -> str:
    """A toast, so plain text."""
    if seat is None or seat.place is None:
        return t("You did not play in this game.")
    place = t("{place} of {total}", place=ordinal(t, seat.place), total=game.seat_count)
    told = [place, figures.points(t, seat.score)]
    if form := results.forms(tx.session, game, only=seat.player_id).get(seat.player_id):
        told.append(t("{right} of {tried} right", right=form.right, tried=form.tried))
        told += [_pace(t, form)] if form.mean_ms is not None else []
    if seat.rating is not None and not game.voided:
        rating = figures.rating(seat.rating, bool(seat.provisional))
        told.append(
            t("rating {rating} ({change})", rating=rating, change=format(seat.rating_change, "+"))
        )
    return " · ".join([*told, *([teams.name(t, seat.team)] if seat.team else [])])


def _awards(tx: Tx, t: Translator, game: Game, scorers: Sequence[Any]) -> list[str]:
    barred = {game.computer_id, *exclusions.of_group(tx.session, game.chat_id or 0)}
    eligible = {seat.player_id for seat in scorers} - barred
    form = {who: each for who, each in results.forms(tx.session, game).items() if who in eligible}
    lines = []
    if best := awards.fastest(form):
        names, pace = figures.some_names(t, best), _pace(t, form[best[0]])
        lines.append(t("⚡ Fastest: {names}, {pace}", names=names, pace=pace))
    if best := awards.most_accurate(form):
        names, share = figures.some_names(t, best), figures.share(t, *form[best[0]][:2])
        lines.append(t("🎯 Most accurate: {names}, {share}", names=names, share=share))
    if (best := awards.most_improved(form)) and (halves := form[best[0]].halves):
        gain = format_decimal(halves[1] - halves[0], "0.#", t.locale)
        lines.append(
            t(
                "🌱 Most improved: {names}, +{gain} a round in the second half",
                names=figures.some_names(t, best),
                gain=gain,
            )
        )
    return lines


def _pace(t: Translator, form: Form) -> str:
    return t("{time} on average", time=figures.response_time(t, form.mean_ms or 0))
