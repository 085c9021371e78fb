"""The record between two people, under a race in their own chat."""

from collections.abc import Sequence
from typing import Any

from edbot.language.i18n import Translator
from edbot.service.duels import rivalry
from edbot.service.people.names import mention
from edbot.store.models.games import Kind, Run
from edbot.telegram.views import figures
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def record(tx: Tx, t: Translator, run: Run, seats: Sequence[Any]) -> list[str]:
    """It counts their duels too, which are no business of a group's."""
    people = [seat.player_id for seat in seats if seat.player_id != run.game.computer_id]
    if run.game.kind is not Kind.INLINE or len(people) != 2 or tx.get(CHAT, run.chat_id).is_group:
        return []
    won, drawn, lost = rivalry.record(tx.session, *people)
    if won + drawn + lost < 2:
        return []
    one, other = (mention(player, figures.NAME_WIDTH) for player in people)
    wins = t(
        "Overall record: {one} {won}, {other} {lost}", one=one, won=won, other=other, lost=lost
    )
    draws = t.plural("{n} draw", "{n} draws", drawn)
    return [f"{wins} · {draws}" if drawn else wins]
