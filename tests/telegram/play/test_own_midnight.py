"""The daily game by each player's own clock."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from edbot.service.standings.recounts import rebuild
from tests.telegram.duels.duelling import DAY, Duelling
from tests.telegram.records.past import dump

pytestmark = pytest.mark.slow

WEST, EAST = "America/Los_Angeles", "Asia/Tokyo"


class Days(Duelling):
    async def go_to(self, day, hour, zone, minute=0, month=3):
        """In 2031, when Los Angeles changes its clocks on 9 March."""
        at = datetime(2031, month, day, hour, minute, tzinfo=ZoneInfo(zone))
        assert at.timestamp() > self.bot.now()
        self.bot.skip(at.timestamp() - self.bot.now())
        await self.bot.idle()

    async def ask(self, user, words):
        return (await self.private(user).ask(user, words)).text

    async def daily(self, user, **how):
        await self.ask(user, "/daily")
        return (await self.play(user, **how)).text


@pytest.fixture
def days(bot, private):
    return Days(bot, private)


async def test_an_evening_in_los_angeles_is_still_that_day(days, stine):
    await days.ask(stine, f"/settings zone {WEST}")
    for day, hour in enumerate((12, 12, 19, 12), 1):
        await days.go_to(day, hour, WEST)
        result = await days.daily(stine, misses=10)
        assert f"Mar {day}" in result
    assert "Streak: 4 days" in result
    assert "Next deal in 12 hours" in result


async def test_a_date_has_one_deal_and_one_attempt_in_any_zone(days, club, stine, john):
    await days.go_to(2, 7, EAST)
    await days.ask(stine, f"/settings zone {EAST}")
    assert "Mar 2" in await days.daily(stine, misses=10)
    await days.ask(stine, f"/settings zone {WEST}")
    assert "Stine" not in (await club.ask(stine, "/daily")).text, "it is the 1st in the group"
    await days.go_to(2, 23, WEST)
    assert "❌" * 10 in await days.ask(stine, "/daily")
    await days.ask(john, f"/settings zone {WEST}")
    await days.daily(john, misses=10)
    assert days.tables[john] == days.tables[stine]
    assert "Mar 3" in (await club.ask(stine, "/daily")).text
    await club.ask(stine, f"/settings zone {WEST}")
    table = (await club.ask(stine, "/daily")).text
    assert ("Mar 2" in table, "Stine" in table) == (True, True)


@pytest.mark.parametrize(("day", "streak"), [(4, "3 days"), (5, "1 day")])
async def test_a_streak_outlives_the_date_that_a_new_zone_skips(days, stine, day, streak):
    for earlier in (2, 3):
        await days.go_to(earlier, 7, EAST)
        assert f"Mar {earlier - 1}" in await days.daily(stine, misses=10)
    await days.ask(stine, f"/settings zone {EAST}")
    await days.go_to(day, 7, EAST)
    assert f"Streak: {streak} " in await days.daily(stine, misses=10)


async def test_it_is_dealt_before_midnight_and_may_be_finished_after(days, private, stine, john):
    await days.go_to(1, 23, "UTC")
    for user in (stine, john):
        await days.ask(user, "/daily")
    await days.play(stine, rounds=9, misses=9)
    await days.go_to(2, 1, "UTC")
    assert "Today's game" in (await private(john).press(john, "Deal")).text
    await private(stine).take_all(stine, await private(stine).board(10))
    await private(stine).sees("❌" * 9 + "✅")


async def test_an_attempt_counts_as_it_is_finished_and_only_then(bot, days, private, stine):
    await days.go_to(1, 6, "UTC")
    await days.sprint(stine)
    await days.daily(stine, misses=10)
    assert "Games: 2 " in await days.ask(stine, "/stats")
    assert "0 cards · daily game" in await days.ask(stine, "/history")
    await private(stine).press(stine, "1")
    await private(stine).sees("Your place comes")
    for _ in range(2):
        await days.sprint(stine)
    logged = bot.query("SELECT verdict FROM claims ORDER BY game_id, round, position")
    best = max(map(len, "".join(verdict[0] for (verdict,) in logged).split("w")))
    totals = dump(bot)
    await days.go_to(3, 6, "UTC")
    assert "Place 1 of 1" in await days.ask(stine, "/history")
    assert dump(bot) == totals
    ((figures,),) = bot.query("SELECT CAST(figures AS TEXT) FROM careers")
    assert f'"longest_run":{best},' in figures.replace(" ", "")
    rebuild(bot.database)
    assert dump(bot) == totals


async def test_a_place_among_few_is_exact(days, stine, john):
    await days.go_to(1, 6, "UTC")
    await days.daily(john, misses=10, seconds=1.21)
    assert "2nd of 2 players" in await days.daily(stine, misses=10, seconds=1.23)
    assert "1st of 2 players" in await days.ask(john, "/daily")


@pytest.mark.parametrize(("hour", "then"), [(18, 18), (2, 3)])
async def test_a_reminder_at_this_time_keeps_it_when_the_clocks_change(
    bot, days, stine, hour, then
):
    def next_one():
        ((at,),) = bot.query("SELECT remind_at FROM chats")
        return datetime.fromtimestamp(at, ZoneInfo(WEST)).strftime("%d %H:%M")

    await days.ask(stine, f"/settings zone {WEST}")
    await days.go_to(8, hour, WEST, minute=30)
    for _ in range(2):
        told = await days.ask(stine, "/start tomorrow")
        assert f"at {hour:02}:30 ({WEST})" in told
        assert "replaces" not in told
    assert next_one() == f"09 {then:02}:30"
    bot.skip(DAY)
    await bot.idle()
    assert len(days.told(stine, "is waiting for you")) == 1
    assert next_one() == f"10 {hour:02}:30"
    assert "replaces the reminder" in await days.ask(stine, "/start tomorrow")


async def test_a_day_that_was_only_dealt_is_never_part_of_a_streak(days, private, stine):
    await days.go_to(1, 12, "UTC")
    await days.daily(stine, misses=10)
    await days.go_to(2, 12, "UTC")
    await days.ask(stine, "/daily")
    await private(stine).press(stine, "Deal")
    await days.go_to(3, 6, "UTC")  # while the 2nd is still open in the west
    assert "Streak: 3" not in await days.daily(stine, misses=10)
    await days.go_to(4, 6, "UTC")
    assert "Streak: 2 days" in await days.daily(stine, misses=10)
