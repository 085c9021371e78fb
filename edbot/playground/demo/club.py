"""One group, its players, their chats with each other, and who is told of what."""

import secrets
from collections.abc import Callable
from itertools import combinations

from edbot.playground.botapi import BotApi, Chat, Event, FriendsChat, User
from edbot.playground.botapi.messages import Json
from edbot.playground.demo import views
from edbot.playground.demo.archive import KEPT_MESSAGES, Archive
from edbot.playground.demo.bot_process import PUBLIC_URL, BotProcess
from edbot.playground.twilio_api import Text, TwilioApi

Listener = Callable[[Json], None]


class Club:
    def __init__(self, api: BotApi, twilio: TwilioApi, bot: BotProcess, archive: Archive) -> None:
        self.api, self.twilio, self.bot = api, twilio, bot
        self.group = api.group("Card club")
        self.people = archive.load_people(api)  # by the secret key that a tab signs in with
        self.group.admins += filter(archive.is_admin, self.people.values())
        self._archive = archive
        self._listeners: dict[Listener, User] = {}
        self._friends: dict[User, User] = {}  # whose chat each player has open
        for pair in combinations(self.people.values(), 2):
            api.friends(*pair)
        archive.load_messages(api)
        twilio.restore(archive.load_texts())
        api.subscribe(self._on_event)
        api.on_menu = self._send_menus
        twilio.on_text = self._on_text
        bot.on_change = self._send_status

    def admit(self, name: str, language: str, admin: bool = True) -> str:
        """Add a player to the group, and return their key."""
        key, user = secrets.token_urlsafe(16), self.api.user(name, language)
        self.people[key] = user
        self._archive.save_person(key, user)
        self.set_admin(user, admin)
        if len(self.people) == 1:
            self.group.add_bot(by=user)
            self.group.bot_spoke_last = True  # or a command typed before its hello would be lost
        else:
            self.group.join(user)
        for other in self.people.values():
            self._send_friends(other, history=False)
        return key

    def set_language(self, key: str, language: str) -> None:
        """As if the player had changed the language of their Telegram app."""
        if user := self.people.get(key):
            user.language = language
            self._archive.save_person(key, user)

    def set_admin(self, user: User, admin: bool) -> None:
        self._archive.save_admin(user, admin)
        self.group.admins = list(filter(self._archive.is_admin, self.people.values()))
        self._send_menus()

    def chats_of(self, user: User) -> dict[str, Chat]:
        chats: dict[str, Chat] = {"group": self.group, "private": self.api.private(user)}
        if friend := self._friend_of(user):
            chats["friend"] = self.api.friends(user, friend)
        return chats

    def befriend(self, user: User, friend: User) -> None:
        """Make their chat the one that this player has open."""
        self._friends[user] = friend
        self._send_friends(user, history=True)

    def phone_of(self, user: User) -> str:
        """A number of their own, just above the bot's."""
        return f"+{int(self.twilio.number) + list(self.people.values()).index(user) + 1}"

    def attach(self, listener: Listener, key: str) -> None:
        """Tell the listener all that this player can see, now and from now on."""
        user = self._listeners[listener] = self.people[key]
        phone = self.phone_of(user)
        history = {
            name: [views.message_view(message) for message in chat.messages]
            for name, chat in self.chats_of(user).items()
        }
        texts = [text for text in self.twilio.texts if text.phone == phone][-KEPT_MESSAGES:]
        listener(
            {
                "type": "welcome",
                "key": key,
                "me": views.person_view(user),
                "username": self.api.username,
                "public_url": PUBLIC_URL,
                "number": self.twilio.number,
                "history": {"friend": []}
                | history
                | {"sms": [views.text_view(text, user) for text in texts]},
            }
        )
        self._send_friends(user, history=False)
        self._send_menus()
        self._send_status()

    def detach(self, listener: Listener) -> None:
        if self._listeners.pop(listener, None):
            self._send_status()

    def _send(self, news: Json, only: User | None = None) -> None:
        for listener, user in self._listeners.items():
            if only in (None, user):
                listener(news)

    def _others(self, user: User) -> list[User]:
        return [other for other in self.people.values() if other is not user]

    def _friend_of(self, user: User) -> User | None:
        return self._friends.get(user) or next(iter(self._others(user)), None)

    def _send_friends(self, user: User, history: bool) -> None:
        if friend := self._friend_of(user):
            friends = list(map(views.person_view, self._others(user)))
            news: Json = {"type": "friends", "friends": friends, "current": friend.id}
            if history:
                messages = self.api.friends(user, friend).messages
                news["history"] = list(map(views.message_view, messages))
            self._send(news, user)

    def _on_event(self, event: Event) -> None:
        if event.tap and event.tap.toast:
            toast = event.tap.toast
            news: Json = {
                "type": "toast",
                "text": toast.text,
                "url": toast.url,
                "alert": toast.alert,
            }
            self._send(news | {"data": event.tap.data}, event.tap.user)
            return
        message = event.message
        self._archive.save_message(message)
        chat, view = message.chat, views.message_view(message)
        news = {"type": event.kind, "chat": views.chat_name(chat), "message": view}
        if not isinstance(chat, FriendsChat):
            self._send(news, self.api.users.get(chat.id))
            return
        for user in chat.members:
            friend = chat.other_than(user)
            if friend is self._friend_of(user):
                self._send(news, user)
            elif event.kind == "sent" and message.sender is friend:
                text = f"{friend.name} wrote to you. Choose them under Friend."
                self._send({"type": "notice", "text": text}, user)

    def _on_text(self, text: Text) -> None:
        self._archive.save_text(text)
        for user in self.people.values():
            if self.phone_of(user) == text.phone:
                view = views.text_view(text, user)
                self._send({"type": "sent", "chat": "sms", "message": view}, user)

    def _send_menus(self) -> None:
        for listener, user in self._listeners.items():
            menus = views.menus_view(self.api, self.chats_of(user), user)
            listener({"type": "menus", "admin": user in self.group.admins, **menus})

    def _send_status(self) -> None:
        self._send(
            {
                "type": "status",
                "state": self.bot.state,
                "problem": self.bot.problem,
                "pid": self.bot.pid,
                "online": len(set(self._listeners.values())),
            }
        )
