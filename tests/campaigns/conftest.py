"""One circle's play, with no faults, for tests that then damage what it left."""

import asyncio
from copy import deepcopy

import pytest

from tests.campaigns import checker
from tests.campaigns.checks import stored
from tests.campaigns.players.crowd import Crowd


class Played:
    def __init__(self, crowd, snapshot):
        self.crowd, self.stored = crowd, snapshot
        (self.circle,) = crowd.circles

    def found(self, damage=lambda _: None):
        """The kinds of violation, once `damage` has been done to a copy of what is stored."""
        damaged = deepcopy(self.stored)
        damage(damaged)
        return {violation.kind for violation in checker.check_ending(self.crowd, damaged)}


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def play(api, bot):
    async def play(variant):
        """Time passes only when nobody has anything to do."""
        async with Crowd(api, groups=1, seed=1, pace=100, variants=[variant]) as crowd:
            crowd.finish()
            while not crowd.done:
                await asyncio.sleep(0.01)
                await bot.idle()
                bot.skip(2)
        await bot.idle()
        played = Played(crowd, stored.read(bot.database_url))
        assert not list(checker.check_ending(crowd, played.stored))
        return played

    return play
