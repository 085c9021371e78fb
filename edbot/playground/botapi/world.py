"""Everything that the local Telegram knows: people, chats, taps and the bot's profile."""

import asyncio
import hmac
import inspect
import json
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import Literal, NamedTuple, TypeVar
from urllib.parse import quote, urlencode

from edbot.playground.botapi.chats import Chat, FriendsChat, PrivateChat
from edbot.playground.botapi.groups import SUPERGROUP_IDS, Group
from edbot.playground.botapi.inline import Inline
from edbot.playground.botapi.messages import Attachment, Json, Message, Tap, User
from edbot.playground.botapi.updates import UpdateQueue, Webhook

T = TypeVar("T")
EventKind = Literal["sent", "edited", "deleted", "reaction", "toast"]

BOT_ID = 7_000_000_001
# Ids need more than 32 bits, as real ones do, so that a narrow column shows up in tests.
_USER_IDS = 5_000_000_000
_GROUP_IDS = -4_000_000_000
_FRIENDS_IDS = 10**12
_TAPS_KEPT = 20_000  # an answer to an older one is refused as too old
_RECHECK_SECONDS = 0.05


class Event(NamedTuple):
    kind: EventKind
    message: Message
    tap: Tap | None = None  # for a toast


class World:
    def __init__(self, username: str, keep_messages: int | None) -> None:
        self.username = username
        self.token = f"{BOT_ID}:{secrets.token_urlsafe(26)}"
        self.bot = User(BOT_ID, "Early Detection", None, username, is_bot=True)
        self.keep_messages = keep_messages
        self.privacy = True
        self.can_join_groups = True
        self.inline_mode = self.guest_mode = True
        self.guest_where_member = False  # whether a chat that it is in calls it as a guest too
        self.main_app: str | None = None  # its URL, as set at BotFather
        self.inline = Inline(self)
        self.answer_deadline = 30.0  # seconds from a tap; Telegram's own is unpublished
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.files: dict[str, Attachment] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.on_menu: Callable[[], None] = lambda: None
        self.descriptions: dict[str, str] = {}  # by language
        self.short_descriptions: dict[str, str] = {}
        self.updates = UpdateQueue(self.now)
        self.webhook = Webhook(self.updates)
        self._skipped = 0.0
        self._tap_ids = count(secrets.randbits(60))
        self._subscribers: list[Callable[[Event], None]] = []
        self._changed = asyncio.Event()

    def user(self, name: str, language: str | None = "en", username: str | None = None) -> User:
        user = User(_USER_IDS + len(self.users) + 1, name, language, username)
        self.users[user.id] = user
        PrivateChat(self, user)
        return user

    def group(
        self,
        title: str,
        admins: Iterable[User] = (),
        forum: bool = False,
        *,
        supergroup: bool = False,
    ) -> Group:
        """A group that the bot is in already. A forum is always a supergroup."""
        chat_id = _GROUP_IDS - len(self.chats) + (SUPERGROUP_IDS if forum or supergroup else 0)
        return Group(self, chat_id, title, list(admins), forum)

    def private(self, user: User) -> PrivateChat:
        chat = self.chats[user.id]
        assert isinstance(chat, PrivateChat)
        return chat

    def friends(self, one: User, other: User) -> Chat:
        """The chat between two people, without the bot."""
        first, second = sorted(user.id - _USER_IDS for user in (one, other))
        chat_id = _FRIENDS_IDS + first * 10**6 + second
        if chat_id not in self.chats:
            chat = FriendsChat(self, chat_id)
            chat.members, chat.bot_status = {one, other}, "left"
        return self.chats[chat_id]

    def launch_data(self, user: User, start_param: str | None = None) -> str:
        """What a Mini App is opened with: by a button, or by a `startapp` link."""
        person = {name: value for name, value in user.to_json().items() if name != "is_bot"}
        fields = {"user": json.dumps(person, ensure_ascii=False, separators=(",", ":"))}
        if start_param:
            fields["start_param"] = start_param
        # Telegram's `signature` is for third parties. To a bot it is only one more signed field.
        fields |= {"auth_date": str(self.date()), "signature": secrets.token_urlsafe(64)}
        signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        secret = hmac.digest(b"WebAppData", self.token.encode(), "sha256")
        fields["hash"] = hmac.digest(secret, signed.encode(), "sha256").hex()
        return urlencode(fields, quote_via=quote)

    def redeliver(self, sent: Tap | Message) -> None:
        if not sent.update:
            raise ValueError(f"The bot was never told of {sent}")
        self.updates.repeat(sent.update)

    def restart_update_ids(self, first: int = 2_000_000) -> None:
        self.updates.restart_ids(first)

    def now(self) -> float:
        """`time.monotonic()`, plus whatever was skipped."""
        return time.monotonic() + self._skipped

    def date(self) -> int:
        return int(time.time() + self._skipped)

    def skip(self, seconds: float) -> None:
        """Move this server's clock forward: taps expire and allowances recover."""
        self._skipped += seconds

    def subscribe(self, callback: Callable[[Event], None]) -> Callable[[], None]:
        """Call back on every event, at once. Returns the function that unsubscribes."""
        self._subscribers = [*self._subscribers, callback]

        def unsubscribe() -> None:
            self._subscribers = [each for each in self._subscribers if each is not callback]

        return unsubscribe

    async def until(self, condition: Callable[[], T | None], timeout: float = 90) -> T:
        """The condition's first true value. An IndexError or KeyError counts as "not yet"."""
        deadline = time.monotonic() + timeout
        while True:
            last: object
            try:
                if value := condition():
                    return value
                last = value
            except LookupError as error:
                last = error
            if time.monotonic() > deadline:
                raise TimeoutError(
                    f"Still {last!r} after {timeout} s: {_source(condition)}\n{self.describe()}"
                )
            self._changed.clear()
            # The condition may also look at things that raise no event, such as a database.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _RECHECK_SECONDS)

    def describe(self) -> str:
        """The end of the first few conversations, for a failure message."""
        lines = [f"{len(self.updates.pending)} updates are unconfirmed."]
        for chat in [chat for chat in self.chats.values() if chat.by_id][:5]:
            lines += [f"Chat {chat.id}:", *(f"  {message}" for message in chat.messages[-6:])]
        return "\n".join(lines)

    def emit(self, kind: EventKind, message: Message, tap: Tap | None = None) -> None:
        self._changed.set()
        for callback in self._subscribers:
            callback(Event(kind, message, tap))

    def add_tap(self, user: User, message: Message, data: str) -> Tap:
        if len(self.taps) == _TAPS_KEPT:
            self.taps.popitem(last=False)
        tap = Tap(str(next(self._tap_ids)), user, message, data, self.now())
        self.taps[tap.id] = tap
        lane = ("inline tap" if message.inline_id else "user", user.id)
        tap.update = self.updates.push("callback_query", tap.to_json(), lane)
        return tap


def _source(function: Callable[[], object]) -> str:
    try:
        return inspect.getsource(function).strip()
    except (OSError, TypeError):
        return repr(function)


def menu_for(chat: Chat, user: User) -> list[Json]:
    """The first that is set: narrowest scope first, and within a scope their language first."""
    for scope in _scopes(chat, user):
        for language in _languages(user):
            if commands := chat.world.commands.get((scope, language)):
                return commands
    return []


def description_for(by_language: dict[str, str], user: User) -> str:
    return next(filter(None, map(by_language.get, _languages(user))), "")


def _scopes(chat: Chat, user: User) -> list[str]:
    if not isinstance(chat, Group):
        return [f"chat:{chat.id}", "all_private_chats", "default"]
    scopes = [
        f"chat_member:{chat.id}:{user.id}",
        f"chat_administrators:{chat.id}",
        f"chat:{chat.id}",
        "all_chat_administrators",
        "all_group_chats",
        "default",
    ]
    return [scope for scope in scopes if user in chat.admins or "administrators" not in scope]


def _languages(user: User) -> tuple[str, str]:
    return (user.language or "").partition("-")[0], ""
