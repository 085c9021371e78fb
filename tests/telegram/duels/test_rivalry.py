"""The overall record between two people."""

import pytest

from edbot.rules.cards import DECK
from edbot.rules.state import Verdict
from edbot.service.duels import opening, rivalry
from edbot.service.people import directory
from edbot.store.models.games import Kind, LoggedClaim, Seat
from tests.support.bots import Bot
from tests.support.inline import Posted

pytestmark = pytest.mark.slow


async def test_it_adds_up_their_inline_races_and_their_duels(api, duels, stine, john):
    query = api.friends(stine, john).query(stine, "rounds=1")
    await query
    race = Posted(api, query.choose(0))
    await race.begin(stine, john)
    await race.play([john])
    await race.result()
    result = await duels.answer(john, await duels.open(stine, seconds=1), seconds=2)
    assert "Overall record: you 1, Stine 1" in result.text


async def test_two_who_followed_the_same_link_have_not_met(bot, duels, stine, john, mia):
    passed_on = await duels.open(stine, misses=1)
    await duels.answer(john, passed_on)
    await duels.answer(mia, passed_on, misses=2)
    ids = dict(bot.query("SELECT name, id FROM players"))
    with bot.database.reading() as session:
        assert rivalry.record(session, ids["John"], ids["Mia"]) == (0, 0, 0)
        assert rivalry.record(session, ids["Stine"], ids["Mia"]) == (1, 0, 0)


async def test_a_link_and_the_record_outlast_a_backup(bot, duels, edbot, tmp_path, stine, john):
    await duels.answer(john, await duels.open(stine), misses=1)
    passed_on = await duels.open(john)
    await bot.stop()
    copy = f"sqlite:///{tmp_path}/copy.db"
    assert (await edbot("backup", "saved", database_url=bot.database_url))[0] == 0
    assert (await edbot("restore", "saved", database_url=copy))[0] == 0
    duels.bot = await Bot(bot.api, copy, bot.clock).start()
    try:
        result = await duels.answer(stine, passed_on, misses=1)
    finally:
        await duels.bot.stop()
    assert "Overall record: you 1, John 1" in result.text


async def test_the_faster_of_two_level_runs_is_ahead_and_equal_ones_draw(duels, stine, john):
    await duels.answer(john, await duels.open(stine, seconds=2), seconds=1)
    result = await duels.answer(stine, await duels.open(john, seconds=1), seconds=1)
    assert "A draw with John!" in result.text
    assert "Overall record: you 0, John 1 · 1 draw" in result.text


async def test_duels_that_went_alike_each_count(bot):
    """A run is its cards, its time and the last round played."""
    won = [((9, 50, 10), (8, 40, 10))] * 3 + [((5, 90, 10), (5, 40, 6)), ((7, 30, 10), (7, 40, 10))]
    drawn = [((7, None, 10), (7, 40, 10))] * 2
    lost = [((7, 41, 10), (7, 40, 10))] * 4

    def record_after_them(tx):
        pair = [directory.player_for(tx, account, "Ada").id for account in (1, 2)]
        claim = {"card": DECK[0], "position": 1, "verdict": Verdict.RIGHT, "points": 1, "at": 1}
        for runs in won + drawn + lost:
            game = opening.new_game(tx, Kind.DUEL, pair[0])
            for player, (cards, ms, last) in zip(pair, runs, strict=True):
                theirs = {"game_id": game.id, "player_id": player}
                tx.insert(Seat(**theirs, joined_at=1, ended_at=2, score=cards, total_ms=ms))
                tx.insert(LoggedClaim(**theirs, round=last, **claim))
        return rivalry.record(tx.session, *pair), rivalry.record(tx.session, *reversed(pair))

    assert bot.transact(record_after_them) == ((5, 2, 4), (4, 2, 5))
