"""People who play in their own time: challenges, by Telegram and by text, and the daily game."""

import asyncio
import re
from dataclasses import dataclass, field
from itertools import count

from edbot.playground.twilio_api import WebhookError
from tests.campaigns.players.clubs import Group
from tests.campaigns.players.duellists import Entrants
from tests.campaigns.players.screens import offered, saying
from tests.sms.texting import read_board

_NUMBERS = count(12025551000)
_SIDS = count()


@dataclass(eq=False)
class Challenge:
    announcement: object
    number: str
    texter: str
    attempts: list = field(default_factory=list)
    texted: list = field(default_factory=list)
    """The round and card of each that the phone was told is right."""
    result: str | None = None


class Loners(Entrants):
    """Each is new, and plays the daily game or a sprint."""

    async def _play_once(self):
        (user,) = self._people(1, mark=f"-{len(self.sittings)}")
        self._api.private(user).say(user, f"/{self.options}")
        await self._attempt(user, [])


class Challengers(Entrants, Group):
    """Two newcomers play in Telegram and one by text. Then the host closes it."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.challenges = []

    async def _play_once(self):
        group, host = self.group, self.users[0]
        *members, texter = self._people(3, mark=f"-{len(self.challenges)}")
        asked = self._say(group, host, "challenge", f"sms {self.options}")
        message = (await self._until(group, lambda: saying(group, "JOIN", asked)))[0]
        self.challenges.append(challenge := Challenge(message, f"+{next(_NUMBERS)}", texter.name))
        async with asyncio.TaskGroup() as together:
            for member in members:
                together.create_task(self._accept(challenge, member, message.buttons[0][0]))
            together.create_task(self._play_by_text(challenge))
        group.tap(host, message, offered(message, "Close"))
        asking = await self._until(group, lambda: saying(group, "Close it now?", asked))
        group.tap(host, asking[-1], offered(asking[-1], "Close now"))
        results = await self._until(group, lambda: saying(group, "Game over", asked))
        challenge.result = results[0].text
        await self._watch(lambda: self._crowd.deployment.twilio.inbox(challenge.number, "rest"))

    async def _accept(self, challenge, user, play):
        toast = await self._tap_until_told(user, challenge.announcement, play)
        self._api.private(user).say(user, "/start " + toast.url.partition("start=")[2])
        await self._attempt(user, challenge.attempts)

    async def _play_by_text(self, challenge):
        code = re.search(r"JOIN (\w+)", challenge.announcement.text)[1]
        await self._text(challenge, f"JOIN {code} {challenge.texter}")
        reply = await self._text(challenge, "DEAL")
        while "Done!" not in reply:
            board = read_board(reply)
            await self._think()
            reply = await self._text(challenge, " ".join(board.right))
            assert reply.startswith(f"Right, +{len(board.right)}."), reply
            challenge.texted += [(board.round, card) for card in board.right]

    async def _text(self, challenge, body):
        """Twilio delivers it again, under the same id, until it has an answer."""
        deployment, sid = self._crowd.deployment, f"SM{next(_SIDS):032}"
        self._crowd.note_move()
        while True:
            deployment.twilio.webhook_url = deployment.url(self._random, "/sms")
            try:
                (reply,) = await deployment.twilio.text(challenge.number, body, sid=sid)
            except WebhookError:
                await asyncio.sleep(0.3)
            else:
                return reply
