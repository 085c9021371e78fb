"""Taking a player off a group's tables. Their games go on being counted, out of sight."""

from sqlalchemy import ColumnElement, bindparam, exists, select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.service.names import mention
from edbot.store.models.people import Chat
from edbot.store.models.standings import Exclusion, Rating, Standing
from edbot.writer.transaction import Tx

_OF_GROUP = select(Exclusion.player_id).where(Exclusion.chat_id == bindparam("chat"))

EXCLUDED_ALREADY = translatable("{name} is excluded already.")


def exclude(tx: Tx, chat: Chat, player_id: int) -> None:
    if tx.session.get(Exclusion, (chat.id, player_id)):
        raise Refusal(EXCLUDED_ALREADY, name=mention(player_id))
    tx.insert(Exclusion(chat_id=chat.id, player_id=player_id))


def include(tx: Tx, chat: Chat, player_id: int) -> None:
    exclusion = tx.session.get(Exclusion, (chat.id, player_id))
    if exclusion is None:
        raise Refusal("{name} is not excluded.", name=mention(player_id))
    tx.session.delete(exclusion)
    tx.session.flush()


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
