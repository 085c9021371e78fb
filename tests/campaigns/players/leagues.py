"""Groups that play tournaments, and groups that hold a game night."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from edbot.playground.botapi import Message
from tests.campaigns.players.clubs import Group
from tests.campaigns.players.screens import LOBBY, PAUSED, game_key, offered, saying, showing

_BREAK = 30
_NIGHT_AHEAD = 60


@dataclass(eq=False)
class Series:
    """One tournament, as its players saw it."""

    asked: Message
    games: int
    sittings: list = field(default_factory=list)
    tables: dict = field(default_factory=dict)
    """The text of each break that they looked at, by the number of games before it."""
    podium: str | None = None


class Plan(NamedTuple):
    starts_at: int
    coming: list
    """The taps on I'm in."""


class League(Group):
    """They wait out half of the breaks. The host cuts the others short, by Pause and Resume."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.series = []

    async def _play_once(self):
        await self._play_series(self._say(self.group, self.users[0], "tournament", self.options))

    async def _play_series(self, asked):
        series = Series(asked, int(re.search(r"games=(\d+)", self.options)[1]))
        self.series.append(series)
        for _ in range(series.games):
            series.sittings.append(await self._sit_down(self.group, self.users))
            await self._play_game(series.sittings[-1])
        podiums = await self._until(
            self.group, lambda: saying(self.group, "Tournament over", asked)
        )
        series.podium = podiums[0].text

    def _results(self, sitting):
        """They have no Rematch to know them by."""
        series = self.series[-1]
        number = series.sittings.index(sitting) + 1
        in_break = saying(self.group, f"after game {number} of", series.asked)
        return in_break or saying(self.group, f"Game {number} of the tournament.", series.asked)

    async def _answer(self, sitting, message):
        if showing(message) == PAUSED:
            # A Pause that comes late holds the game, and refuses the taps on its round.
            sitting.answered &= {PAUSED, LOBBY}
            self.group.tap(self.users[0], message, offered(message, "Resume"))
        elif offered(message, "Pause"):
            series = self.series[-1]
            series.tables[series.sittings.index(sitting)] = message.text
            await self._take_break(sitting, message)
        else:
            await super()._answer(sitting, message)

    async def _take_break(self, sitting, message):
        pause = offered(message, "Pause")
        if self._random.random() < 0.5:
            while not (sitting.is_past(LOBBY) or self._crowd.last_call.is_set()):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._crowd.last_call.wait(), 0.5)
        if not sitting.is_past(LOBBY):
            self.group.tap(self.users[0], message, pause)


class NightOwls(League):
    """They hold one night, since a second could keep the campaign's end waiting for minutes.

    Three are in. The fourth can't, and then joins by tapping a card.
    """

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.plans = []

    def _wants_more(self):
        return not self.series

    async def _play_once(self):
        """They ask again only if a fault outlasts the minute, or the check for an admin."""
        group = self.group
        await self._think(longest=_NIGHT_AHEAD)
        asked = self._say(group, self.users[0], "night", f"in 1m {self.options}")

        def called_off():
            """A repeat of what was said of an earlier try does not count."""
            due = max([asked.date + _NIGHT_AHEAD, *(plan.starts_at for plan in self.plans)])
            refused = any(m.reply_to is asked for m in saying(group, "try again"))
            return refused or any(m.date >= due for m in saying(group, "Nobody was in"))

        def cards():
            return saying(group, "It starts by itself", asked)

        await self._until(group, lambda: cards() or called_off())
        if called_off():
            return
        self._answer_card(cards()[-1])
        await self._until(group, lambda: any(map(game_key, group.messages)) or called_off())
        if not called_off():
            await self._play_series(asked)

    def _answer_card(self, card):
        coming = [self.group.tap(user, card, "I'm in") for user in self.users[:-1]]
        self.group.tap(self.users[-1], card, "Can't")
        self.plans.append(Plan(int(coming[0].data.split(":")[2]), coming))
        self._crowd.note_move(next_within=_NIGHT_AHEAD)

    async def _take_break(self, sitting, message):
        self._crowd.note_move(next_within=_BREAK)
