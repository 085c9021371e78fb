import pytest

from edbot.service.nights import planning, schedule, starting
from edbot.service.tournaments import Terms
from edbot.store.models.telegram import Action
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox
from edbot.telegram.delivery.channel import move_group
from edbot.telegram.outbound import notices
from edbot.telegram.screens import Screen
from tests.support.bots import Bot
from tests.support.table import labels, read_board
from tests.support.talk import Talk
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
    wait_until,
)
from tests.telegram.tournaments.evenings import play, showing, take_round


@pytest.mark.slow
async def test_it_deals_by_itself_and_the_podium_offers_the_next(bot, club, stine, john, mia, oslo):
    await plan(bot, club, stine, "fri 20:00", john, mia)
    await wait_until(bot, FRIDAY - 5)
    assert not is_dealt(club)
    await wait_until(bot, FRIDAY)
    assert len(bot.query("SELECT * FROM seats")) == 2
    assert not cards(club)
    await play(bot, club, john, mia, rounds=1)
    (podium,) = showing(club, "Tournament over")
    assert time_on(podium) == FRIDAY + WEEK
    await tap(bot, podium, mia, "I'm in")
    assert "In (1): Mia" in (await say(bot, club, john, "/night")).text
    await wait_until(bot, FRIDAY + WEEK)
    assert tournaments(bot) == 2


@pytest.mark.slow
async def test_a_single_night_does_not_repeat(bot, club, stine, john):
    await wait_until(bot, time_on(await plan(bot, club, stine, "in 1m", john)))
    await play(bot, club, john, rounds=1)
    assert "I'm in" not in labels(*showing(club, "Tournament over"))
    assert not bot.query("SELECT * FROM nights")


@pytest.mark.slow
async def test_the_card_comes_down_again_8_hours_before(bot, club, stine, john, oslo):
    first = await plan(bot, club, stine, "fri 20:00", john)
    await wait_until(bot, FRIDAY - 8 * HOUR - 5)
    assert cards(club) == [first]
    await wait_until(bot, FRIDAY - 8 * HOUR)
    (card,) = cards(club)
    assert card is not first
    assert "John" in card.text


@pytest.mark.parametrize(("delay", "is_posted_again"), [("8h 59m", False), ("9h 1m", True)])
async def test_a_card_is_fresh_for_an_hour(bot, club, stine, delay, is_posted_again):
    first = await plan(bot, club, stine, f"in {delay}")
    await wait_until(bot, bot.now() + 2 * HOUR)
    assert (cards(club) != [first]) == is_posted_again


async def test_the_card_waits_out_quiet_hours(bot, club, stine, oslo):
    first = await plan(bot, club, stine, "fri noon")
    await wait_until(bot, FRIDAY - 12 * HOUR - 5)
    assert cards(club) == [first]
    await wait_until(bot, FRIDAY - 12 * HOUR)
    assert cards(club) != [first]


@pytest.mark.slow
async def test_two_empty_nights_pause_it(bot, club, stine, john, oslo):
    await plan(bot, club, stine, "daily 20:00")
    await wait_until(bot, FRIDAY - 2 * DAY)
    assert "Nobody was in" in club.messages[-1].text
    assert time_on(club.messages[-1]) == FRIDAY - DAY
    await wait_until(bot, FRIDAY - DAY)
    notice = club.messages[-1]
    assert "paused" in notice.text
    await wait_until(bot, FRIDAY + HOUR)
    assert club.messages[-1] is notice
    assert "Only an admin" in (await tap(bot, notice, john, "🔒 Resume")).text
    await tap(bot, notice, stine, "🔒 Resume")
    assert time_on(*cards(club)) == FRIDAY + DAY


@pytest.mark.slow
async def test_empty_nights_count_only_in_a_row(bot, club, stine, john, oslo):
    await plan(bot, club, stine, "daily 20:00")
    await wait_until(bot, FRIDAY - 2 * DAY)
    await tap(bot, club.messages[-1], john, "I'm in")
    await wait_until(bot, FRIDAY - DAY)
    await play(bot, club, john, rounds=1)
    await wait_until(bot, FRIDAY)
    assert time_on(club.messages[-1]) == FRIDAY + DAY


async def test_it_closes_an_undealt_lobby(bot, club, stine, john, mia):
    starts_at = time_on(await plan(bot, club, stine, "in 1m", john))
    lobby = await say(bot, club, mia, "/newgame")
    await wait_until(bot, starts_at)
    assert is_dealt(club)
    assert lobby.deleted or "closed" in lobby.text


@pytest.mark.slow
@pytest.mark.parametrize(("idle", "started"), [(2 * MINUTE - 5, 0), (2 * MINUTE + 5, 1)])
async def test_it_stops_a_game_that_is_idle_for_2_minutes(bot, club, stine, john, idle, started):
    starts_at = time_on(await plan(bot, club, stine, "in 5m", john))
    await wait_until(bot, starts_at - idle)
    await club.deal(stine)
    await wait_until(bot, starts_at)
    assert tournaments(bot) == started


@pytest.mark.slow
async def test_it_waits_for_a_game_in_play(bot, club, stine, john):
    card = await plan(bot, club, stine, "in 1m", john)
    await club.deal(stine, "rounds=1")
    await wait_until(bot, time_on(card))
    assert "as soon as the game in play has ended" in card.text
    await play(bot, club, stine, rounds=1)
    await wait_until(bot, bot.now() + 5)
    assert tournaments(bot) == 1


@pytest.mark.slow
async def test_after_10_minutes_it_says_why_it_could_not_start(bot, club, stine, john):
    starts_at = time_on(await plan(bot, club, stine, "in 1m", john))
    await club.deal(stine, "rounds=20")
    for late in (0, 100, 200, 300, 400, 500, 595):
        await take_round(bot, club, stine)
        await wait_until(bot, starts_at + late)
    assert not showing(club, "🌙 Game night could not start")
    await take_round(bot, club, stine)
    await wait_until(bot, starts_at + 605)
    assert "still in play" in showing(club, "🌙 Game night could not start")[0].text
    assert tournaments(bot) == 0


@pytest.mark.slow
@pytest.mark.parametrize(("late", "started"), [(15 * MINUTE - 5, 1), (15 * MINUTE, 0)])
async def test_after_downtime_it_starts_if_under_15_minutes_late(
    bot, club, stine, john, oslo, late, started
):
    await plan(bot, club, stine, "fri 20:00", john)
    await bot.restart(FRIDAY + late - bot.now())
    await bot.idle()
    assert tournaments(bot) == started
    assert ("was skipped" in club.messages[-1].text) != started
    assert bot.query("SELECT starts_at FROM nights") == [(FRIDAY + WEEK,)]


async def test_it_runs_in_the_topic_where_it_was_set(api, bot, stine, john):
    forum = api.group("Forum", admins=[stine], forum=True)
    games, chatter = (Talk(api, forum, forum.open_topic()) for _ in range(2))
    card = await plan(bot, games, stine, "in 1m")
    copy = await say(bot, chatter, john, "/night")
    await tap(bot, copy, john, "I'm in")
    assert "John" in card.text
    assert "John" in copy.text
    await wait_until(bot, time_on(card))
    assert is_dealt(games)
    assert not is_dealt(chatter)


async def plan_in_a_doomed_topic(api, bot, admin, when, *coming):
    """Returns General, and the time of the night."""
    forum = api.group("Forum", admins=[admin], forum=True)
    topic = forum.open_topic()
    starts_at = time_on(await plan(bot, Talk(api, forum, topic), admin, when, *coming))
    forum.delete_topic(topic)
    return Talk(api, forum), starts_at


async def test_it_moves_to_general_when_its_card_finds_the_topic_deleted(api, bot, stine, john):
    general, starts_at = await plan_in_a_doomed_topic(api, bot, stine, "in 10h")
    await wait_until(bot, starts_at - 8 * HOUR)
    (card,) = cards(general)
    await tap(bot, card, john, "I'm in")
    assert "In (1): John" in card.text
    await wait_until(bot, starts_at)
    assert is_dealt(general)


async def test_it_is_dealt_in_general_if_its_topic_was_deleted(api, bot, stine, john):
    general, starts_at = await plan_in_a_doomed_topic(api, bot, stine, "in 1m", john)
    await wait_until(bot, starts_at)
    assert is_dealt(general)


async def test_it_does_not_move_in_on_a_game_in_general(api, bot, stine, john):
    general, starts_at = await plan_in_a_doomed_topic(api, bot, stine, "in 1m", john)
    await say(bot, general, stine, "/newgame")
    await wait_until(bot, starts_at)
    assert not is_dealt(general)


@pytest.mark.slow
@pytest.mark.parametrize("new_first", [False, True])
async def test_it_follows_a_supergroup_upgrade(api, bot, stine, john, new_first):
    old = Talk(api, api.group("Den", admins=[stine]))
    starts_at = time_on(await plan(bot, old, stine, "in 5m", john))
    new = Talk(api, old.chat.migrate(new_first=new_first))
    bot.skip(5)
    bot.clock.run()
    await bot.idle()
    assert "John" in cards(new)[0].text
    await wait_until(bot, starts_at)
    assert is_dealt(new)


@pytest.mark.slow
async def test_a_night_set_before_the_upgrade_is_known_is_the_one_that_counts(
    api, bot, club, stine, john, mia
):
    old = Talk(api, api.group("Den", admins=[stine]))
    await plan(bot, old, stine, "in 5m", john)
    card = await plan(bot, club, stine, "in 9m", mia)
    bot.transact(lambda tx: move_group(tx, old.chat.id, club.chat.id))
    await bot.restart()
    await tap(bot, card, stine, "I'm in")
    assert "In (2): Mia, Stine" in card.text
    assert len(bot.query("SELECT * FROM nights")) == 1


async def test_a_failed_start_is_tried_again_after_a_minute(bot, club, stine, john, monkeypatch):
    bot.may_complain = True
    starts_at = time_on(await plan(bot, club, stine, "in 1m", john))
    with monkeypatch.context() as broken:
        broken.delattr("edbot.service.tournaments.start")
        await wait_until(bot, starts_at)
    await wait_until(bot, starts_at + 55)
    assert not is_dealt(club)
    await wait_until(bot, starts_at + 65)
    assert is_dealt(club)


async def test_it_starts_from_a_backup(api, edbot, sqlite_url, tmp_path, club, stine, john):
    bot, restored = await Bot(api, sqlite_url).start(), f"sqlite:///{tmp_path}/restored.db"
    try:
        starts_at = time_on(await plan(bot, club, stine, "in 1h", john))
        await bot.stop()
        assert (await edbot("backup", "b.gz", database_url=sqlite_url))[0] == 0
        assert (await edbot("restore", "b.gz", database_url=restored))[0] == 0
        bot = await Bot(api, restored, bot.clock).start()
        await wait_until(bot, starts_at)
        assert is_dealt(club)
    finally:
        await bot.stop()


def crowd_out(tx, chat):
    for number in range(25):
        outbox.post(tx, chat, Action.SEND, Screen(str(number)).stored())


async def test_a_flood_of_answers_does_not_push_out_the_card(bot, club):
    def plan_in_a_flood(tx):
        chat = addresses.chat_for(tx, club.chat.id, is_group=True)
        planning.ask_for_delay(tx, addresses.venue_for(tx, chat, 0), Terms(), HOUR, tx.now)
        crowd_out(tx, chat)

    bot.transact(plan_in_a_flood)
    await bot.idle()
    assert len(cards(club)) == 1


async def test_a_flood_of_answers_does_not_push_out_an_edit_of_the_card(bot, club, stine):
    card = await plan(bot, club, stine, "in 1h")

    def answer_in_a_flood(tx):
        chat = addresses.find_chat(tx, club.chat.id)
        schedule.answer(tx, chat, time_on(card), addresses.player_for(tx, 77, "Ada").id, True)
        crowd_out(tx, chat)

    bot.transact(answer_in_a_flood)
    await bot.idle()
    assert "In (1): Ada" in card.text


async def test_a_flood_of_answers_does_not_push_out_why_there_was_no_night(bot, club):
    def miss_in_a_flood(tx):
        chat = addresses.chat_for(tx, club.chat.id, is_group=True)
        tx.now -= 2 * HOUR
        planning.ask_for_delay(tx, addresses.venue_for(tx, chat, 0), Terms(), HOUR, tx.now)
        tx.now += 2 * HOUR
        for job in (starting.JOB, notices.JOB):
            job.turn(tx)
        crowd_out(tx, chat)

    bot.transact(miss_in_a_flood)
    await bot.idle()
    assert showing(club, "🌙 Game night was skipped")


async def test_a_line_opens_the_night_and_invites_nobody_once_it_is_over(bot, club, stine, john):
    card = await plan(bot, club, stine, "in 1h", john)
    chatter = club.say(john, "See you there")
    await wait_until(bot, time_on(card))
    line, board = (message for message in club.messages if message.id > chatter.id)
    assert line.text.startswith("🌙 Game night has begun. Anyone can play")
    assert not cards(club)
    await bot.restart()
    await club.take_all(john, read_board(board))
    await bot.idle()
    assert line.text == "🌙 Game night is over."
    assert bot.query("SELECT id FROM boards WHERE run_id IS NULL") == []
