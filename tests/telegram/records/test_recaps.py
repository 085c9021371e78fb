from datetime import date

import pytest

from edbot.service.history.archive import set_voided
from edbot.service.recaps import JOB, choose
from edbot.store.models.games import Game
from edbot.telegram import addresses
from edbot.telegram.outbound import notices
from tests.telegram.records.past import at, travel

MONDAY = at("2026-06-15 00:00")
DAY = 24 * 60 * 60


def recaps(chat):
    return [message for message in chat.messages if message.text.startswith("🗓 Weekly recap")]


async def by(bot, chat, moment):
    travel(bot, moment)
    await bot.idle()
    return recaps(chat)


@pytest.fixture
async def wanted(bot, club, stine):
    await club.ask(stine, "/settings recap on")


async def test_it_tells_the_champion_the_climbers_and_the_records(
    bot, club, past, wanted, stine, john, mia
):
    past.game(at("2026-06-03 12:00"), stine, john, mia, seconds=[2] * 5)
    past.play(at("2026-06-09 12:00"), [mia] * 5, [stine, john, mia], misses={0: john})
    assert await by(bot, club, MONDAY - 5) == []
    (recap,) = await by(bot, club, MONDAY + 1)
    lines = recap.text.replace("\u200e", "").split("\n")
    assert lines[1] == "1 game · 3 players"
    assert "👑 Champion: Mia, with 2 pts" in lines
    assert lines[lines.index("📈 Climbers") + 1 :][:2] == ["Mia: up 2 places, to number 1", ""]
    assert "Most cards in a game: 5, by Mia" in lines
    assert recap.silent, "no time zone is chosen"
    await club.press(john, "The week's table")
    assert await club.sees("Week 24, 2026") is not recap
    assert recaps(club) == [recap]
    await club.chat.tap(john, recap, data=f"1:lb:week:{date(2026, 6, 8).toordinal()}:0")  # 1.1.0's
    await bot.idle()
    assert recaps(club) == [recap]


@pytest.mark.database
@pytest.mark.parametrize("weeks", [3, 4])
async def test_the_first_recap_after_a_month_names_its_champion(
    bot, club, past, wanted, stine, john, weeks
):
    past.game(bot.now(), stine, john)
    await by(bot, club, MONDAY + 1)
    for week in (weeks, weeks + 1):
        past.game(MONDAY + (7 * week - 2) * DAY, john, stine)
        await by(bot, club, MONDAY + 7 * week * DAY + 1)
    before, first, second = (recap.text for recap in recaps(club))
    assert "🏆 June 2026\n👑 Champion: Stine" in first
    assert "🏆" not in before + second


@pytest.mark.slow
async def test_it_comes_once_and_not_after_a_week_without_games(
    bot, club, past, wanted, stine, john
):
    past.game(bot.now(), stine, john)
    assert len(await by(bot, club, MONDAY + 1)) == 1
    await bot.restart()
    assert len(await by(bot, club, MONDAY + 7 * DAY + 1)) == 1
    past.game(bot.now(), john, stine)
    assert "Champion: John" in (await by(bot, club, MONDAY + 14 * DAY + 1))[1].text


async def test_it_is_off_until_an_admin_turns_it_on(bot, club, past, stine, john):
    past.game(bot.now(), stine, john)
    assert await by(bot, club, MONDAY + 1) == []
    settings = await club.ask(stine, "/settings")
    assert "Weekly recap: off" in settings.text
    assert "Only an admin" in (await club.press(john, "Weekly recap")).text
    await club.press(stine, "Weekly recap")
    await club.sees("Weekly recap: on")
    past.game(bot.now(), stine, john)
    await club.press(stine, "✓ Weekly recap")
    assert await by(bot, club, MONDAY + 7 * DAY + 1) == []


async def test_it_waits_for_the_morning_in_a_zone_chosen_later(
    bot, club, past, wanted, stine, john
):
    await club.ask(stine, "/settings America/New_York")
    past.game(bot.now(), stine, john)
    morning = at("2026-06-15 08:00", "America/New_York")
    for moment in (MONDAY + 1, morning - 6 * 3600, morning - 5):
        assert await by(bot, club, moment) == []
    (recap,) = await by(bot, club, morning + 1)
    assert not recap.silent


@pytest.mark.parametrize(("late", "sent"), [(3 * DAY - 60, 1), (3 * DAY + 60, 0)])
async def test_it_is_skipped_when_three_days_late(bot, club, past, wanted, stine, john, late, sent):
    past.game(bot.now(), stine, john)
    assert len(await by(bot, club, MONDAY + late)) == sent


async def test_a_week_whose_games_are_void_sends_nothing(bot, club, past, wanted, stine, john):
    game_id = past.game(bot.now(), stine, john)
    bot.transact(lambda tx: set_voided(tx, tx.session.get(Game, game_id), True))
    assert await by(bot, club, MONDAY + 1) == []


async def test_it_takes_only_the_spare_allowance(bot, past, wanted, stine, john):
    past.game(bot.now(), stine, john)
    await bot.idle()
    await bot.stop()
    travel(bot, MONDAY + 1)
    bot.transact(JOB.turn)
    bot.transact(notices.JOB.turn)
    assert bot.query("SELECT priority FROM outbox") == [(3,)]


async def test_a_word_that_is_neither_on_nor_off_changes_nothing(club, private, stine, wanted):
    assert "on or off" in (await club.ask(stine, "/settings recap maybe")).text
    assert "Weekly recap: on" in (await club.ask(stine, "/settings")).text
    assert "Only a group" in (await private(stine).ask(stine, "/settings recap on")).text


async def test_it_names_three_climbers(bot, api, club, past, wanted):
    users = [api.user(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
    for day, order in (("03", users), ("09", users[::-1])):
        takers = [user for place, user in enumerate(order[:4]) for _ in range(4 - place)]
        past.play(at(f"2026-06-{day} 12:00"), takers, users)
    (recap,) = await by(bot, club, MONDAY + 1)
    assert recap.text.count("up 4 places") == 1
    assert recap.text.count(": up ") == 3


async def test_ten_groups_are_dealt_with_in_one_transaction(bot):
    await bot.stop()

    def turn_on(tx):
        for number in range(1, 12):
            choose(tx, addresses.chat_for(tx, -number, is_group=True), True)

    bot.transact(turn_on)
    travel(bot, MONDAY + 1)
    bot.transact(JOB.turn)
    assert len(bot.query(f"SELECT id FROM chats WHERE recap_at <= {MONDAY}")) == 1
