"""The record between two people, under a duel, or a race in their own chat."""

from collections.abc import Sequence
from typing import Any

from edbot.language.i18n import Translator
from edbot.service.people.names import mention
from edbot.service.play.runs import chat_of
from edbot.service.standings import rivalries
from edbot.service.standings.careers import HeadToHead
from edbot.store.models.games import Kind, Run
from edbot.telegram.views import figures
from edbot.writer.transaction import Tx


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
