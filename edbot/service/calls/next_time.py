"""🔔 Next time: one private call when a group's next lobby opens."""

from typing import NamedTuple

from sqlalchemy import delete, exists, func, select

from edbot.service.calls import consent
from edbot.store.models.calls import Call, NextTime
from edbot.store.models.games import Phase, Run
from edbot.store.models.people import Chat
from edbot.writer.lookups import RUN
from edbot.writer.transaction import Tx

_AT_ONCE = 50

DUE = (
    select(Chat.id, func.coalesce(Run.active_at, 0.0))
    .outerjoin(Run, Run.id == Chat.calling_to)
    .where(Chat.calling_to.is_not(None), Run.is_shown | Run.active_at.is_(None))
)
"""The groups whose lobby can be seen, or has gone."""


class Due(NamedTuple):
    lobby: Run
    player_id: int


def ask(tx: Tx, group: Chat, player_id: int) -> None:
    consent.unmute(tx, player_id, Call.NEXT_TIME)
    consent.note_presence(tx, group, player_id)
    if tx.session.get(NextTime, (group.id, player_id)) is None:
        tx.insert(NextTime(chat_id=group.id, player_id=player_id, asked_at=tx.now))
    group.is_awaited = True


def latest_awaited(tx: Tx, player_id: int | None) -> Chat | None:
    theirs = select(Chat).join(NextTime).where(NextTime.player_id == player_id)
    return tx.session.scalar(theirs.order_by(NextTime.asked_at.desc()).limit(1))


def note_lobby(group: Chat, lobby: Run) -> None:
    """It costs the same however many wait: `take` gets to them afterwards."""
    if group.is_awaited:
        group.calling_to = lobby.id


def take(tx: Tx, group: Chat) -> list[Due]:
    """Some of those to call to the group's lobby. Each is returned once."""
    lobby = tx.find(RUN, group.calling_to)
    players = _take(tx, group, lobby, _AT_ONCE) if lobby and lobby.phase is not Phase.OVER else []
    if len(players) < _AT_ONCE:
        group.calling_to = None
        group.is_awaited = bool(
            tx.session.scalar(select(exists().where(NextTime.chat_id == group.id)))
        )
    return [Due(lobby, player) for player in players if lobby and player != lobby.game.host_id]


def _take(tx: Tx, group: Chat, lobby: Run, most: int) -> list[int]:
    """Whoever asked after this lobby opened means the one after it."""
    here = NextTime.chat_id == group.id
    waiting = select(NextTime.player_id).where(here, NextTime.asked_at <= lobby.game.created_at)
    players = list(tx.session.scalars(waiting.limit(most)))
    tx.session.execute(delete(NextTime).where(here, NextTime.player_id.in_(players)))
    return players
