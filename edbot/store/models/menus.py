"""The command menus that Telegram has been given, and those that it is yet to get."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from edbot.store.models.base import NEVER_REUSE_IDS, Base
from edbot.store.models.people import Chat


class PublishedMenus(Base):
    """Those for everyone whose app is in that language."""

    __tablename__ = "published_menus"

    language: Mapped[str] = mapped_column(primary_key=True)
    edition: Mapped[str]


class MenuOrder(Base):
    """A chat whose own menu must be brought into line with its language."""

    __tablename__ = "menu_orders"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int] = mapped_column(ForeignKey(Chat.id), index=True)
