"""Playing in one inline message."""

from tests.support.talk import Talk


class Posted(Talk):
    def __init__(self, api, message):
        super().__init__(api, message.chat)
        self.message = message

    @property
    def messages(self):
        return [self.message]

    async def begin(self, first, second):
        """One joins and the other deals. Returns the first board."""
        await self.press(first, "Join")
        await self.press(second, "Deal")
        return await self.board(1)
