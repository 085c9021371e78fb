"""The overall record between two people."""

import pytest
from sqlalchemy import update

from edbot.rules.cards import DECK
from edbot.rules.state import Verdict
from edbot.service.duels import new_game
from edbot.service.standings import rivalries
from edbot.service.standings.recounts import rebuild
from edbot.store.models.games import Kind, LoggedClaim, Seat
from edbot.store.models.standings import Rivalry
from edbot.telegram import addresses
from tests.support.bots import Bot
from tests.support.inline import Posted

pytestmark = [pytest.mark.database, pytest.mark.slow]


async def test_it_adds_up_their_inline_races_and_their_duels(api, duels, stine, john):
    query = api.friends(stine, john).query(stine, "rounds=3")
    await query
    race = Posted(api, query.choose(0))
    await race.begin(stine, john)
    await race.play([stine, john, john])
    await race.result()
    result = await duels.answer(john, await duels.open(stine, seconds=1), seconds=2)
    assert "Overall record: you 1, Stine 1" in result.text


async def test_two_who_followed_the_same_link_have_not_met(bot, duels, stine, john, mia):
    passed_on = await duels.open(stine, misses=1)
    await duels.answer(john, passed_on)
    await duels.answer(mia, passed_on, misses=2)
    ids = dict(bot.query("SELECT name, id FROM players"))
    with bot.database.reading() as session:
        assert rivalries.between(session, ids["John"], ids["Mia"]) == (0, 0, 0)
        assert rivalries.between(session, ids["Stine"], ids["Mia"]) == (1, 0, 0)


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


async def test_the_faster_of_two_level_runs_is_ahead_and_equal_ones_draw(bot, duels, stine, john):
    bot.clock.stand_still()
    await duels.answer(john, await duels.open(stine, seconds=2), seconds=1)
    result = await duels.answer(stine, await duels.open(john, seconds=1), seconds=1)
    assert "A draw with John!" in result.text
    assert "restarted" not in result.text
    assert "Overall record: you 0, John 1 · 1 draw" in result.text


async def test_duels_that_went_alike_each_count(bot):
    """A run is its cards, its time and the last round played."""
    won = [((9, 50, 10), (8, 40, 10))] * 3 + [((7, 30, 10), (7, 40, 10))]
    half_played = [((5, 90, 10), (5, 40, 6)), ((2, 9, 9), (5, 40, 10))]
    drawn = [((7, None, 10), (7, 40, 10))] * 2
    lost = [((7, 41, 10), (7, 40, 10))] * 6

    def record_after_them(tx):
        pair = [addresses.player_for(tx, account, "Ada").id for account in (1, 2)]
        claim = {"card": DECK[0], "position": 1, "verdict": Verdict.RIGHT, "points": 1, "at": 1}
        for runs in won + drawn + lost + half_played:
            game = new_game(tx, Kind.DUEL, pair[0])
            for player, (cards, ms, last) in zip(pair, runs, strict=True):
                theirs = {"game_id": game.id, "player_id": player}
                tx.insert(Seat(**theirs, joined_at=1, ended_at=2, score=cards, total_ms=ms))
                tx.insert(LoggedClaim(**theirs, round=last, **claim))
            rivalries.enter(tx.session, game, pair[1:])
        return rivalries.between(tx.session, *pair), rivalries.between(tx.session, *reversed(pair))

    assert bot.transact(record_after_them) == ((4, 2, 6), (6, 2, 4))


async def test_a_run_that_the_close_cuts_short_stays_out(bot, duels, private, stine, john):
    await duels.answer(john, await duels.open(stine), rounds=3)
    await private(stine).press(stine, "Close")
    await private(stine).press(stine, "Close now")
    result = await duels.answer(stine, await duels.open(john), misses=1)
    assert "Overall record: you 0, John 1" in result.text
    kept = bot.query("SELECT * FROM rivalries")
    bot.transact(lambda tx: tx.session.execute(update(Rivalry).values(level=7)))
    rebuild(bot.database)
    assert bot.query("SELECT * FROM rivalries") == kept


async def test_a_draw_says_when_a_restart_hid_a_time(bot, duels, private, stine, john):
    await duels.answer(john, await duels.open(stine, seconds=1), rounds=9, seconds=2)
    board = await private(john).board(10)
    await bot.stop()
    bot.skip(5)
    await bot.start()
    await private(john).take_all(john, board)
    for user in (stine, john):
        assert "I was restarted" in (await private(user).sees("A draw with")).text


@pytest.mark.parametrize("pasted", ["{}", "Can you beat my run? {}.", "<{}>"])
async def test_a_link_that_is_pasted_as_text_opens_its_duel(duels, private, stine, john, pasted):
    url = (await duels.open(stine, misses=10)).buttons[0][0].url
    for link in (url, url.removeprefix("https://")):
        assert "Duel with Stine" in (await private(john).ask(john, pasted.format(link))).text


async def test_a_challenges_link_is_opened_in_private_only(bot, club, private, stine):
    await club.ask(stine, "/challenge")
    url = (await club.press(stine, "Play")).url
    club.say(stine, url, reply_to=club.messages[-1])
    await bot.idle()
    assert len(club.messages) == 1
    assert "Challenge in" in (await private(stine).ask(stine, url)).text
