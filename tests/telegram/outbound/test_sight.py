"""Boards and results are where people look, though privacy mode hides their chatter."""

import pytest

from tests.support.talk import Talk


@pytest.fixture
def hall(api, stine):
    return Talk(api, api.group("Hall", admins=[stine], supergroup=True))


@pytest.fixture
def topics(api, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    return [Talk(api, forum, forum.open_topic()) for _ in range(2)]


def chatter(talk, user, messages):
    for _ in range(messages):
        assert talk.say(user, "blah").update is None


@pytest.mark.parametrize(("unseen", "moves"), [(1, False), (2, True)])
async def test_a_pause_moves_down_once_the_ids_show_three_messages_below(
    bot, hall, stine, john, unseen, moves
):
    board = await hall.deal(stine)
    await bot.idle()
    chatter(hall, john, unseen)
    hall.say(stine, "/pause")
    paused = await hall.sees("Paused")
    await bot.idle()
    assert (paused is not board.message, hall.messages) == (moves, [paused])


async def test_in_a_basic_group_a_pause_always_moves_but_its_button_does_not(bot, club, stine):
    await club.deal(stine)
    await bot.idle()
    paused = await club.ask(stine, "/pause")
    await club.press(stine, "🔒 Resume")
    await bot.idle()
    assert (await club.board(1)).message is paused


@pytest.mark.parametrize(("unseen", "moves"), [(5, False), (6, True)])
async def test_the_next_round_moves_down_from_under_eight_messages(
    bot, hall, stine, john, unseen, moves
):
    board = await hall.deal(stine)
    await bot.idle()
    chatter(hall, john, unseen)
    await hall.ask(john, "/score")
    await bot.idle()
    await hall.take_all(stine, board)
    assert ((await hall.board(2)).message is not board.message) == moves


async def test_our_own_send_shows_the_gap(bot, api, hall, stine, john):
    board = await hall.deal(stine)
    await bot.idle()
    api.fault_hook = lambda method, _: chatter(hall, john, 6) if method == "sendMessage" else None
    await hall.ask(john, "/score")
    await bot.idle()
    await hall.take_all(stine, board)
    assert (await hall.board(2)).message is not board.message


async def test_a_gap_seen_in_another_topic_moves_a_pause_but_no_round(bot, topics, stine, john):
    here, there = topics
    board = await here.deal(stine)
    await bot.idle()
    chatter(there, john, 30)
    await there.ask(john, "/score")
    await bot.idle()
    await here.take_all(stine, board)
    assert (await here.board(2)).message is board.message
    assert "Paused" in (await here.ask(stine, "/pause")).text


@pytest.mark.parametrize("place", ["club", "hall"])
@pytest.mark.parametrize("ending", ["last card", "/stop"])
async def test_a_groups_game_ends_at_the_bottom(bot, club, hall, stine, john, place, ending):
    talk = club if place == "club" else hall
    board = await talk.deal(stine, "rounds=1")
    chatter(talk, john, 1)
    if ending == "/stop":
        talk.say(stine, "/stop")
    else:
        await talk.take_all(stine, board)
    result = await talk.result()
    await bot.idle()
    assert (talk.chat.messages[-1], talk.messages) == (result, [result])


@pytest.mark.slow
@pytest.mark.parametrize("method", ["sendMessage", "editMessageText"])
async def test_a_lost_answer_leaves_one_result(bot, api, club, stine, method):
    board = await club.deal(stine, "rounds=1")
    await bot.idle()
    api.fail(method, drop=True, applied=True)
    await club.take_all(stine, board)
    bot.clock.run()
    await club.result()
    await bot.idle()
    assert sum("Game over" in message.text for message in club.messages) == 1


async def test_in_declare_each_round_is_one_new_message_and_the_old_is_left(bot, api, club, stine):
    boards = [await club.deal(stine, "declare")]
    await bot.idle()
    before = len(api.calls)
    for number in (2, 3, 4):
        for code in boards[-1].right:
            club.say(stine, code, reply_to=boards[-1].message)
        boards.append(await club.board(number))
        await bot.idle()
        assert club.chat.messages[-1] is boards[-1].message
    writes = [call.method for call in api.calls[before:] if "Reaction" not in call.method]
    assert [method for method in writes if method != "getUpdates"] == ["sendMessage"] * 3
    assert [message.text for message in club.messages] == [board.text for board in boards]


async def test_in_declare_a_pause_still_hides_the_cards(bot, club, stine):
    board = await club.deal(stine, "declare")
    await club.ask(stine, "/pause")
    await bot.idle()
    assert not board.message.buttons
