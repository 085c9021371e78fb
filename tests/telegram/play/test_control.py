import pytest

from tests.support.rigging import rig
from tests.support.table import labels, read_board


@pytest.mark.slow
async def test_a_pause_hides_the_cards_and_stops_the_clock(bot, club, john, mia, monkeypatch):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S")
    board = await club.deal(john, "6")
    assert "Only the host or an admin" in (await club.ask(mia, "/pause")).text
    board.tap(john, "2H")
    club.say(john, "/pause")
    assert read_board(await club.sees("Paused")) is None
    assert (await board.tap(mia, "2S")).text.startswith("⏱ The game is paused.")
    bot.skip(600)
    assert "Only the host or an admin" in (await club.press(mia, "🔒 Resume")).text
    club.say(john, "/resume")
    resumed = await club.board(1)
    assert (await resumed.tap(mia, "2S")).text.startswith("✅")
    assert bot.games()[0]["rounds"][0]["claims"][1]["response_ms"] is None


@pytest.mark.parametrize("phase", ["lobby", "round", "paused", "dealing"])
@pytest.mark.parametrize("who", ["host", "admin", "anonymous"])
async def test_stop_works_in_every_phase_but_not_for_a_bystander(
    bot, club, stine, john, mia, phase, who
):
    if phase == "lobby":
        await club.ask(john, "/newgame")
    else:
        await club.deal(john, "dealer")
    if phase == "paused":
        club.say(john, "/pause")
    if phase == "dealing":
        await club.play([john])
    club.say(mia, "/stop")
    await club.sees("Only the host or an admin")
    club.say(john if who == "host" else stine, "/stop", anonymous=who == "anonymous")
    await club.sees("This lobby closed" if phase == "lobby" else "stopped")
    assert [game["status"] for game in bot.games()] == ([] if phase == "lobby" else ["stopped"])


async def test_anyone_may_stop_a_game_idle_for_ten_minutes(bot, club, john, mia):
    await club.deal(john)
    bot.skip(600)
    club.say(mia, "/stop")
    await club.result()


async def test_a_game_nobody_answers_is_abandoned_after_a_day_with_its_scores(bot, club, john):
    taken = await club.take_all(john, await club.deal(john))
    await club.board(2)
    await bot.restart(downtime=23 * 3600)
    await bot.idle()
    assert bot.games()[0]["status"] == "running"
    bot.skip(3600)
    assert (await club.result()).text.startswith("Game over · abandoned · 1 round")
    (game,) = bot.games()
    assert (game["status"], game["players"][0]["score"]) == ("abandoned", taken)


@pytest.mark.parametrize(("played", "ranked"), [(5, False), (6, True)])
async def test_a_stopped_game_counts_once_past_halfway(bot, club, john, mia, played, ranked):
    await club.deal(john, "rounds=10")
    await club.play([john] + [mia] * (played - 1))
    club.say(john, "/stop")
    await club.result()
    (game,) = bot.games()
    assert (game["ranked"], len(game["rounds"])) == (ranked, played)


async def test_leaving_hands_the_game_on_and_keeps_a_claimers_score(bot, club, stine, john, mia):
    await club.deal(john, others=[stine, mia])
    await club.play([john])
    assert "Stine has left" in (await club.ask(stine, "/leave")).text
    assert "John has left" in (await club.ask(john, "/leave")).text
    assert "not in this game" in (await club.ask(john, "/leave")).text
    assert "Only the host" in (await club.ask(john, "/stop")).text
    club.say(mia, "/leave")
    await club.result()
    assert [player["name"] for player in bot.games()[0]["players"]] == ["John"]


async def test_score_lists_everyone(bot, club, stine, john):
    taken = await club.take_all(john, await club.deal(stine))
    scores = (await club.ask(stine, "/score")).text
    assert f"1. John: {taken}" in scores
    assert "2. Stine: 0" in scores


async def test_a_buried_board_moves_down_between_rounds(bot, api, club, stine, john):
    api.privacy = False
    old = await club.deal(stine)
    await bot.idle()
    for number in range(8):
        last = club.say(john, f"chatter {number}")
    await bot.idle()
    assert club.messages == [old.message], "never in mid-round"
    await club.take_all(stine, old)
    assert (await club.board(2)).message.id > last.id
    await api.until(lambda: old.message.deleted)


async def test_a_board_too_old_to_delete_loses_its_buttons(bot, api, club, stine):
    old = await club.deal(stine)
    api.fail("deleteMessage", 400, description="message can't be deleted")
    await club.ask(stine, "/board")
    await api.until(lambda: not old.message.buttons)


@pytest.mark.slow
async def test_commands_are_throttled_per_person_with_one_warning(bot, club, stine, john):
    for number in range(40):
        club.say(john, f"/nonsense{number}@{club.api.username}")
    await bot.idle()
    texts = [message.text for message in club.messages]
    assert len(texts) == 15 + 1
    (warning,) = [message for message in club.messages if "Too many commands" in message.text]
    assert labels(warning) == ["New game", "Help"]
    assert "/newgame" in (await club.ask(stine, "/help")).text
    bot.skip(5)
    assert "/newgame" in (await club.ask(john, "/help")).text


async def test_commands_for_other_bots_and_edited_ones_are_let_be(bot, api, club, stine):
    api.privacy = False
    club.say(stine, "/newgame@other_bot")
    club.say(stine, "/weather")
    club.chat.edit(club.say(stine, "hello"), "/newgame")
    await bot.idle()
    assert club.messages == []
    assert "Try /newgame" in (await club.ask(stine, f"/newgam@{api.username.upper()}")).text


@pytest.mark.slow
async def test_a_slow_admin_check_holds_up_no_claim_and_no_other_chat(
    bot, api, club, stine, john, private
):
    board = await club.deal(john)
    api.fail("getChatMember", delay=3)
    club.say(stine, "/stop")
    club.say(stine, "/newgame 12")
    await club.take_all(john, board)
    await private(john).ask(john, "/help")
    assert bot.games()[0]["status"] == "running"
    await club.sees("12 cards lie on the table")
    assert bot.games()[0]["status"] == "stopped", "/newgame did not overtake /stop"


async def test_an_admins_command_survives_a_restart_during_its_check(bot, api, club, stine, john):
    await club.deal(john)
    api.fail("getChatMember", delay=3)
    club.say(stine, "/stop")
    await api.until(lambda: bot.query("SELECT id FROM inbox"))
    await bot.restart()
    await club.result()


async def test_an_admin_check_that_fails_says_so(bot, api, club, stine, john):
    await club.deal(john)
    api.fail("getChatMember", 502, times=2)
    assert "did not tell me" in (await club.ask(stine, "/stop")).text


async def test_admins_are_known_even_where_only_their_list_may_be_asked(
    bot, api, club, stine, john, mia
):
    await club.deal(john)
    api.fail("getChatMember", 400, description="CHAT_ADMIN_REQUIRED", times=None)
    assert "Only the host or an admin" in (await club.ask(mia, "/stop")).text
    club.say(stine, "/stop")
    await club.result()


async def test_tapping_a_button_that_sends_cannot_flood_a_chat(bot, api, john, private):
    chat = private(john)
    welcome = await chat.ask(john, "/start")
    api.fail("sendMessage", 429, retry_after=100)
    for tap in [chat.chat.tap(john, welcome, "Learn") for _ in range(30)]:
        await tap
    await api.until(lambda: api.counts["sendMessage", 429])
    assert len(bot.query("SELECT id FROM outbox")) == 1


async def test_the_scores_tell_namesakes_apart(bot, api, club):
    one, other = api.user("Anna"), api.user("Anna")
    await club.deal(one, others=[other])
    assert "1. Anna №1: 0\n1. Anna №2: 0" in (await club.ask(one, "/score")).text
