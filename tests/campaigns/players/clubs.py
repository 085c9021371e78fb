"""Groups that play one `/newgame` after another."""

import asyncio
from contextlib import suppress

from tests.campaigns.players.circle import Circle
from tests.support.table import read_board

_RETYPE_AFTER = 2.0


class Group(Circle):
    """Four people and the bot. The first is the admin."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.users = self._people(4)
        self.group = self._api.group(self.name, admins=self.users[:1])


class Club(Group):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.questions = []
        """Commands that are owed one reply each."""
        self._question_at = 0

    def replies(self, question):
        return [message for message in self.group.bot_messages if message.reply_to is question]

    async def _play_once(self):
        self._question_at = self._random.randint(1, 5)
        self._say(self.group, self.users[0], "newgame", self.options)
        await self._play_game(await self._sit_down(self.group, self.users))

    async def _answer(self, sitting, message):
        if "declare" in self.options and (board := read_board(message)):
            await self._declare(sitting, board)
        else:
            await super()._answer(sitting, message)
        if len(sitting.answered) == self._question_at:
            self.questions.append(self._say(self.group, self._random.choice(self.users), "score"))

    async def _declare(self, sitting, board):
        """A typed claim names no round and may meet the one before, so it is typed again."""
        while not sitting.is_past(board.round):
            for card in board.right:
                said = self._say(self.group, self._random.choice(self.users), "claim", card)
                sitting.declarations.append((card, said))
            # Not at every reply: refusals would beget refusals, until the throttle drops /newgame.
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETYPE_AFTER):
                    await self._until(self.group, lambda: sitting.is_past(board.round))
            await self._crowd.go.wait()
