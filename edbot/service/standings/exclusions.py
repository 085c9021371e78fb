"""The players who are off a group's tables. Their games go on being counted, out of sight."""

from sqlalchemy import ColumnElement, bindparam, exists, select
from sqlalchemy.orm import Session

from edbot.store.models.people import Chat
from edbot.store.models.standings import Exclusion, Rating, Standing
from edbot.writer.transaction import Tx

_OF_GROUP = select(Exclusion.player_id).where(Exclusion.chat_id == bindparam("chat"))


def of_group(session: Session, chat_id: int) -> set[int]:
    return set(session.scalars(_OF_GROUP, {"chat": chat_id}))


def groups_excluding(tx: Tx, player_id: int, most: int) -> list[Chat]:
    theirs = select(Chat).join(Exclusion).where(Exclusion.player_id == player_id)
    return list(tx.session.scalars(theirs.order_by(Chat.id).limit(most)))


def spares(model: type[Standing] | type[Rating]) -> ColumnElement[bool]:
    """The condition for a row of someone who is not excluded."""
    return ~exists().where(
        Exclusion.chat_id == model.chat_id, Exclusion.player_id == model.player_id
    )
