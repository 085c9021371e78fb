"""Playing in any language, by what buttons do rather than what they say, and noting what shows."""

import re
from contextlib import contextmanager
from typing import NamedTuple

from edbot.telegram import buttons
from edbot.telegram.buttons import code_of
from tests.support.table import LETTERS, right_cards

_ACE = re.compile("A([♥♦♣♠])|🃏")


class Sight(NamedTuple):
    """A message as it stood at one moment, or a toast."""

    scene: str
    text: str
    labels: list = ()
    """Row by row."""
    html: str = ""
    """A toast has none."""


class Tourist:
    def __init__(self, bot):
        self.bot = bot
        self.scene = ""
        self.sights = []
        self._known = {}

    @contextmanager
    def not_looking(self):
        """For steps that show nothing new."""
        seen = len(self.sights)
        yield
        del self.sights[seen:]

    async def look(self):
        await self.bot.idle()
        for chat in self.bot.api.chats.values():
            for message in chat.bot_messages:
                if self._known.get(message) != message.edits:
                    self._known[message] = message.edits
                    labels = [[button.text for button in row] for row in message.buttons]
                    self.sights.append(Sight(self.scene, message.text, labels, message.html))

    async def say(self, chat, user, *texts):
        for text in texts:
            chat.say(user, text)
            await self.look()

    async def wait(self, seconds):
        self.bot.skip(seconds)
        await self.look()

    async def tap(self, user, message, data):
        toast = await message.chat.tap(user, message, data=data)
        if toast.text:
            self.sights.append(Sight(self.scene, toast.text))
        await self.look()
        return toast

    async def press(self, chat, user, kind, *values):
        """The newest button of that kind or, given values, one that carries those."""
        message, found = offered(chat, kind)
        return await self.tap(user, message, kind.data(*values) if values else found[0].data)

    async def follow(self, user, url):
        await self.say(self.bot.api.private(user), user, "/start " + url.partition("start=")[2])

    async def miss(self, chat, user, kind=buttons.GRAB):
        message, _, wrong = cards(chat, kind)
        await self.tap(user, message, wrong[0])

    async def take(self, chat, user, kind=buttons.GRAB):
        """All the right cards of a round."""
        await self.wait(1.25)
        message, right, _ = cards(chat, kind)
        for data in right:
            await self.tap(user, message, data)

    async def finish(self, chat, *users):
        """The rounds that are left, taken in turn. Only what the last one brings is noted."""
        start, turn = len(self.sights), 0
        while any(_of_kind(message, buttons.GRAB) for message in chat.bot_messages):
            del self.sights[start:]
            await self.take(chat, users[turn % len(users)])
            turn += 1


def offered(chat, kind):
    """The newest message with buttons of that kind, and those buttons."""
    for message in reversed(chat.bot_messages):
        if found := _of_kind(message, kind):
            return message, found
    raise LookupError(f"No button of kind {kind.code} in {chat.bot_messages[-2:]}")


def cards(chat, kind=buttons.GRAB):
    """The newest board, and the data of its right cards and of its wrong ones."""
    message, found = offered(chat, kind)
    suit = _ACE.search(message.text)[1]
    place = kind.fields.index(buttons.CARD if kind is buttons.GRAB else buttons.CARD_IF_ANY)
    table = {kind.values(button.data)[place].code: button.data for button in found}
    right = right_cards("A" + LETTERS[suit] if suit else "JOKER", list(table))
    return message, [table.pop(code) for code in right], list(table.values())


def _of_kind(message, kind):
    return [b for row in message.buttons for b in row if code_of(b.data or "") == kind.code]
