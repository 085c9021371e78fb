"""One group, its players, and who is told of what."""

import secrets
from collections.abc import Callable

from edbot.playground.botapi import BotApi, Chat, Event, User
from edbot.playground.botapi.model.messages import Json
from edbot.playground.demo import views
from edbot.playground.demo.archive import KEPT_MESSAGES, Archive
from edbot.playground.demo.bot_process import BotProcess
from edbot.playground.twilio_api import Text, TwilioApi

Listener = Callable[[Json], None]


class Room:
    def __init__(self, api: BotApi, twilio: TwilioApi, bot: BotProcess, archive: Archive) -> None:
        self.api, self.twilio, self.bot = api, twilio, bot
        self.group = api.group("Game night")
        self.people = archive.load_people(api)  # by the secret key that a tab signs in with
        self.group.admins += filter(archive.is_admin, self.people.values())
        self._archive = archive
        self._listeners: dict[Listener, User] = {}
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
        else:
            self.group.join(user)
        return key

    def set_admin(self, user: User, admin: bool) -> None:
        self._archive.save_admin(user, admin)
        self.group.admins = list(filter(self._archive.is_admin, self.people.values()))
        self._send_menus()

    def chats_of(self, user: User) -> dict[str, Chat]:
        return {"group": self.group, "private": self.api.private(user)}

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
                "number": self.twilio.number,
                "history": history | {"sms": [views.text_view(text, user) for text in texts]},
            }
        )
        self._send_menus()
        self._send_status()

    def detach(self, listener: Listener) -> None:
        if self._listeners.pop(listener, None):
            self._send_status()

    def _send(self, news: Json, only: User | None = None) -> None:
        for listener, user in self._listeners.items():
            if only in (None, user):
                listener(news)

    def _on_event(self, event: Event) -> None:
        if event.tap and event.tap.toast:
            toast = event.tap.toast
            news = {"type": "toast", "text": toast.text, "url": toast.url, "alert": toast.alert}
            self._send(news | {"data": event.tap.data}, event.tap.user)
            return
        message = event.message
        self._archive.save_message(message)
        view = views.message_view(message)
        owner = self.api.users.get(message.chat.id)
        self._send(
            {"type": event.kind, "chat": views.chat_name(message.chat), "message": view}, owner
        )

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
