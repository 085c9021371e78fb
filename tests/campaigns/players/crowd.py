"""Everyone who plays during a campaign."""

import asyncio
import time
from collections import defaultdict
from itertools import cycle
from random import Random

from tests.campaigns.players.clubs import Club
from tests.campaigns.players.duellists import Duellists
from tests.campaigns.players.friends import Friends, FriendsInGroup
from tests.campaigns.players.leagues import League, NightOwls
from tests.campaigns.players.screens import is_write

VARIANTS = (
    "rounds=12",
    "6 jokers minus rounds=10",
    "full",
    "12 reshuffle nopenalty rounds=8",
    "party rounds=5",
    "dealer grab rounds=8",
    "declare rounds=6",
    "12 jokers party minus rounds=5",
    "crowd rounds=5",
    "crowd teams jokers rounds=5",
    "teams rounds=8",
    "tournament: games=2 crowd teams rounds=2",
    "tournament: games=3 race rounds=5",
    "tournament: games=5 race rounds=2",
    "night: games=1 crowd rounds=5",
    "night: games=2 race teams rounds=5",
    "duel:",
    "inline: rounds=5",
    "inline: crowd rounds=2",
    "inline in a group: teams minus rounds=5",
)
"""Option words, after the way of playing if that is not `/newgame`."""

_CIRCLES = {
    "": Club,
    "tournament": League,
    "night": NightOwls,
    "duel": Duellists,
    "inline": Friends,
    "inline in a group": FriendsInGroup,
}


class Crowd:
    """An async context manager. `pace` is about how many rounds a second they play in all."""

    def __init__(self, api, groups, seed, pace, variants=VARIANTS):
        self.api = api
        self.thinking = groups / pace
        self.go = asyncio.Event()
        self.last_call = asyncio.Event()
        self.changes = defaultdict(asyncio.Event)
        """By chat. Each is set when the bot writes there."""
        self.busy_until = 0.0
        """When they last moved, or the end of a wait that the rules impose."""
        self.circles = []
        for number, variant in zip(range(groups), cycle(variants)):
            way, _, options = variant.rpartition(":")
            random = Random(f"{seed}:{number}")
            self.circles.append(_CIRCLES[way](self, f"Player {number}", options.strip(), random))

    async def __aenter__(self):
        self.api.subscribe(lambda event: is_write(event) and self.changes[event.message.chat].set())
        self.go.set()
        self._tasks = [asyncio.create_task(circle.play()) for circle in self.circles]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    @property
    def done(self):
        return all(circle.done for circle in self.circles)

    @property
    def sittings(self):
        return [sitting for circle in self.circles for sitting in circle.sittings]

    def those(self, kind):
        return [circle for circle in self.circles if isinstance(circle, kind)]

    def note_move(self, next_within=0):
        self.busy_until = max(self.busy_until, time.monotonic() + next_within)

    def finish(self):
        """Play what has begun to its end, without stopping to think."""
        self.note_move()
        self.last_call.set()
        self.go.set()
