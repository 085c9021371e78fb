"""Which command menus are out of date at Telegram."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select

from edbot.store.models.people import Chat
from edbot.store.models.telegram import MenuOrder, PublishedMenus
from edbot.writer.transaction import CHAT, Tx


class Order(NamedTuple):
    id: int
    chat_id: int
    telegram_id: int | None
    is_group: bool
    language: str | None
    """None if each person is to get the menu of their own app."""


def editions(tx: Tx) -> dict[str, str]:
    return {row.language: row.edition for row in tx.session.scalars(select(PublishedMenus))}


def note_published(tx: Tx, language: str, edition: str) -> None:
    """The chats that have chosen that language have menus of their own, which are now old."""
    tx.session.merge(PublishedMenus(language=language, edition=edition))
    theirs = select(Chat.id).where(Chat.language == language)
    tx.session.execute(insert(MenuOrder).from_select(["chat_id"], theirs))


def order(tx: Tx, chat: Chat) -> None:
    tx.session.execute(delete(MenuOrder).filter_by(chat_id=chat.id))
    tx.insert(MenuOrder(chat_id=chat.id))


def next_order(tx: Tx, but: set[int]) -> Order | None:
    """The newest, since whoever has just chosen a language is looking. `but` has chats' ids."""
    others = select(MenuOrder).where(MenuOrder.chat_id.not_in(but))
    newest = tx.session.scalar(others.order_by(MenuOrder.id.desc()).limit(1))
    if newest is None:
        return None
    chat = tx.get(CHAT, newest.chat_id)
    return Order(newest.id, chat.id, chat.telegram_id, chat.is_group, chat.language)


def note_filled(tx: Tx, order: Order) -> None:
    tx.session.execute(delete(MenuOrder).filter_by(id=order.id))
