"""The bot's owner, who writes announcements, and sends two of every three."""

from dataclasses import dataclass

from tests.campaigns.players.circle import Circle
from tests.campaigns.players.clubs import Group
from tests.campaigns.players.screens import saying
from tests.support.table import labels

_USUALLY_APART = 40.0


@dataclass(eq=False)
class Announcement:
    text: str
    owed_to: list | None
    """The groups that had finished a game by then. None if it was cancelled."""


class Owner(Circle):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        (self._owner,) = self._people(1)
        self._chat = self._api.private(self._owner)
        self.announcements = []

    async def prepare(self):
        """The status comes with a chart, which takes longer than a bot lives between kills."""
        _, invitation, _ = await self._crowd.deployment.edbot("owner")
        chat = self._chat
        chat.say(self._owner, "/start " + invitation.strip().rpartition("start=")[2])
        await self._until(chat, lambda: chat.bot_messages)
        chat.say(self._owner, "/admin")
        await self._until(chat, lambda: "Announce" in labels(chat.messages[-1]))
        self._status = chat.messages[-1]

    def _wants_more(self):
        return not (self.announcements and self._crowd.last_call.is_set())

    def _groups_that_played(self):
        circles = self._crowd.those(Group)
        return [each.group for each in circles if any(s.was_played for s in each.sittings)]

    async def _play_once(self):
        chat, text = self._chat, f"News {len(self.announcements)} from {self.name}."
        await self._think(longest=2 * _USUALLY_APART)
        await self._watch(self._groups_that_played)
        last = chat.messages[-1]
        chat.tap(self._owner, self._status, "Announce")
        questions = await self._until(chat, lambda: saying(chat, "announcement's text", last))
        chat.say(self._owner, text, reply_to=questions[0])
        preview = (await self._until(chat, lambda: saying(chat, text)))[0]
        sends = len(self.announcements) % 3 != 2
        played = self._groups_that_played()
        self.announcements.append(Announcement(text, played if sends else None))
        button = preview.buttons[0][0 if sends else 1]
        for _ in range(2):
            chat.tap(self._owner, preview, button)
        await self._until(chat, lambda: button.text not in labels(preview))
