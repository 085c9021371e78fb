"""Faults that users of other game bots report."""

import asyncio
import signal
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from edbot.service.play import live
from edbot.telegram.features.lobby import views as lobby_views
from tests.support.rigging import rig
from tests.support.table import read_board
from tests.support.talk import Talk

ONE_KING = "AS 3H 5S 7D 9C KD 4S"


def scores(bot):
    return {player["name"]: player["score"] for player in bot.games()[-1]["players"]}


async def tied_round(club, user):
    """Play on until a board has several right cards. Jokers make that quick."""
    board, taken = await club.deal(user, "12 jokers reshuffle"), 0
    while len(board.right) < 2:
        taken += await club.take_all(user, board)
        board = await club.board(board.round + 1)
    return board, taken


@pytest.mark.parametrize("second_card", ["while down", "afterwards", "never"])
async def test_a_kill_between_tied_cards_loses_nothing(
    api, spawn, database_url, club, stine, john, second_card
):
    bot = await spawn(database_url)
    board, taken = await tied_round(club, stine)
    await board.tap(stine, board.right[0])
    await bot.stop(signal.SIGKILL)
    taps = [board.tap(john, code) for code in board.right[1:] if second_card == "while down"]
    await bot.start()
    taps += [board.tap(john, code) for code in board.right[1:] if second_card == "afterwards"]
    assert [(await tap).text[0] for tap in taps] == ["✅"] * len(taps)
    await club.board(board.round + 1)
    assert scores(bot) == {"Stine": taken + 1} | ({"John": len(taps)} if taps else {})
    rounds = bot.games()[0]["rounds"]
    assert len(rounds) == board.round + 1, "the timer fired once"
    assert all(claim["response_ms"] is None for claim in rounds[-2]["claims"][1:])


async def test_a_suspended_bot_does_not_use_up_a_round(api, spawn, sqlite_url, club, stine, john):
    bot = await spawn(sqlite_url)
    board, _ = await tied_round(club, stine)
    await board.tap(stine, board.right[0])
    bot.freeze()
    await asyncio.sleep(5)
    bot.thaw()
    await asyncio.sleep(0.7)
    assert (await board.tap(john, board.right[1])).text.startswith("✅")


async def test_long_downtime_never_uses_up_a_round(bot, club, stine, john, monkeypatch):
    rig(monkeypatch, "AH 2H 2S 7D 9C KD 4S")
    board = await club.deal(stine, "6")
    await board.tap(stine, "2H")
    await bot.stop()
    waiting = board.tap(john, "2S")
    await bot.restart(downtime=120)
    assert (await waiting).text.startswith("✅")


async def test_a_button_scores_even_if_we_never_heard_that_its_board_was_sent(
    bot, api, club, stine
):
    first = await club.deal(stine)
    await bot.idle()
    api.fail("editMessageText", 429, retry_after=60, applied=True)
    await club.take_all(stine, first)
    await club.take_all(stine, await club.board(2))
    assert {claim["response_ms"] for claim in bot.games()[0]["rounds"][1]["claims"]} == {None}


@contextmanager
def commits_failing(bot):
    """The database's own error for a full disk, raised where it would be: at the commit."""
    failures = []
    dbapi = bot.database.engine.dialect.dbapi

    def fail(_connection):
        error = dbapi.OperationalError("database or disk is full")
        error.sqlite_errorcode = 13
        failures.append(error)
        raise error

    event.listen(bot.database.engine, "commit", fail)
    try:
        yield failures
    finally:
        event.remove(bot.database.engine, "commit", fail)


@pytest.mark.slow
async def test_a_failed_commit_gives_no_toast_and_the_taps_are_tried_again_in_order(
    bot, api, club, stine, john, monkeypatch
):
    bot.may_complain = True
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6")
    await bot.idle()
    with commits_failing(bot):
        first, second = board.tap(john, "KD"), board.tap(stine, "KD")
        await api.until(lambda: second.update.deliveries >= 3)
        assert first.answers == second.answers == []
    assert [(await tap).text[0] for tap in (first, second)] == ["✅", "⏱"]
    await club.board(2)
    assert scores(bot) == {"John": 1, "Stine": 0}


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault",
    [{"status": 429}, {"status": 502, "times": 2}, {"drop": True}, {"drop": True, "applied": True}],
    ids=["429", "5xx", "cut", "cut after landing"],
)
async def test_when_an_edit_fails_the_point_stands_and_the_board_catches_up(
    bot, api, club, stine, fault
):
    board = await club.deal(stine)
    await bot.idle()
    api.fail("editMessageText", **fault)
    taken = await club.take_all(stine, board)
    bot.clock.run()
    await club.board(2)
    await bot.idle()
    assert (scores(bot), club.messages) == ({"Stine": taken}, [board.message])


@pytest.mark.slow
async def test_an_edit_that_hangs_times_out_and_holds_up_no_other_chat(
    bot, api, club, stine, john, private, monkeypatch
):
    monkeypatch.setattr("edbot.telegram.client._CALL_SECONDS", 2.0)
    board = await club.deal(stine)
    await bot.idle()
    api.fail("editMessageText", 504, delay=5, chat=club.chat)
    await club.take_all(stine, board)
    await private(john).ask(john, "/help")
    assert read_board(board.message).round == 1
    bot.clock.run()
    await club.board(2)


async def test_a_toast_is_tried_again(bot, api, club, stine):
    board = await club.deal(stine)
    api.fail("answerCallbackQuery", 502, times=2)
    await club.take_all(stine, board)


@pytest.mark.parametrize("when", ["in its handler", "at the flush"])
async def test_an_update_that_always_raises_is_skipped_and_blocks_nobody(
    bot, api, club, stine, john, monkeypatch, caplog, when
):
    bot.may_complain = True
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6")
    await bot.idle()
    grab = live.grab

    def poisoned(tx, run, player_id, *claim):
        ruling = grab(tx, run, player_id, *claim)
        if player_id != run.game.host_id:
            if when == "in its handler":
                raise ZeroDivisionError
            run.version = None
        return ruling

    monkeypatch.setattr(live, "grab", poisoned)
    api.updates.push("callback_query", {"id": "1", "from": "nonsense"}, "lane")
    bad, good = board.tap(john, "KD"), board.tap(stine, "KD")
    assert "did not count" in (await bad).text
    assert (await good).text.startswith("✅")
    await bot.idle()
    assert scores(bot) == {"Stine": 1}
    assert caplog.text.count("Skipped update") == 2


async def test_a_board_that_cannot_be_drawn_blocks_no_other_chat(
    bot, club, stine, private, monkeypatch, caplog
):
    bot.may_complain = True
    monkeypatch.setattr(lobby_views, "lobby", lambda *_: 1 / 0)
    club.say(stine, "/newgame")
    await private(stine).ask(stine, "/help")
    await bot.idle()
    assert "Cannot draw" in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("new_first", [False, True])
async def test_game_history_and_settings_follow_a_group_that_becomes_a_supergroup(
    bot, api, club, stine, new_first
):
    await club.ask(stine, "/settings 6 rounds=1")
    await club.deal(stine)
    await club.play([stine])
    await club.result()
    old = await club.deal(stine, "rounds=2")
    await bot.idle()
    club.chat.migrate(new_first=new_first)
    await api.until(lambda: not api.updates.pending)
    bot.skip(1)
    moved = await club.board(1)
    assert moved.buttons.keys() == old.buttons.keys()
    await club.take_all(stine, old)
    await club.play([stine], first=2)
    await club.result()
    await bot.idle()
    assert len(club.messages) == 1, "one board, and no second hello"
    assert [game["chat_id"] for game in bot.games()] == [club.chat.id] * 2
    assert "6 cards lie on the table" in (await club.ask(stine, "/newgame")).text


async def test_a_move_that_we_only_learn_of_by_writing_is_followed(bot, api, club, stine):
    await club.deal(stine)
    await bot.stop()
    club.say(stine, "/score")
    known = set(api.updates.pending)
    club.chat.migrate()
    for missed in [update for id, update in api.updates.pending.items() if id not in known]:
        api.updates.forget(missed)
    await bot.start()
    await club.board(1)
    await club.sees("Scores")


@pytest.mark.slow
async def test_a_result_with_two_hundred_odd_names_is_sent_and_they_stay_text(bot, api, club):
    odd = ["a_b", "<b>", "&amp; *x*", "\ue0001:9\ue001", "مريم", "'; DROP TABLE players; --"]
    crowd = [api.user(name) for name in odd] + [api.user("🎉" * 64) for _ in range(194)]
    board = await club.deal(crowd[0], "rounds=1 party")
    for tap in [board.tap(user, board.right[0]) for user in crowd]:
        await tap
    bot.skip(3)
    assert "2. <b>: 1" in (await club.result()).text
    await club.press(crowd[0], "Full result")
    result = await club.sees("DROP TABLE")
    for name in ["a_b", "<b>", "&amp; *x*", "1:9", "مريم", "'; DROP TABLE", "🎉" * 20]:
        assert name in result.text
    assert "170 more players" in result.text
    assert len(bot.games()[0]["players"]) == 200


async def test_a_deleted_board_is_posted_again(bot, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    club.chat.delete(board.message)
    await club.take_all(stine, board)
    assert (await club.board(2)).message is not board.message


@pytest.mark.parametrize("way_back", ["by itself", "/board", "/resume"])
@pytest.mark.parametrize("trouble", ["mute_bot", "remove_bot"])
async def test_a_silenced_bot_stops_trying_and_the_game_goes_on_later(
    bot, api, club, stine, john, trouble, way_back
):
    board = await club.deal(stine)
    await bot.idle()
    club.chat.delete(board.message)
    taps = [board.tap(stine, code) for code in board.right]
    getattr(club.chat, trouble)()
    await taps[-1]
    await bot.idle()
    assert 1 <= sum(call.status in (400, 403) for call in api.calls) <= 3
    if way_back == "by itself":
        club.chat.unmute_bot()
    else:
        club.chat.bot_status = "member"
        club.say(john, way_back)
    await club.take_all(stine, await club.board(2))


async def test_a_closed_topic_silences_only_itself(bot, api, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    closed, other = Talk(api, forum, 11), Talk(api, forum, 22)
    closed.say(stine, "/newgame")
    forum.close_topic(11)
    await other.deal(stine)
    await bot.idle()
    forum.open_topic(11)
    assert "Playing: Stine" in (await closed.ask(stine, "/newgame")).text


@pytest.mark.parametrize("nudge", ["a tap", "a command"])
async def test_a_result_that_was_refused_comes_at_the_next_sign_of_life(
    bot, api, club, stine, nudge
):
    board = await club.deal(stine, "rounds=1")
    await bot.idle()
    api.fail("editMessageText", 400, description="have no write access to the chat")
    await club.take_all(stine, board)
    await bot.idle()
    assert read_board(board.message)
    if nudge == "a tap":
        board.tap(stine, board.right[0])
    else:
        club.say(stine, "/help")
    await club.result()


@pytest.mark.slow
async def test_a_group_that_becomes_a_supergroup_is_not_greeted_as_a_stranger(
    bot, api, club, stine
):
    await club.deal(stine)
    await bot.stop()
    club.chat.migrate(new_first=True)
    held_back = [update for update in api.updates.pending.values() if "migrate" in repr(update)]
    for update in held_back:
        api.updates.forget(update)
    await bot.start()
    await api.until(lambda: bot.query("SELECT id FROM outbox"))
    await Talk(api, api.private(stine)).ask(stine, "/help")
    for update in held_back:
        api.updates.repeat(update)
    bot.clock.run()
    await club.board(1)
    await bot.idle()
    assert len(club.messages) == 1
