"""Two runs side by side. It names no card, so it spoils nothing for whoever is shown it."""

from collections.abc import Sequence
from typing import Any

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service.duels import links, rivalry
from edbot.service.duels.rivalry import Split
from edbot.service.people.names import mention
from edbot.service.play.runs import chat_of
from edbot.service.standings import rivalries
from edbot.service.standings.careers import HeadToHead
from edbot.store.models.games import Game, Kind, Run
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.features.duels import views
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import Tx

DUEL_REMATCH = kind("vr") / buttons.LINK_CODE / buttons.PLAYER


def between(tx: Tx, t: Translator, game: Game, reader_id: int, other_id: int) -> Screen:
    """Both have finished."""
    pair = rivalry.table(tx.session, game, reader_id, other_id)
    name = mention(other_id, figures.NAME_WIDTH)
    mine, theirs = (rivalry.splits(tx.session, game, who) for who in (reader_id, other_id))
    lines = [
        f"⚔️ <b>{_verdict(t, pair, reader_id, name)}</b>",
        *_totals(t, pair),
        *_why_drawn(t, pair),
        "",
        t("<b>Round by round</b>: you | {name}", name=name),
        *(_round(t, n, *both) for n, both in enumerate(zip(mine, theirs, strict=True), 1)),
        "",
        line(t, rivalries.between(tx.session, reader_id, other_id), None, other_id),
    ]
    code = links.code(game)
    rematch = button(t("Rematch"), DUEL_REMATCH, code, other_id, style="primary")
    return Screen("\n".join(lines), [[rematch, views.opener(t, game)], [steps.go(t, "duel")]])


def marks(tx: Tx, game: Game, player_id: int) -> str:
    splits = rivalry.splits(tx.session, game, player_id)
    return "".join(places.ROUND_MARKS[split.cards > 0, split.missed] for split in splits)


def _verdict(t: Translator, pair: Sequence[Placed], reader_id: int, name: str) -> str:
    first, second = pair
    if first.place == second.place:
        return t("A draw with {name}!", name=name)
    if first.player == reader_id:
        return t("You beat {name}!", name=name)
    return t("{name} wins the duel!", name=name)


def _totals(t: Translator, pair: Sequence[Placed]) -> list[str]:
    """A win that tenths of a second would hide is shown to the millisecond."""
    first, second = pair
    close = first.place != second.place and len({views.score(t, run) for run in pair}) == 1
    return [
        f"{run.place}. {mention(run.player)}: {views.score(t, run, exactly=close)}" for run in pair
    ]


def _why_drawn(t: Translator, pair: Sequence[Placed]) -> list[str]:
    first, second = pair
    if first.place != second.place or None not in (first.total_ms, second.total_ms):
        return []
    return [t("I was restarted during a run and could not clock it, so only the cards count.")]


def _round(t: Translator, number: int, mine: Split, theirs: Split) -> str:
    return f"{number}. {_side(t, mine, theirs)} | {_side(t, theirs, mine)}"


def _side(t: Translator, split: Split, other: Split) -> str:
    cards = "✅" * split.cards + "❌" * split.missed
    if split.ms is None:
        return cards
    time = places.seconds(t, split.ms)
    is_faster = split.cards == other.cards > 0 and other.ms is not None and split.ms < other.ms
    return f"{cards} <b>{time}</b>" if is_faster or split.cards > other.cards else f"{cards} {time}"


def under_race(tx: Tx, t: Translator, run: Run, seats: Sequence[Any]) -> list[str]:
    """It counts their duels too, which are no business of a group's."""
    people = [seat.player_id for seat in seats if seat.player_id != run.game.computer_id]
    if run.game.kind is not Kind.INLINE or len(people) != 2 or chat_of(tx, run).is_group:
        return []
    total = rivalries.between(tx.session, *people)
    return [line(t, total, *people)] if sum(total) > 1 else []


def line(t: Translator, total: HeadToHead, one_id: int | None, other_id: int) -> str:
    """Without `one_id`, the first of the two is the reader."""
    won, drawn, lost = total
    name = mention(other_id, figures.NAME_WIDTH)
    if one_id is None:
        wins = t("Overall record: you {won}, {name} {lost}", won=won, name=name, lost=lost)
    else:
        one = mention(one_id, figures.NAME_WIDTH)
        wins = t(
            "Overall record: {one} {won}, {other} {lost}", one=one, won=won, other=name, lost=lost
        )
    draws = t.plural("{n} draw", "{n} draws", drawn)
    return f"{wins} · {draws}" if drawn else wins
