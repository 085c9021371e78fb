"""What players do in a chat, each step waiting for the bot's part."""

import asyncio

from tests.support.table import labels, read_board


class Talk:
    """One chat, or one topic of it."""

    def __init__(self, api, chat, topic=None):
        self.api = api
        self.chat = chat
        self.topic = topic

    @property
    def messages(self):
        """The bot's, oldest first."""
        return [message for message in self.chat.bot_messages if message.topic == self.topic]

    def say(self, user, text, **how):
        return self.chat.say(user, text, topic=self.topic, **how)

    async def ask(self, user, text, **how):
        """Say something, and return the bot's next new message."""
        said = self.say(user, text, **how)
        return await self.api.until(lambda: [m for m in self.messages if m.id > said.id][0])  # noqa: RUF015

    async def sees(self, text):
        """The newest message that holds this text, once there is one."""
        return await self.api.until(lambda: [m for m in self.messages if text in m.text][-1])

    async def offers(self, label):
        """The newest message with this button, once there is one."""
        return await self.api.until(lambda: [m for m in self.messages if label in labels(m)][-1])

    async def press(self, user, label):
        """Tap that button, and return the toast."""
        return await self.chat.tap(user, await self.offers(label), label)

    async def close_challenge(self, user):
        await self.press(user, "🔒 Close")
        return await self.press(user, "🔒 Close now")

    async def board(self, round=None):
        """The newest board, once it shows that round."""

        def shown():
            board = [board for board in map(read_board, self.messages) if board][-1]
            return board if round in (None, board.round) else None

        return await self.api.until(shown)

    async def deal(self, host, options="", others=()):
        """Start a game in a group, and return its first board."""
        lobby = await self.ask(host, f"/newgame {options}")
        for user in others:
            await self.chat.tap(user, lobby, "Join")
        await self.chat.tap(host, lobby, "Deal")

        def since():
            return (message for message in self.messages if message.id >= lobby.id)

        return await self.api.until(lambda: next(filter(None, map(read_board, since())), None))

    async def take_all(self, user, board):
        toasts = await asyncio.gather(*(board.tap(user, code).wait() for code in board.right))
        assert all(toast.text.startswith("✅") for toast in toasts), toasts
        return len(toasts)

    async def play(self, winners, first=1):
        """Each of `winners` in turn takes all the right cards of a round."""
        for number, user in enumerate(winners, first):
            await self.take_all(user, await self.board(number))

    async def result(self):
        return await self.sees("Game over")
