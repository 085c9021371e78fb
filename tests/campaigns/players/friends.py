"""People who race in an inline message: a game, its rematch, and then a new message."""

from tests.campaigns.players.circle import Circle
from tests.campaigns.players.screens import LOBBY, showing


class Friends(Circle):
    """Two, in a chat without the bot."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.users, self.chat = self._meet()
        self.posted = {}
        """The sittings in each message."""

    def _meet(self):
        users = self._people(2)
        return users, self._api.friends(*users)

    async def _play_once(self):
        message = await self._post()
        self.posted[message] = []
        for way_in in ("Join", "Rematch"):
            for user in self.users:  # whichever tap comes first makes the game
                self.chat.tap(user, message, way_in)
            self.posted[message].append(await self._sit_down(self.chat, self.users))
            await self._play_game(self.sittings[-1])

    async def _post(self):
        """A query's answer is not stored, so a crash can lose it. They then type again."""
        queries = []
        answered = await self._insist(
            lambda: queries.append(self.chat.query(self.users[0], self.options)),
            lambda: self._watch(lambda: [query for query in queries if query.answer]),
        )
        return answered[0].choose(0)

    async def _answer(self, sitting, message):
        if showing(message) != LOBBY:
            await super()._answer(sitting, message)
            return
        # Or a Rematch that was held up could open a third game, as it should.
        await self._until(self.chat, lambda: all(u.name in message.text for u in self.users))
        for user in self.users:
            self.chat.tap(user, message, "Deal")


class FriendsInGroup(Friends):
    """Four, in a group that has the bot too."""

    def _meet(self):
        users = self._people(4)
        return users, self._api.group(self.name, admins=users[:1])
