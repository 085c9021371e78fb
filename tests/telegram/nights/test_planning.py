import pytest

from tests.support.table import labels
from tests.telegram.nights.fridays import (
    DAY,
    FRIDAY,
    HOUR,
    cards,
    change,
    choose,
    plan,
    say,
    tap,
    time_on,
    tournaments,
    turn_off,
    wait_until,
)

NIGHTS = "SELECT starts_at, repeats, games, options FROM nights"


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def test_the_card_tells_the_time_and_the_terms(bot, club, stine, oslo):
    card = await plan(bot, club, stine, "Fridays 8pm", terms="games=3")
    assert time_on(card) == FRIDAY
    assert "Every Friday at 20:00 (Europe/Oslo)\n3 games · Big group" in card.text
    assert labels(card) == ["I'm in", "Can't", "🔒 Change"]


async def test_only_an_admin_plans_but_anyone_may_look(bot, club, stine, john, oslo):
    first = await plan(bot, club, stine, "fri 20:00")
    for words in ("sat 20:00", "off"):
        assert "Only an admin" in (await say(bot, club, john, f"/night {words}")).text
    assert "Only an admin" in (await tap(bot, first, john, "🔒 Change")).text
    again = await say(bot, club, john, "/night")
    assert cards(club) == [again] != [first]
    assert time_on(again) == FRIDAY


async def test_it_is_set_up_by_buttons_alone(bot, club, stine, john):
    screen = await say(bot, club, stine, "/night")
    assert "Only an admin" in (await tap(bot, screen, john, "Fri")).text
    for label in ("Fri", "20:00", "Copenhagen"):
        assert len(labels(screen)) <= 12
        await tap(bot, screen, stine, label)
    assert cards(club) == [screen]
    assert time_on(screen) == FRIDAY


async def test_a_missing_zone_is_asked_for_first(bot, club, stine):
    question = await plan(bot, club, stine, "fri 20:00", terms="games=2")
    assert "time zone" in question.text
    assert not bot.query(NIGHTS)
    card = await say(bot, club, stine, "Europe/Oslo", reply_to=question)
    assert time_on(card) == FRIDAY
    assert "2 games" in card.text


@pytest.mark.parametrize(("later", "planned"), [(HOUR - 5, 1), (HOUR + 5, 0)])
async def test_the_question_of_the_zone_is_open_for_an_hour(bot, club, stine, later, planned):
    question = await plan(bot, club, stine, "fri 20:00")
    bot.skip(later)
    await tap(bot, question, stine, "Copenhagen")
    assert len(cards(club)) == planned


async def test_a_time_that_has_passed_in_the_chosen_zone_plans_nothing(bot, club, stine):
    question = await plan(bot, club, stine, "today 18:00")
    await tap(bot, question, stine, "Tokyo")
    assert "18:00 has passed already" in club.messages[-1].text
    assert "Asia/Tokyo" in question.text
    assert not bot.query(NIGHTS)


async def test_a_delay_needs_no_zone(bot, club, stine):
    assert time_on(await plan(bot, club, stine, "in 2h")) == pytest.approx(
        bot.now() + 2 * HOUR, abs=2
    )


async def test_what_is_ambiguous_gets_a_question_that_keeps_the_terms(bot, club, stine, oslo):
    question = await plan(bot, club, stine, "fri 8", terms="games=2")
    assert labels(question) == ["Every Friday at 08:00", "Every Friday at 20:00"]
    assert not bot.query(NIGHTS)
    await tap(bot, question, stine, "Every Friday at 20:00")
    assert time_on(question) == FRIDAY
    assert "2 games" in question.text


async def test_the_day_after_tomorrow_and_the_night_that_follows_it(bot, club, stine, oslo):
    assert time_on(await plan(bot, club, stine, "day after tomorrow 8pm")) == FRIDAY
    question = await plan(bot, club, stine, "the day after tomorrow at midnight")
    assert labels(question) == ["The day after tomorrow at 00:00", "In 3 days at 00:00"]
    await tap(bot, question, stine, "In 3 days at 00:00")
    assert time_on(question) == FRIDAY + 4 * HOUR


async def test_a_reading_that_has_passed_is_not_asked_about(bot, club, stine, oslo):
    assert time_on(await plan(bot, club, stine, "today at 8")) == FRIDAY - 2 * DAY


async def test_an_older_question_lapses(bot, club, stine, oslo):
    older = await plan(bot, club, stine, "fri 8")
    await plan(bot, club, stine, "sat 8")
    assert "out of date" in (await tap(bot, older, stine, "Every Friday at 20:00")).text


BAD = {
    "fri 25:00": "“25:00” as a time",
    "someday": "“someday” does not say when",
    "30m": "Did you mean “in 30m”?",
    "today 09:00": "09:00 has passed already",
    "every tomorrow 20:00": "“every tomorrow” won't do",
    "sat 20:00 games=11": "from 1 to 10 games",
    "sat 20:00 jokrs": "Did you mean “jokers”?",
    "in 59s": "from 1 minute to 30 days",
    "in 30d 1m": "from 1 minute to 30 days",
}


@pytest.mark.slow
async def test_bad_input_names_the_cause_and_changes_no_schedule(bot, club, stine, john, oslo):
    card = await plan(bot, club, stine, "fri 20:00", john)
    before = bot.query(NIGHTS), card.text
    for words, cause in BAD.items():
        bot.skip(60)
        assert cause in (await say(bot, club, stine, f"/night {words}")).text
    assert (bot.query(NIGHTS), card.text) == before
    await choose(bot, await plan(bot, club, stine, "in 30d"), stine, "End the series")
    assert time_on(*cards(club)) == pytest.approx(bot.now() + 30 * DAY, abs=2)


@pytest.mark.slow
async def test_off_ends_it(bot, club, stine, john, oslo):
    card = await plan(bot, club, stine, "fri 20:00", john)
    late = card.buttons[0][0]
    assert "is off" in (await turn_off(bot, club, stine)).text
    assert not cards(club)
    assert "called off" in (await tap(bot, card, john, late)).text
    await wait_until(bot, FRIDAY)
    assert tournaments(bot) == 0


@pytest.mark.slow
async def test_it_is_turned_off_by_buttons(bot, club, stine, oslo):
    await plan(bot, club, stine, "this fri 20:00")
    await change(bot, club, stine, "Turn it off", "Yes, end it")
    assert not bot.query(NIGHTS)


@pytest.mark.slow
async def test_answers_outlast_new_terms_but_not_a_new_time(bot, club, stine, john, oslo):
    await plan(bot, club, stine, "fri 20:00", john)
    assert "John" in (await plan(bot, club, stine, "fri 20:00", terms="games=2")).text
    moved = await plan(bot, club, stine, "sat 20:00")
    await tap(bot, moved, stine, "Yes, change it")
    assert "Nobody is in yet.\nWere in before the move, and have yet to confirm: John" in moved.text
    assert len(cards(club)) == 1


@pytest.mark.slow
async def test_the_hour_follows_a_change_of_zone(bot, club, stine, john, oslo):
    card = await plan(bot, club, stine, "fri 20:00", john)
    await say(bot, club, stine, "/settings Europe/London")
    assert time_on(card) == FRIDAY + HOUR
    assert "John" in card.text


async def test_the_weekly_recap_is_on_while_there_is_a_night(bot, club, stine, oslo):
    recaps = "SELECT id FROM chats WHERE recap_at IS NOT NULL"
    await plan(bot, club, stine, "fri 20:00")
    assert bot.query(recaps)
    await turn_off(bot, club, stine)
    assert not bot.query(recaps)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("22 Jan 20:00 games=2", "“22 Jan”"),
        ("games=2 every other friday 8pm", "other"),
        ("Friday from 7pm to 9 2 games", "“Friday from 7pm to 9"),
    ],
)
async def test_what_is_not_read_is_named_and_asked_by_buttons(bot, club, stine, oslo, typed, named):
    question = await say(bot, club, stine, f"/night {typed}")
    assert named in question.text
    assert not bot.query(NIGHTS)
    for label in ("Fri", "20:00"):
        await tap(bot, question, stine, label)
    assert time_on(question) == FRIDAY
    assert "2 games ·" in question.text
