"""Moving, skipping, pausing and ending a series, and who came."""

import asyncio
import csv
import io
import json

import pytest

from tests.support.erasure import confirm_erasure
from tests.support.table import labels
from tests.telegram.nights.fridays import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    WEEK,
    cards,
    change,
    choose,
    is_dealt,
    plan,
    say,
    tap,
    time_on,
    tournaments,
    wait_until,
)
from tests.telegram.tournaments import evenings

SATURDAY = ("Move this one", "Sat, Jun 13", "19:00")
MOVED = FRIDAY + DAY - HOUR


@pytest.fixture
async def card(bot, club, private, stine, john, mia, oslo):
    """John and Mia are in for Friday, and John can be told in private."""
    await say(bot, private(john), john, "/start")
    return await plan(bot, club, stine, "fri 20:00", john, mia)


@pytest.fixture
def upcoming(bot, club, stine):
    async def look():
        return time_on(await say(bot, club, stine, "/night"))

    return look


def data(message, label):
    return next(button for row in message.buttons for button in row if button.text == label)


async def test_change_offers_the_calendar_to_admins_alone(card, bot, club, stine, john):
    menu = await change(bot, club, stine)
    assert labels(menu) == [
        *("Move this one", "Skip this one", "Pause", "Every second week"),
        *("New schedule", "Attendance", "End the series"),
    ]
    for label in labels(menu):
        assert "Only an admin" in (await tap(bot, menu, john, label)).text


@pytest.mark.database
async def test_a_move_keeps_the_series_and_is_confirmed_with_one_tap(
    card, bot, club, private, stine, john, upcoming
):
    moved = await change(bot, club, stine, *SATURDAY)
    assert (cards(club), time_on(moved)) == ([moved], MOVED)
    assert "Usually: Every Friday at 20:00" in moved.text
    assert card.text.split("\n")[2] in moved.text, "its options"
    assert "yet to confirm: John, Mia" in moved.text
    await bot.restart()
    news = private(john).messages[-1]
    assert time_on(news) == MOVED
    await choose(bot, news, john, "I'm in", "I'm in")
    assert "In (1): John\nWere in before the move, and have yet to confirm: Mia" in moved.text
    await wait_until(bot, FRIDAY)
    assert not tournaments(bot)
    await wait_until(bot, MOVED)
    assert (is_dealt(club), len(bot.query("SELECT * FROM seats"))) == (True, 1)
    assert await upcoming() == FRIDAY + WEEK
    assert "out of date" in (await tap(bot, news, john, "I'm in")).text


async def test_a_night_moved_twice_and_earlier_is_not_held_again(
    card, bot, club, private, stine, john, upcoming
):
    await change(bot, club, stine, *SATURDAY)
    first = private(john).messages[-1]
    await change(bot, club, stine, "Move this one", "Thu, Jun 11", "20:00")
    assert "moved or called off" in (await tap(bot, first, john, "I'm in")).text
    assert time_on(private(john).messages[-1]) == FRIDAY - DAY
    await wait_until(bot, FRIDAY - DAY)
    assert await upcoming() == FRIDAY + WEEK


async def test_only_times_before_the_following_night_are_offered(card, bot, club, stine):
    screen = await change(bot, club, stine, "Move this one")
    assert (labels(screen)[0], *labels(screen)[-2:]) == ("Wed, Jun 10", "Fri, Jun 19", "◀ Back")
    assert labels(await choose(bot, screen, stine, "Fri, Jun 19"))[-2] == "19:00"
    await choose(bot, screen, stine, "◀ Back", "Wed, Jun 10")
    await wait_until(bot, FRIDAY - 2 * DAY - HOUR)
    assert "has passed" in (await tap(bot, screen, stine, "18:00")).text
    question = await say(bot, club, stine, "/night in 10d")
    assert "Skip this one" in (await tap(bot, question, stine, "Move this one")).text
    assert (time_on(card), "In (2)" in card.text) == (FRIDAY, True)


async def test_a_single_night_can_go_to_any_date_and_keeps_its_odd_hour(bot, club, stine, oslo):
    await plan(bot, club, stine, "this fri 19:45")
    steps = ("Move this one", "Later", "Later", "Earlier", "Fri, Jun 26", "19:45")
    assert time_on(await change(bot, club, stine, *steps)) == FRIDAY + 2 * WEEK - 15 * MINUTE


async def test_two_admins_and_a_double_tap_skip_one_night(card, bot, club, private, stine, john):
    menus = [await change(bot, club, stine) for _ in range(2)]
    skips = [(menu, data(menu, "Skip this one")) for menu in menus * 2]
    toasts = await asyncio.gather(*(club.chat.tap(stine, *skip).wait() for skip in skips))
    await bot.idle()
    assert sum("has changed" in (toast.text or "") for toast in toasts) == 3
    assert time_on(*cards(club)) == FRIDAY + WEEK
    (news,) = (message for message in private(john).messages if "Game night in" in message.text)
    assert "is off: Fri, Jun 12" in news.text
    assert "Next game night: Fri, Jun 19" in news.text
    assert time_on(await choose(bot, *cards(club), stine, "🔒 Resume")) == FRIDAY


async def test_a_menu_from_last_week_changes_nothing(card, bot, club, stine, upcoming):
    menu = await change(bot, club, stine)
    question = await change(bot, club, stine, "End the series")
    await wait_until(bot, FRIDAY)
    for message, label in ((menu, "Skip this one"), (question, "Yes, end it")):
        assert "changed or passed" in (await tap(bot, message, stine, label)).text
    assert await upcoming() == FRIDAY + WEEK


async def test_a_tap_on_a_menu_that_has_become_the_card_leaves_the_card(card, bot, club, stine):
    menu = await change(bot, club, stine)
    pause = data(menu, "Pause")
    await choose(bot, menu, stine, "Every second week", pause)
    assert cards(club) == [menu]
    assert "how long" in club.messages[-1].text


@pytest.mark.database
async def test_a_pause_ends_by_itself(card, bot, club, stine, john):
    paused = await change(bot, club, stine, "Pause", "3 weeks · Fri, Jul 3")
    assert "no game night until then" in paused.text
    await bot.restart(FRIDAY + 2 * WEEK + DAY - bot.now())
    await bot.idle()
    assert club.messages[-1] is paused
    await tap(bot, paused, john, "I'm in")
    assert "🔒 Resume" not in labels(paused)
    await wait_until(bot, FRIDAY + 3 * WEEK)
    assert is_dealt(club)


async def test_every_second_week_outlasts_a_pause_downtime_and_the_clocks_going_back(
    card, bot, club, stine, upcoming
):
    fortnightly = await change(bot, club, stine, "Every second week")
    assert "Every second week: Friday at 20:00" in fortnightly.text
    assert (time_on(fortnightly), "In (2)" in fortnightly.text) == (FRIDAY, True)
    paused = await change(bot, club, stine, "Pause", "Until resumed")
    await wait_until(bot, FRIDAY + 2 * WEEK + DAY)
    assert "until an admin resumes" in paused.text
    assert time_on(await choose(bot, paused, stine, "🔒 Resume")) == FRIDAY + 4 * WEEK
    await bot.restart(FRIDAY + 18 * WEEK + DAY - bot.now())
    await bot.idle()
    assert await upcoming() == FRIDAY + 20 * WEEK + HOUR
    await change(bot, club, stine, "Every week", "🔒 Change")
    assert time_on(await choose(bot, club.messages[-1], stine, "Skip this one")) == (
        FRIDAY + 21 * WEEK + HOUR
    )


@pytest.mark.parametrize(
    ("steps", "at"), [(SATURDAY, MOVED), (("Skip this one",), FRIDAY + WEEK)], ids=["move", "skip"]
)
async def test_a_change_outlasts_a_new_zone_and_new_options(
    card, bot, club, stine, upcoming, steps, at
):
    await change(bot, club, stine, *steps)
    await say(bot, club, stine, "/settings Europe/London")
    assert "2 games" in (await say(bot, club, stine, "/night fri 20:00 games=2")).text
    assert await upcoming() == at + HOUR


async def test_a_moved_night_that_was_missed_leaves_the_series(card, bot, club, stine, upcoming):
    await change(bot, club, stine, *SATURDAY)
    await bot.restart(MOVED + HOUR - bot.now())
    await bot.idle()
    assert evenings.showing(club, "🌙 Game night was skipped")
    assert await upcoming() == FRIDAY + WEEK


@pytest.mark.parametrize("word", ["off", "cancel"])
async def test_turning_it_off_asks_first(card, bot, club, private, stine, john, word):
    question = await say(bot, club, stine, f"/night {word}")
    assert "2 players have signed up" in question.text
    assert "on hold" in card.text
    assert "In (2)" in (await choose(bot, question, stine, "Keep it")).text
    assert len(private(john).messages) == 1
    await wait_until(bot, FRIDAY)
    assert is_dealt(club)


async def test_with_no_answer_it_pauses_and_those_who_were_in_are_told(
    card, bot, club, private, stine, john
):
    await say(bot, club, stine, "/night off")
    await wait_until(bot, FRIDAY - 10 * MINUTE)
    assert ["is off" in message.text for message in private(john).messages] == [False, True]
    await wait_until(bot, FRIDAY + HOUR)
    assert not tournaments(bot)
    paused = await say(bot, club, stine, "/night")
    assert time_on(await choose(bot, paused, stine, "🔒 Resume")) == FRIDAY + WEEK


async def test_a_single_night_that_nobody_is_in_for_is_off_at_once(bot, club, stine):
    await plan(bot, club, stine, "in 1h")
    assert "is off" in (await say(bot, club, stine, "/night off")).text
    assert not bot.query("SELECT * FROM nights")


async def test_ending_asks_first(card, bot, club, stine):
    question = await change(bot, club, stine, "End the series")
    assert bot.query("SELECT count(*) FROM night_answers") == [(2,)]
    yes = data(question, "Yes, end it")
    assert "is off" in (await choose(bot, question, stine, yes, yes)).text
    assert not bot.query("SELECT * FROM nights")


@pytest.mark.parametrize(("label", "left"), [("Move this one", 1), ("End the series", 0)])
async def test_a_single_time_over_a_series_asks(card, bot, club, stine, john, label, left):
    question = await say(bot, club, stine, "/night this sat 19:00")
    assert (time_on(card), "In (2)" in card.text) == (FRIDAY, True)
    await choose(bot, question, stine, label)
    assert (time_on(question), "1 game ·" in question.text) == (MOVED, True)
    await tap(bot, question, john, "I'm in")
    await wait_until(bot, MOVED)
    assert (is_dealt(club), len(bot.query("SELECT * FROM nights"))) == (True, left)


async def test_a_newly_typed_schedule_keeps_those_who_were_in(
    card, bot, club, private, stine, john
):
    await tap(bot, await say(bot, club, stine, "/night sat 19:00"), stine, "Yes, change it")
    await tap(bot, private(john).messages[-1], john, "I'm in")
    card = cards(club)[-1]
    assert (time_on(card), "In (1): John" in card.text, "Mia" in card.text) == (MOVED, True, True)


async def test_someone_who_has_left_cannot_confirm(card, bot, club, private, stine, john):
    await change(bot, club, stine, *SATURDAY)
    club.chat.leave(john)
    await bot.idle()
    assert "out of date" in (await tap(bot, private(john).messages[-1], john, "I'm in")).text


@pytest.mark.database
async def test_attendance_tells_who_came_and_is_personal_data(
    card, bot, club, private, stine, john, mia
):
    assert "Nothing yet" in (await change(bot, club, stine, "Attendance")).text
    await wait_until(bot, FRIDAY)
    await evenings.play(bot, club, john, stine, rounds=1)
    await tap(bot, await say(bot, club, stine, "/night"), john, "I'm in")
    await wait_until(bot, FRIDAY + WEEK)
    await evenings.play(bot, club, mia, john, rounds=1)
    await say(bot, club, stine, "/night")
    screen = await change(bot, club, stine, "Attendance")
    assert screen.text.split("\n") == [
        "🌙 Attendance · Fri, Jun 19",
        *(
            "Signed up (1): John",
            "Played (2): John, Mia",
            "New (1): Mia",
            "Came back (1): John",
            "",
        ),
        "Signed up · Played · New · Came back",
        *("Fri, Jun 19: 1 · 2 · 1 · 1", "Fri, Jun 12: 2 · 2 · 2 · 0"),
        *("", "🔒 Only for admins."),
    ]
    file = (await say(bot, club, stine, "/export")).document.data.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(file))
    assert (header[-1], {row[-1] for row in rows}) == ("tournament", {"1", "2"})

    mine = json.loads((await say(bot, private(john), john, "/mydata")).document.data)
    assert [row["night_at"][:10] for row in mine["night_sign_ups"]] == ["2026-06-12", "2026-06-19"]
    await confirm_erasure(bot, await say(bot, private(john), john, "/forgetme"), john)
    await choose(bot, screen, stine, "Fri, Jun 12")
    assert "Signed up (1): Mia\nPlayed (2)" in screen.text
    assert "John" not in screen.text


async def test_the_end_button_of_an_older_release_asks_too(card, bot, club, stine):
    old = await change(bot, club, stine, "New schedule")
    await club.chat.tap(stine, old, data="1:nx")
    await bot.idle()
    assert "In (2)" in card.text
    assert "is off" in (await choose(bot, old, stine, "Yes, end it")).text


async def test_a_move_across_the_clock_change_keeps_the_groups_hour(
    bot, club, stine, oslo, upcoming
):
    last_of_summer = FRIDAY + 19 * WEEK
    await wait_until(bot, last_of_summer - DAY)
    await plan(bot, club, stine, "fri 20:00")
    moved = await change(bot, club, stine, "Move this one", "Sun, Oct 25", "20:00")
    assert time_on(moved) == last_of_summer + 2 * DAY + HOUR
    await wait_until(bot, time_on(moved))
    assert await upcoming() == last_of_summer + WEEK + HOUR


@pytest.mark.slow
async def test_a_full_house_with_long_names_fits_the_attendance(api, bot, club, stine, oslo):
    fans = [api.user(f"{number}" + "😀" * 60) for number in range(62)]
    for week, players in enumerate((fans[:31], fans)):
        await plan(bot, club, stine, "fri 20:00", *players[:31], terms="games=1 crowd rounds=1")
        await wait_until(bot, FRIDAY + week * WEEK)
        board = await club.board()
        for fan in players:
            await board.tap(fan, board.right[0])
        await wait_until(bot, bot.now() + MINUTE)
    await say(bot, club, stine, "/night")
    assert "31 · 62 · 31 · 31" in (await change(bot, club, stine, "Attendance")).text
