"""A relaxed game can be played with a screen reader, which reads out only new messages."""

from tests.support.rigging import rig
from tests.support.table import read_board


async def test_each_round_is_a_new_message_naming_its_cards(bot, club, stine, john, monkeypatch):
    rig(monkeypatch, "AH 2H JS 7D 10C KD QS", "AS 3H JS 7D 10C KD QS")
    first = await club.deal(stine, "6 relaxed rounds=2", [john])
    assert first.message.edits == 0
    assert first.text.splitlines()[1:3] == [
        "On the table: 2 of hearts, jack of spades, 7 of diamonds, 10 of clubs, king of diamonds, "
        "queen of spades.",
        "One tap each. You have 20 seconds.",
    ]
    await bot.idle()
    await first.tap(stine, "2H")
    await bot.restart(downtime=60)
    for seconds, shown in ((0, 1), (19, 1), (1.1, 2)):
        bot.skip(seconds)
        await bot.idle()
        assert read_board(club.messages[-1]).round == shown
    (second,) = map(read_board, club.messages)
    assert (second.round, second.message.edits) == (2, 0)
    assert "On the table: 3 of hearts, jack" in second.text
    assert "round 1 is over" in (await first.tap(john, "2H")).text
    await bot.restart()
    await bot.idle()
    assert club.messages == [second.message]


async def test_a_pause_hides_the_names_and_resuming_says_them_anew(bot, club, stine):
    first = await club.deal(stine, "relaxed hints")
    assert first.text.count("(odd)") + first.text.count("(even)") == 8
    club.say(stine, "/pause")
    assert "On the table" not in (await club.sees("Paused")).text
    await club.press(stine, "🔒 Resume")
    again = await club.board(1)
    assert (again.text, again.message.edits) == (first.text, 0)


async def test_alone_the_result_is_a_new_message_too(bot, private, john):
    chat = private(john)
    board = read_board(await chat.ask(john, "/newgame relaxed rounds=1"))
    await bot.idle()
    await board.tap(john, board.right[0])
    bot.skip(3)
    assert (await chat.result()).id > board.message.id
