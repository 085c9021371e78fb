from datetime import UTC, date, datetime
from urllib.parse import unquote

import pytest

from edbot.service.play.contests import daily
from edbot.service.standings import daily_results
from edbot.store.models.games import Seat
from edbot.store.models.standings import DailyResult
from tests.support.erasure import be_forgotten
from tests.telegram.duels.duelling import start_of

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def morning(bot):
    """06:00 UTC."""
    bot.skip(DAY - bot.now() % DAY + 6 * 3600)


@pytest.fixture
def play(bot, private):
    async def play(user, misses=0):
        chat = private(user)
        offer = await chat.ask(user, "/daily")
        await chat.press(user, "Deal")
        tables = []
        for number in range(1, 11):
            board = await chat.board(number)
            await bot.idle()
            bot.skip(1)  # or it would be faster than people can be
            tables.append((board.flip, *board.buttons))
            if number <= misses:
                await board.tap(user, board.wrong[0])
            else:
                await chat.take_all(user, board)
        await chat.api.until(lambda: "Streak" in offer.text)
        return tables, offer

    return play


@pytest.mark.slow
async def test_everyone_gets_the_same_ten_rounds_once_and_a_result_without_spoilers(
    bot, stine, john, play, private
):
    hers, _ = await play(stine)
    his, result = await play(john, misses=2)
    assert hers == his
    assert "❌❌" + "✅" * 8 in result.text
    assert not set(result.text) & set("♥♦♣♠")
    assert result.text in unquote(result.buttons[0][0].url)
    assert (await private(john).ask(john, "/daily")).text == result.text
    (game,) = bot.games()
    assert (game["kind"], game["chat_id"], len(game["rounds"])) == ("daily", None, 10)


@pytest.mark.slow
async def test_each_day_has_a_new_deal_and_a_missed_day_ends_the_streak(bot, stine, play):
    first, result = await play(stine)
    assert "Streak: 1 day" in result.text
    bot.skip(DAY)
    second, result = await play(stine)
    assert "Streak: 2 days" in result.text
    assert first != second
    bot.skip(2 * DAY)
    assert "Streak: 1 day" in (await play(stine))[1].text
    statuses = ["finished", "finished", "running"]
    await bot.api.until(lambda: [game["status"] for game in bot.games()] == statuses)


@pytest.mark.slow
async def test_a_group_sees_the_table_of_those_who_play_there(bot, club, stine, john, mia, play):
    assert "No results here yet" in (await club.ask(stine, "/daily")).text
    assert (await club.press(john, "Play")).url.endswith("?start=daily")
    await play(john)
    await play(stine, misses=9)
    await play(mia)
    await club.press(stine, "Refresh")
    table = await club.sees("1. John")
    assert "2. Stine" in table.text
    assert "Mia" not in table.text


@pytest.mark.slow
async def test_the_reminder_is_opt_in_and_comes_once_at_the_players_own_hour(
    bot, stine, john, mia, private, play
):
    await private(mia).ask(mia, "/start")
    for user in (stine, john):
        await private(user).ask(user, "/settings Tokyo")
        assert "17:00 (Asia/Tokyo)" in (await private(user).ask(user, "/remind 5 PM")).text
    await play(john)
    bot.skip(2 * 3600)
    await private(stine).sees("is waiting for you")
    await bot.idle()
    reminded = [u for u in (stine, john, mia) for m in private(u).messages if "waiting" in m.text]
    assert reminded == [stine]
    upcoming = {at for (at,) in bot.query("SELECT remind_at FROM chats") if at}
    assert [datetime.fromtimestamp(at, UTC).hour for at in upcoming] == [8]

    await private(stine).press(stine, "Change reminder")
    assert "is off" in (await private(stine).press(stine, "No reminder")).text
    assert "0 to 23" in (await private(stine).ask(stine, "/remind 25")).text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "words"),
    [("/history", "daily game"), ("/stats", "Games: 1 "), ("/chart", "Your response time")],
)
async def test_records_have_todays_result_at_once(stine, private, play, command, words):
    await play(stine)
    assert words in (await private(stine).ask(stine, command)).text


@pytest.mark.slow
@pytest.mark.parametrize(("others", "words"), [(99, "1st of 100 "), (100, "Top 1% of 101 ")])
async def test_above_100_players_a_place_becomes_a_share(bot, stine, play, others, words):
    def fill(tx):
        tx.insert(DailyResult(day=daily.today(tx), cards=0, total_ms=1, players=others))

    bot.transact(fill)
    assert words in (await play(stine))[1].text


@pytest.mark.slow
async def test_daily_under_a_shared_result_tells_how_it_gets_on_the_table(
    bot, club, stine, john, play
):
    _, result = await play(john)
    shared = club.say(john, result.text)
    answer = await club.ask(stine, "/daily")
    assert "Nobody here has played" not in answer.text
    assert "Refresh" in answer.text
    chatter = club.say(john, "Morning")
    assert "John" not in (await club.ask(stine, "/daily", reply_to=chatter)).text
    assert "1. John" in (await club.ask(stine, "/daily", reply_to=shared)).text


@pytest.mark.slow
async def test_the_others_places_stand_when_a_player_is_forgotten(
    bot, club, stine, john, mia, private, play
):
    for misses, user in enumerate((john, mia, stine)):
        await play(user, misses)
        await club.ask(user, "/daily")
    await be_forgotten(bot, private(john), john)
    table = (await club.ask(stine, "/daily")).text
    assert ["1. Former player" in table, "2. Mia" in table, "3. Stine" in table] == [True] * 3
    bot.skip(2 * DAY)
    await bot.idle()
    places = [(p["name"], p["place"]) for p in bot.games()[0]["players"]]
    assert places == [(None, 1), ("Mia", 2), ("Stine", 3)]
    assert len(bot.query("SELECT * FROM members")) == 2, "where he played is not kept for longer"


@pytest.mark.slow
async def test_an_excluded_player_stays_off_the_table_when_forgotten(
    bot, club, stine, john, private, play
):
    await play(john)
    asked = club.say(john, "/daily")
    await club.sees("1. John")
    await club.ask(stine, "/exclude", reply_to=asked)
    assert "John" not in (await club.ask(stine, "/daily")).text
    await be_forgotten(bot, private(john), john)
    assert "Former player" not in (await club.ask(stine, "/daily")).text


@pytest.mark.slow
async def test_the_result_tells_the_place_the_best_streak_and_the_next_deal(bot, stine, john, play):
    assert "First to finish today" in (await play(john, misses=9))[1].text
    _, result = await play(stine)
    assert "1st of 2 players today" in result.text
    assert "Streak: 1 day · best: 1" in result.text
    assert "Next deal in 18 hours" in result.text
    assert 'format="r"' in result.html
    assert "John" not in result.text


async def test_a_forwarded_result_keeps_its_buttons(club, stine, play):
    _, result = await play(stine)
    assert club.chat.forward(stine, result).buttons == result.buttons != []


@pytest.mark.slow
async def test_the_result_offers_to_play_a_friend_on_a_new_deal(private, stine, play):
    tables, result = await play(stine)
    offer = await private(stine).ask(stine, start_of(result, "Play a friend"))
    assert "Duel: you play first" in offer.text
    await private(stine).press(stine, "Deal")
    board = await private(stine).board(1)
    assert (board.flip, *board.buttons) != tables[0]


async def test_a_place_among_100_000_is_read_from_a_few_rows_that_last_two_days(bot):
    def share(tx, cards, ms, day=date(2026, 1, 1)):
        return daily_results.share_of(tx.session, day, Seat(cards=cards, total_ms=ms))

    def fill(tx):
        for cards, ms, players in ((12, 20_000, 9_999), (12, 31_000, 40_001), (9, 9_000, 50_000)):
            tx.insert(DailyResult(day=date(2026, 1, 1), cards=cards, total_ms=ms, players=players))
        assert share(tx, 12, 20_400) == (1, 100_000)
        assert share(tx, 12, 31_400) == (10, 100_000)
        assert share(tx, 12, None) == (1, 100_000)
        assert share(tx, 9, 9_000) == (51, 100_000)
        daily_results.forget_before(tx.session, date(2026, 1, 2))
        assert share(tx, 9, 9_000)
        daily_results.forget_before(tx.session, date(2026, 1, 3))
        assert share(tx, 9, 9_000) is None

    bot.transact(fill)


@pytest.mark.slow
async def test_its_badges_come_as_the_attempt_ends_and_only_once(bot, stine, private, play):
    _, result = await play(stine)
    assert "New badges: Steady hand, Nimble, Daily bread" in result.text
    shown = await private(stine).ask(stine, "/badges")
    assert "✅ Daily bread" in shown.text
    assert "play 5 games · 1/5" in shown.text
    bot.skip(DAY)
    await bot.idle()
    assert "play 5 games · 1/5" in (await private(stine).ask(stine, "/badges")).text
    assert "Daily bread" not in (await play(stine))[1].text
    bot.skip(DAY)
    assert "New badge: Habit" in (await play(stine))[1].text


@pytest.fixture
def reminders(bot, private, stine):
    async def after(days):
        for _ in range(days):
            bot.skip(DAY)
            await bot.idle()
        return [m for m in private(stine).messages if "is waiting for you" in m.text]

    return after


@pytest.mark.slow
async def test_a_reminder_at_this_time_names_the_streak_and_stops_after_three_ignored(
    bot, stine, private, play, reminders
):
    _, result = await play(stine)
    (button,) = result.buttons[1]
    assert button.text == "Remind me at this time tomorrow"
    await private(stine).ask(stine, "/start " + button.url.split("=")[1])
    await private(stine).ask(stine, "/settings Oslo")
    bot.skip(DAY - 5)
    await bot.idle()
    assert await reminders(0) == []
    bot.skip(5)
    await bot.idle()
    first, second, third = await reminders(4)
    assert "streak of 1 day" in first.text
    assert "streak" not in second.text
    assert ["last reminder" in m.text for m in (second, third)] == [False, True]
    assert "is off" in (await private(stine).ask(stine, "/remind")).text


@pytest.mark.slow
async def test_playing_starts_the_count_of_ignored_reminders_again(stine, private, play, reminders):
    await private(stine).ask(stine, "/start tomorrow")
    assert [m.silent for m in await reminders(3)] == [True] * 3
    await play(stine)
    assert len(await reminders(5)) == 6


@pytest.mark.slow
async def test_a_reminder_at_an_hour_has_its_sound_at_night_and_goes_on_until_it_is_stopped(
    stine, private, reminders
):
    await private(stine).ask(stine, "/settings zone UTC")
    await private(stine).ask(stine, "/remind 5")
    assert [m.silent for m in await reminders(5)] == [False] * 5
    assert "is off" in (await private(stine).press(stine, "🔕 Stop reminders")).text
    assert len(await reminders(2)) == 4  # the last one has become the picker
