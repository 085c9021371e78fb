"""Play through the real bot and print what it shows in a language: `python -m scripts.tour de`."""

import asyncio
import re
import sys
from collections.abc import Iterable, Sequence
from random import Random
from tempfile import TemporaryDirectory

import pytest

from edbot.language.i18n import languages
from edbot.playground.botapi import BotApi
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, SettingsPage, Tab
from tests.support.bots import Bot
from tests.support.tourist import Sight, Tourist, cards, offered

NAMES = ("Stine", "John", "Mia")
_LONG = 50
_UNSEEN = re.compile(r"(?<=\w)@\w+_bot|[\u200e\u200f\u2066-\u2069]")
"""What the bot adds to a translator's text: its own name, and marks of direction."""


class Tour(Tourist):
    def __init__(self, bot: Bot, code: str, names: Sequence[str] = NAMES) -> None:
        super().__init__(bot)
        self.code = code
        self.players = self.host, self.second, self.third = [bot.api.user(n, code) for n in names]
        self.group = bot.api.group("Club", admins=[self.host])
        self.alone = bot.api.private(self.host)

    async def make(self) -> list[Sight]:
        with self.not_looking():
            await self.say(self.group, self.host, "/settings")
            await self.tap(
                self.host, self.group.bot_messages[-1], buttons.SET_LANGUAGE.data(self.code)
            )
        for visit in (
            self.home, self.lesson, self.lobby, self.race, self.crowd, self.tournament, self.night,
            self.challenge, self.daily, self.sprint, self.duel, self.records, self.settings,
        ):  # fmt: skip
            self.scene = visit.__name__
            await self.wait(60)  # lets the limit on commands recover
            await visit()
        return self.sights

    async def home(self) -> None:
        doors = (HelpPage.ALONE, HelpPage.FRIEND, HelpPage.MINE)
        await self.say(self.alone, self.host, "/start")
        for page in doors:
            await self.press(self.alone, self.host, buttons.HELP, page)
        await self.say(self.alone, self.host, "/rules")
        await self.say(self.group, self.host, "/rules", "/help")
        for page in HelpPage:
            if page not in (HelpPage.HOME, HelpPage.OVERVIEW, *doors):
                await self.press(self.group, self.host, buttons.HELP, page)

    async def lesson(self) -> None:
        await self.say(self.alone, self.host, "/learn")
        await self.miss(self.alone, self.host, buttons.LESSON)
        for _ in range(4):
            await self.take(self.alone, self.host, buttons.LESSON)
        for _ in range(2):
            message, right, _ = cards(self.alone, buttons.LESSON)
            await self.tap(self.host, message, right[0])

    async def lobby(self) -> None:
        await self.open("/newgame race rounds=5")
        await self.press(self.group, self.host, buttons.SHOW_OPTIONS)
        lobby, (more, *_) = offered(self.group, buttons.OPTIONS_PAGE)
        for page in range(1, 6):
            await self.tap(self.host, lobby, f"{more.data.rpartition(':')[0]}:{page}")

    async def race(self) -> None:
        await self.press(self.group, self.host, buttons.DEAL)
        board, right, _ = cards(self.group)
        await self.miss(self.group, self.second)
        await self.take(self.group, self.host)
        await self.tap(self.third, board, right[0])
        await self.say(self.group, self.host, "/score", "/pause")
        await self.press(self.group, self.host, buttons.RESUME)
        await self.finish(self.group, self.host, self.second)

    async def crowd(self) -> None:
        with self.not_looking():
            await self.open("/newgame crowd teams hints rounds=2")
        await self.press(self.group, self.host, buttons.DEAL)
        for _ in range(2):
            board, right, wrong = cards(self.group)
            for player, data in zip(self.players, (right[0], wrong[0], right[0]), strict=True):
                await self.wait(0.75)
                await self.tap(player, board, data)
            await self.wait(4)

    async def tournament(self) -> None:
        await self.open("/tournament games=2 race rounds=5")
        await self.press(self.group, self.host, buttons.DEAL)
        await self.finish(self.group, self.second, self.third)
        with self.not_looking():
            await self.wait(30)
        await self.finish(self.group, self.second, self.host)

    async def night(self) -> None:
        await self.say(self.group, self.host, "/night", "/night friday 20:00")
        await self.press(self.group, self.host, buttons.SET_ZONE, "Europe/London")
        await self.press(self.group, self.second, buttons.ANSWER_NIGHT)

    async def challenge(self) -> None:
        await self.say(self.group, self.host, "/challenge rounds=5")
        toast = await self.press(self.group, self.host, buttons.PLAY_CHALLENGE)
        await self.follow(self.host, toast.url)
        await self.attempt(self.host)
        await self.press(self.group, self.host, buttons.ASK_TO_CLOSE)
        await self.press(self.group, self.host, buttons.CLOSE_CHALLENGE)

    async def daily(self) -> None:
        await self.say(self.alone, self.host, "/daily")
        await self.attempt(self.host)
        await self.say(self.alone, self.host, "/remind")

    async def sprint(self) -> None:
        await self.say(self.alone, self.host, "/sprint")
        await self.attempt(self.host)

    async def duel(self) -> None:
        await self.say(self.alone, self.host, "/duel")
        await self.attempt(self.host)
        urls = [b.url or "" for m in self.alone.bot_messages for row in m.buttons for b in row]
        await self.follow(self.second, next(url for url in urls if "?start=d-" in url))
        await self.attempt(self.second)

    async def records(self) -> None:
        await self.say(self.group, self.host, "/leaderboard")
        await self.press(self.group, self.host, buttons.TABLE, Tab.RATING, None, 0)
        await self.say(self.group, self.host, "/champions", "/history")
        await self.press(self.group, self.host, buttons.PAST_GAME)
        await self.press(self.group, self.host, buttons.REPLAY)
        await self.say(self.group, self.host, "/stats", "/badges")

    async def settings(self) -> None:
        await self.say(self.group, self.host, "/settings")
        await self.press(self.group, self.host, buttons.QUIET_HOURS)
        await self.press(self.group, self.host, buttons.SETTINGS, SettingsPage.ZONE)
        await self.say(self.alone, self.host, "/privacy", "/newgame jokres")

    async def open(self, command: str) -> None:
        await self.say(self.group, self.host, command)
        with self.not_looking():
            await self.press(self.group, self.second, buttons.JOIN)
        await self.press(self.group, self.third, buttons.JOIN)

    async def attempt(self, player) -> None:
        chat = self.bot.api.private(player)
        await self.press(chat, player, buttons.BEGIN_ATTEMPT)
        await self.miss(chat, player)
        await self.finish(chat, player)


def as_text(sights: Iterable[Sight]) -> str:
    """Without what has been shown before: a whole screen, a long line or a keyboard."""
    known: set[str] = set()

    def is_new(text: str) -> bool:
        words = "".join(re.findall(r"[^\W\d]{2,}", text))
        is_known = words in known
        known.add(words)
        return not is_known

    printed, scene = [], ""
    for sight in sights:
        lines = _UNSEEN.sub("", sight.text).split("\n")
        lines.append("\n".join(" ".join(f"[{label}]" for label in row) for row in sight.labels))
        news = list(map(is_new, lines))
        if not any(news):
            continue
        if sight.scene != scene:
            scene = sight.scene
            printed.append(f"===== {scene} =====")
        kept = [
            _UNSEEN.sub("", line) if new or len(line) < _LONG else "(as before)"
            for line, new in zip(lines, news, strict=True)
        ]
        shown = "\n".join(kept).strip()
        printed.append(f"{shown}\n---" if sight.html else f"(toast) {shown}")
    return "\n".join(printed)


async def tour(code: str) -> list[Sight]:
    chance = Random(0)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
        async with BotApi() as api:
            bot = await Bot(api, f"sqlite:///{folder}/edbot.db").start()
            try:
                return await Tour(bot, code).make()
            finally:
                await bot.stop()


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in languages():
        sys.exit(f"Name one language: {', '.join(languages())}")
    print(as_text(asyncio.run(tour(sys.argv[1]))))
