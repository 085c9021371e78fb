"""Everyone who plays during a campaign."""

import asyncio
import time
from collections import defaultdict
from itertools import cycle
from random import Random

from tests.campaigns.players.clubs import Club
from tests.campaigns.players.duellists import Duellists
from tests.campaigns.players.entrants import Challengers, Loners
from tests.campaigns.players.friends import Friends, FriendsInGroup
from tests.campaigns.players.leagues import League, NightOwls
from tests.campaigns.players.leavers import Ditherers, Leavers
from tests.campaigns.players.owners import Owner
from tests.campaigns.players.screens import is_write
from tests.campaigns.players.tables import AppClub, RoomParty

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
    "room: race rounds=5",
    "room: crowd teams rounds=3",
    "app: race minus rounds=5",
    "app: party rounds=3",
    "app: crowd rounds=3",
    "leavers: rounds=6",
    "ditherers:",
    "challenge: rounds=3",
    "alone: daily",
    "alone: sprint",
    "owner:",
)
"""Option words, after the way of playing if that is not `/newgame`."""

_PREPARED_WITHIN = 120
_CIRCLES = {
    "": Club,
    "tournament": League,
    "night": NightOwls,
    "duel": Duellists,
    "inline": Friends,
    "inline in a group": FriendsInGroup,
    "room": RoomParty,
    "app": AppClub,
    "leavers": Leavers,
    "ditherers": Ditherers,
    "challenge": Challengers,
    "alone": Loners,
    "owner": Owner,
}


class Crowd:
    """An async context manager. `pace` is about how many rounds a second they play in all."""

    def __init__(self, api, groups, seed, pace, variants=VARIANTS, deployment=None):
        self.api = api
        self.deployment = deployment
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
            if way == "owner" and self.those(Owner):
                way, options = "", variants[0]
            random = Random(f"{seed}:{number}")
            self.circles.append(_CIRCLES[way](self, f"Player {number}", options.strip(), random))

    async def __aenter__(self):
        self.api.subscribe(lambda event: is_write(event) and self.changes[event.message.chat].set())
        self.go.set()
        async with asyncio.timeout(_PREPARED_WITHIN):
            await asyncio.gather(*(circle.prepare() for circle in self.circles))
        for circle in self.circles:
            circle.task = asyncio.create_task(circle.play())
        return self

    async def __aexit__(self, *_):
        tasks = [circle.task for circle in self.circles]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)  # the checker has reported them

    @property
    def done(self):
        return all(circle.task.done() for circle in self.circles)

    @property
    def sittings(self):
        return [sitting for circle in self.circles for sitting in circle.sittings]

    @property
    def erasures(self):
        return [erasure for circle in self.circles for erasure in circle.erasures]

    def those(self, kind):
        return [circle for circle in self.circles if isinstance(circle, kind)]

    def note_move(self, next_within=0):
        self.busy_until = max(self.busy_until, time.monotonic() + next_within)

    def finish(self):
        """Play what has begun to its end, without stopping to think."""
        self.note_move()
        self.last_call.set()
        self.go.set()
