"""What those who are in hear, when a night or its group changes."""

import pytest

from edbot.service.nights import schedule
from edbot.store.models.telegram import Action, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox, pacing
from edbot.telegram.outbound import notices
from edbot.telegram.screens import Screen
from tests.telegram.nights.fridays import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    WEEK,
    cards,
    is_dealt,
    plan,
    say,
    tap,
    time_on,
    tournaments,
    turn_off,
    wait_until,
)
from tests.telegram.tournaments.evenings import showing

SEAT, OFF, MOVED = "You have a seat", "is off", "has moved to"
WARNING, TOOK_OVER = "🌙 Game night needs this chat", "🌙 The unfinished game was stopped"


@pytest.fixture
async def told(bot, private, john):
    """What John has read in private."""
    await say(bot, private(john), john, "/start")
    return lambda words: [message for message in private(john).messages if words in message.text]


@pytest.fixture
async def friday(bot, club, stine, john, oslo, told):
    return await plan(bot, club, stine, "fri 20:00", john)


@pytest.fixture
async def held_up(friday, api, bot, private, john):
    """John's call is due, and Telegram makes it wait for that long."""

    async def hold(seconds):
        api.fail("sendMessage", 429, retry_after=seconds, chat=private(john).chat)
        bot.skip(FRIDAY - 10 * MINUTE - bot.now())
        await bot.hurry_until(lambda: bot.query(WAITS.format(now=bot.now())))

    return hold


WAITS = "SELECT id FROM sender_states WHERE next_write_at > {now} + 30"


async def test_a_held_up_call_is_withdrawn_when_the_night_is_off(held_up, bot, club, stine, told):
    await held_up(MINUTE)
    await club.ask(stine, "/night off")
    await club.press(stine, "Yes, end it")
    await wait_until(bot, FRIDAY - 5 * MINUTE)
    assert (len(told(SEAT)), len(told(OFF))) == (0, 1)


@pytest.mark.parametrize(("held", "calls"), [(10 * MINUTE - 5, 1), (10 * MINUTE + 5, 0)])
async def test_a_held_up_call_lapses_at_the_start(held_up, bot, told, held, calls):
    await held_up(held)
    await wait_until(bot, bot.now() + held + 1)
    assert len(told(SEAT)) == calls


@pytest.mark.database
@pytest.mark.parametrize(
    ("command", "answer", "calls"), [("/score", "Scores", 1), ("/stop", "stopped", 0)]
)
async def test_a_call_made_as_it_starts_holds_while_it_is_played(
    friday, api, bot, club, private, stine, john, told, command, answer, calls
):
    api.fail("sendMessage", 429, retry_after=MINUTE, chat=private(john).chat)
    await bot.restart(downtime=FRIDAY + 20 - bot.now())
    await bot.hurry_until(lambda: is_dealt(club) and bot.query(WAITS.format(now=bot.now())))
    club.say(stine, command)
    await club.sees(answer)
    await wait_until(bot, bot.now() + MINUTE + 1)
    assert len(told(SEAT)) == calls


@pytest.mark.parametrize(("waited", "priority"), [(55, Priority.UNASKED), (65, Priority.ANSWER)])
async def test_on_a_busy_bot_a_call_passes_the_reminders_after_a_minute(
    friday, bot, john, waited, priority
):
    await bot.stop()
    bot.skip(FRIDAY - 10 * MINUTE - bot.now())

    def call_behind_reminders(tx):
        for number in range(1, 41):
            chat = addresses.chat_for(tx, number, is_group=False)
            outbox.post(tx, chat, Action.SEND, Screen("Play").stored(), priority=Priority.UNASKED)
        tx.now += 1
        schedule.call(tx, tx.session.query(schedule.Night).one())
        notices.JOB.turn(tx)
        tx.now += waited
        notices.JOB.turn(tx)
        (turn,) = pacing.take(tx, pacing.ChatPace(20), 1).turns
        return turn.chat.telegram_id == john.id, turn.item.priority

    assert bot.transact(call_behind_reminders) == (priority is Priority.ANSWER, priority)


async def test_they_hear_that_it_is_off_even_after_their_call(friday, bot, club, stine, told):
    await wait_until(bot, FRIDAY - 5 * MINUTE)
    await turn_off(bot, club, stine)
    assert (len(told(SEAT)), time_on(*told(OFF))) == (1, FRIDAY)


async def test_they_hear_of_a_move_but_not_of_new_terms(
    friday, bot, club, private, stine, mia, told
):
    await say(bot, private(mia), mia, "/start")
    await tap(bot, friday, mia, "Can't")
    await plan(bot, club, stine, "fri 20:00", terms="games=2")
    assert not told(MOVED)
    await tap(bot, await plan(bot, club, stine, "sat 20:00"), stine, "Yes, change it")
    (news,) = told(MOVED)
    assert time_on(news) == FRIDAY + DAY
    assert "again" in news.text
    assert len(private(mia).messages) == 1


async def test_a_single_night_keeps_its_hour_in_a_new_zone(bot, club, stine, john, oslo, told):
    card = await plan(bot, club, stine, "this fri 20:00", john)
    await say(bot, club, stine, "/settings America/New_York")
    assert time_on(card) == time_on(*told("You are still in")) == FRIDAY + 6 * HOUR
    await wait_until(bot, FRIDAY + 6 * HOUR)
    assert is_dealt(club)


@pytest.mark.parametrize("when", ["in 2h", "today 15:00"])
async def test_a_delay_or_an_hour_that_has_passed_there_keeps_its_moment(
    bot, club, stine, oslo, when
):
    card = await plan(bot, club, stine, when)
    before = time_on(card)
    await say(bot, club, stine, "/settings Asia/Tokyo")
    assert time_on(card) == before


async def test_a_removed_bot_calls_nobody_and_deals_nothing_until_it_is_back(
    friday, bot, club, john, told
):
    club.chat.remove_bot()
    await bot.idle()
    for moment in (FRIDAY - 10 * MINUTE, FRIDAY, FRIDAY + WEEK, FRIDAY + WEEK + DAY):
        await wait_until(bot, moment)
    assert (told(SEAT), tournaments(bot)) == ([], 0)
    club.chat.add_bot()
    await bot.idle()
    await wait_until(bot, bot.now() + MINUTE)
    await tap(bot, *cards(club), john, "I'm in")
    await wait_until(bot, FRIDAY + 2 * WEEK - MINUTE)
    await wait_until(bot, FRIDAY + 2 * WEEK)
    assert (len(told(SEAT)), is_dealt(club)) == (1, True)


async def test_a_removal_that_was_not_reported_shows_at_the_next_write(
    friday, api, bot, club, told
):
    kicked = "Forbidden: bot was kicked from the group chat"
    api.fail("sendMessage", 403, description=kicked, chat=club.chat)
    for moment in (FRIDAY - 8 * HOUR, FRIDAY - 10 * MINUTE, FRIDAY):
        await wait_until(bot, moment)
    assert (told(SEAT), tournaments(bot)) == ([], 0)


async def test_it_calls_when_it_is_added_back_just_in_time(friday, bot, club, told):
    club.chat.remove_bot()
    await bot.idle()
    await wait_until(bot, FRIDAY - 5 * MINUTE)
    club.chat.add_bot()
    await bot.idle()
    assert len(told(SEAT)) == 1


async def test_a_break_does_not_deal_after_the_bot_was_removed(bot, club, stine, john):
    await wait_until(
        bot, time_on(await plan(bot, club, stine, "in 1m", john, terms="games=2 race rounds=1"))
    )
    await club.play([john])
    await bot.idle()
    club.chat.remove_bot()
    await bot.idle()
    await wait_until(bot, bot.now() + MINUTE)
    assert len(bot.games()) == 1
    club.chat.add_bot()
    await bot.idle()
    await wait_until(bot, bot.now() + MINUTE)
    await say(bot, club, stine, "/resume")
    assert len(bot.games()) == 2


async def test_after_weeks_of_downtime_it_judges_the_night_that_is_on(friday, bot, club):
    await bot.restart(FRIDAY + 3 * WEEK + MINUTE - bot.now())
    await bot.idle()
    assert not showing(club, "🌙 Game night was skipped")
    assert time_on(*showing(club, "🌙 Nobody was in")) == FRIDAY + 4 * WEEK


@pytest.fixture
def pause_a_tournament(bot, club, stine):
    async def pause():
        await tap(bot, await say(bot, club, stine, "/tournament"), stine, "Deal")
        await say(bot, club, stine, "/pause")

    return pause


async def test_it_warns_a_paused_tournament_and_says_why_it_was_stopped(
    bot, club, stine, john, pause_a_tournament
):
    starts_at = time_on(await plan(bot, club, stine, "in 1h", john))
    await pause_a_tournament()
    await wait_until(bot, starts_at - 10 * MINUTE)
    assert (len(showing(club, WARNING)), tournaments(bot)) == (1, 1)
    await wait_until(bot, starts_at)
    assert (len(showing(club, WARNING)), len(showing(club, TOOK_OVER))) == (1, 1)
    assert tournaments(bot) == 2


async def test_a_late_warning_holds_for_2_minutes(bot, club, stine, john, pause_a_tournament):
    starts_at = time_on(await plan(bot, club, stine, "in 5m", john))
    await pause_a_tournament()
    for late, count in ((0, 1), (2 * MINUTE - 5, 1), (2 * MINUTE + 5, 2)):
        await wait_until(bot, starts_at + late)
        assert (len(showing(club, WARNING)), tournaments(bot)) == (1, count)


@pytest.mark.slow
async def test_the_501st_is_told_that_it_is_full(bot, club, stine, john, mia):
    card = await plan(bot, club, stine, "in 1h")
    starts_at = time_on(card)

    def fill(tx):
        group = addresses.find_chat(tx, club.chat.id)
        for number in range(499):
            fan = addresses.player_for(tx, 9000 + number, "Fan")
            schedule.answer(tx, group, starts_at, fan.id, True)

    bot.transact(fill)
    for _ in range(2):
        assert "You are in" in (await tap(bot, card, john, "I'm in")).text
    assert "all 500 seats are taken" in (await tap(bot, card, mia, "I'm in")).text
    await tap(bot, card, john, "Can't")
    assert "You are in" in (await tap(bot, card, mia, "I'm in")).text
    await wait_until(bot, starts_at)
    assert len(bot.query("SELECT * FROM seats")) == 500


@pytest.mark.parametrize(
    ("answer", "series"), [("Keep it", "Every Friday"), ("Yes, change it", "Every Saturday")]
)
async def test_another_weekly_schedule_replaces_the_series_only_if_the_admin_says_so(
    bot, club, stine, john, oslo, answer, series
):
    await plan(bot, club, stine, "fri 20:00", john)
    question = await say(bot, club, stine, "/night sat 19:00 games=4")
    assert "Replace this schedule? The new one: Every Saturday at 19:00" in question.text
    assert "1 player has signed up." in question.text
    assert bot.query("SELECT repeats FROM nights") == [("w4-2000",)]
    yes = question.buttons[0][0]
    assert "Only an admin" in (await tap(bot, question, john, answer)).text
    await tap(bot, question, stine, answer)
    assert series in cards(club)[-1].text
    assert ("4 games" in cards(club)[-1].text) == (answer != "Keep it")
    assert "out of date" in (await club.chat.tap(stine, question, yes)).text
