"""What a handler is given: who did what where, inside the transaction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cached_property
from typing import Annotated, Any

import msgspec
from telegram import Message, User

from edbot.errors import Refusal
from edbot.language.card_words import MAX_CLAIM_LENGTH, Naming, name_cards
from edbot.language.i18n import Translator
from edbot.language.spelling import normalized
from edbot.service import access, directory
from edbot.service.directory import Asker
from edbot.service.names import clean
from edbot.store.models.games import Venue
from edbot.store.models.people import Chat, Player
from edbot.store.models.telegram import Action
from edbot.telegram import addresses, chat_language
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import Kind
from edbot.telegram.delivery import outbox
from edbot.telegram.screens import Screen
from edbot.writer.transaction import Tx

TAP_LIFETIME = 150
_BARE_COMMAND = re.compile(r"/(?:(?<!\S/)|(?<=<code>/))[a-z]+(?![\w@/])")
"""Beginning with the slash spares the look back at every other character of a board."""


@dataclass(frozen=True, slots=True)
class Identity:
    """How players reach this bot."""

    bot_id: int
    username: str
    sms_number: str | None = None
    inline: bool = False
    """Whether inline mode was on at BotFather when we started."""
    backups: int = 0
    """How many daily backups are kept."""
    site: str | None = None
    """Where the app is, while it is on."""
    has_main_app: bool = False
    """Whether BotFather had one for it when we started."""

    def addressed(self, text: str) -> str:
        """Its commands as a group must send them: a bare one may go to another bot."""
        return _BARE_COMMAND.sub(rf"\g<0>@{self.username}", text) if "/" in text else text

    def start_link(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"


_Id = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]


class Account(msgspec.Struct):
    """All that we read of a user."""

    id: _Id
    first_name: str | None = None
    last_name: str | None = None
    language_code: str | None = None


class Place(msgspec.Struct):
    """All that we read of a chat."""

    id: _Id
    type: str
    title: str | None = None


class Admin(Enum):
    UNASKED = auto()
    YES = auto()
    NO = auto()
    UNKNOWN = auto()  # Telegram did not say


class MustAskTelegram(Exception):
    """The handler needs to know whether this is an admin. It is run again with the answer."""


INTERRUPTIONS = (Refusal, MustAskTelegram)
"""They undo what the handler has changed, but not the counting and catching up before it."""


@dataclass
class Context:
    tx: Tx
    me: Identity
    chat: Chat
    topic: int
    message_id: int
    user: Account | None
    """None for an anonymous admin or a channel."""
    admin: Admin

    @property
    def t(self) -> Translator:
        return directory.language_of(self.chat)

    @cached_property
    def player(self) -> Player:
        """Stored on first use, so that people who only chat or look leave no trace."""
        if self.user is None:
            raise Refusal(
                "I cannot tell who you are while you post anonymously. Post as yourself for this."
            )
        player = addresses.player_for(self.tx, self.user.id, name_of(self.user))
        directory.sees(self.tx, self.chat, player)
        return player

    @property
    def venue(self) -> Venue:
        """Stored on first use, so only for opening a game there."""
        return addresses.venue_for(self.tx, self.chat, self.topic)

    @property
    def asker(self) -> Asker:
        return Asker(self.player.id if self.user else None, self.is_admin)

    def known_player(self) -> Player | None:
        """Without storing anyone new."""
        known = self.user and self.tx.find(PLAYER_BY_TELEGRAM_ID, self.user.id)
        return self.player if known else None

    @property
    def reader_id(self) -> int | None:
        """Who is looking, if we know them. Looking stores nobody."""
        player = self.known_player()
        return player.id if player else None

    def is_owner(self) -> bool:
        """Only in their private chat."""
        owners = () if self.chat.is_group else access.of(self.tx).owners
        return bool(owners) and self.reader_id in owners

    def is_banned(self) -> bool:
        return self.user is not None and access.is_banned(self.tx, str(self.user.id))

    def is_admin(self) -> bool:
        """Ask before changing anything: the handler may be interrupted here, and start again."""
        if self.admin is Admin.UNASKED:
            raise MustAskTelegram
        if self.admin is Admin.UNKNOWN:
            raise Refusal("Telegram did not tell me whether you are an admin. Please try again.")
        return self.admin is Admin.YES

    def may_be_admin(self) -> bool:
        """For choosing what to offer. It asks as `is_admin` does, but silence refuses nothing."""
        return self.admin is Admin.UNKNOWN or self.is_admin()

    def require_admin(self) -> None:
        if not self.is_admin():
            raise Refusal("Only an admin of this group can do that.")

    def send(self, screen: Screen) -> None:
        """Taps are not throttled, so a message that already waits is not queued again."""
        if not outbox.is_waiting(self.tx, self.chat, self.topic, screen.stored()):
            outbox.post(self.tx, self.chat, Action.SEND, screen.stored(), topic=self.topic)


@dataclass
class Said(Context):
    """A message."""

    text: str
    """What follows the command, or all of it if it is not one."""
    sent_at: float
    replied: Message | None
    command: str = ""
    counted: bool = False
    """Whether the throttle has seen it."""
    settle: float = 0.0
    """As for a tap, since a link button arrives as a message."""
    from_inbox: bool = False
    written: str = ""
    """All of it, with our name left in."""

    @property
    def typed_at(self) -> float:
        """A message that waited for us is as old as its date, which is in whole seconds."""
        waited = self.from_inbox or self.sent_at + 1 < self.tx.up_since
        return min(self.tx.now, self.sent_at + 1) if waited else self.tx.now

    def reply(self, screen: Screen, *, urgent: bool = False) -> None:
        outbox.post(
            self.tx,
            self.chat,
            Action.SEND,
            screen.stored(),
            topic=self.topic,
            message_id=self.message_id if self.chat.is_group else None,
            urgent=urgent,
        )

    def replied_buttons(self, kind: Kind[*tuple[Any, ...]]) -> list[Sequence[Any]]:
        """The values of that kind's buttons, on the bot's message that this one answers."""
        replied = self.replied
        if not (replied and replied.reply_markup and replied.from_user):
            return []
        ours = (
            replied.reply_markup.inline_keyboard if replied.from_user.id == self.me.bot_id else ()
        )
        found = (kind.values(str(button.callback_data)) for row in ours for button in row)
        return [values for values in found if values is not None]


@dataclass
class Tap(Context):
    """A tap on an inline button."""

    can_edit: bool
    """False for a message left behind when the group became a supergroup."""
    settle: float = 0.0
    """For how many seconds after cards have changed a tap is void."""
    inline_id: str | None = None
    """Of an inline message, which has no `message_id`, and beside which nothing can be sent."""
    game_language: str | None = None
    """That of an inline race, which need not be its chat's."""

    @property
    def own_t(self) -> Translator:
        """The tapper's language, for the toast, which nobody else sees."""
        if self.user is None:
            return self.t
        return chat_language.own_language(
            self.tx, self.chat, self.user.id, self.user.language_code, self.game_language
        )

    @property
    def made_since(self) -> float:
        """A tap tells no time, but Telegram drops one that has waited for long."""
        return self.tx.now - TAP_LIFETIME

    def as_command(self) -> Said:
        """For a button that stands for a bare command. The reply answers the tapped message."""
        common = {field.name: getattr(self, field.name) for field in fields(Context)}
        return Said(**common, text="", sent_at=self.tx.now, replied=None, counted=True)

    def show(self, screen: Screen) -> None:
        """Turn the tapped message into this screen."""
        if not self.can_edit:
            self.send(screen)
            return
        content = screen.stored()
        outbox.post(
            self.tx, self.chat, Action.EDIT, content, topic=self.topic, message_id=self.message_id
        )


def name_of(user: Account | User) -> str:
    """Empty for a deleted account."""
    return " ".join(clean(f"{user.first_name or ''} {user.last_name or ''}").split())


def cards_in(said: Said) -> list[Naming]:
    app_language = said.user.language_code if said.user else None
    text = normalized(said.text[:MAX_CLAIM_LENGTH])[:MAX_CLAIM_LENGTH]
    return name_cards(said.t, text, app_language=app_language)
