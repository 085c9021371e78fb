"""What a race in an inline message leaves behind."""

import json

import pytest

from edbot.telegram.delivery.pruning import prune_messages
from tests.support.bots import Bot
from tests.support.erasure import be_forgotten
from tests.support.table import labels

DAY = 24 * 60 * 60


@pytest.fixture
async def played(bot, post, stine, john):
    race = await post("rounds=5")
    await race.begin(stine, john)
    await race.play([john, stine, john, john, john])
    await race.result()
    await bot.idle()
    return race


@pytest.mark.slow
async def test_the_result_leads_to_ones_own_history(api, played, private, john):
    assert "in no group's table" in played.message.text
    toast = await played.press(john, "History")
    assert toast.url == f"https://t.me/{api.username}?start=history"
    history = await private(john).ask(john, "/start history")
    assert "Your games" in history.text
    assert "in a chat" in history.text


async def test_it_is_in_each_players_statistics(played, private, stine, john):
    for user, wins in ((john, "1"), (stine, "0")):
        text = (await private(user).ask(user, "/stats")).text
        assert "Games: 1" in text
        assert f"Wins: {wins}" in text


async def test_a_chat_of_two_sees_their_record_and_a_group_does_not(
    played, post, group, stine, john
):
    assert "Overall record" not in played.message.text
    for chat, shown in ((group, False), (played.chat, True)):
        race = await post("rounds=1", chat)
        board = await race.begin(stine, john)
        await board.tap(john, board.wrong[0])
        await race.play([stine])
        text = (await race.result()).text
        assert ("Overall record" in text) == shown
    assert "Overall record: Stine 2, John 1" in text


async def test_a_button_that_needs_a_chat_leads_to_the_private_one(api, bot, played, friends, john):
    for data in ("1:dp", "1:gr:1", "1:f:1", "1:go:nothing"):
        toast = await friends.tap(john, played.message, data=data)
        assert toast.url == f"https://t.me/{api.username}?start=start"
    assert bot.query("SELECT (SELECT count(*) FROM games), count(*) FROM outbox") == [(1, 0)]


async def test_the_picker_offers_no_typing_and_a_dealer_is_named(bot, post, stine, john):
    race = await post("dealer")
    await race.press(stine, "Join")
    await race.press(stine, "Game type")
    await race.press(stine, "More")
    for page in ("Length", "Cards", "Scoring"):
        await race.sees(page)
        await race.press(stine, "▶")
    await race.offers("Bot deals")
    assert "Type only" not in labels(race.message)
    assert "type it" not in race.message.text
    await race.press(john, "Deal")
    await race.play([john])
    await race.sees("John deals")
    await race.press(john, "Deal")
    await race.board(2)


async def test_the_message_is_let_go_after_a_day_and_rematch_still_works(bot, played, john):
    def kept():
        return bot.query("SELECT (SELECT count(*) FROM boards), count(*) FROM venues") == [(1, 1)]

    bot.skip(DAY - 120)
    bot.transact(prune_messages)
    assert kept()
    bot.skip(240)
    bot.transact(prune_messages)
    assert not kept()
    await played.press(john, "Rematch")
    await played.sees("Playing: John")
    assert "5 rounds" in played.message.text


@pytest.mark.slow
async def test_my_data_lists_it(api, played, private, john):
    private(john).say(john, "/mydata")
    sent = await api.until(lambda: private(john).messages[-1].document)
    assert [game["kind"] for game in json.loads(sent.data)["games"]] == ["inline"]


@pytest.mark.slow
async def test_being_forgotten_takes_the_name_off_a_lobby_and_lets_go_of_past_messages(
    bot, played, post, private, stine, john
):
    lobby = await post()
    await lobby.press(stine, "Join")
    await lobby.press(john, "Join")
    await lobby.sees("Playing: Stine, John")
    await be_forgotten(bot, private(john), john)
    await bot.idle()
    assert lobby.message.text.endswith("Playing: Stine")
    assert bot.query(
        "SELECT inline_id FROM runs LEFT JOIN boards ON runs.id = run_id ORDER BY runs.id"
    ) == [
        (None,),
        (lobby.message.inline_id,),
    ]
    await played.press(stine, "Rematch")
    await played.sees("Playing: Stine")


async def test_a_race_goes_on_from_a_backup_and_a_rebuild_changes_nothing(
    bot, played, edbot, tmp_path, stine, john
):
    await played.press(john, "Rematch")
    await played.press(stine, "Deal")
    board = await played.board(1)
    await bot.idle()
    await bot.stop()
    every_career = "SELECT chat_id, player_id, CAST(figures AS TEXT) FROM careers ORDER BY 2"
    careers = bot.query(every_career)
    copy = f"sqlite:///{tmp_path}/copy.db"
    assert (await edbot("backup", "saved", database_url=bot.database_url))[0] == 0
    assert (await edbot("restore", "saved", database_url=copy))[0] == 0
    assert (await edbot("rebuild", database_url=copy))[0] == 0
    restored = await Bot(bot.api, copy, bot.clock).start()
    try:
        assert restored.query(every_career) == careers
        await played.take_all(stine, board)
        await played.board(2)
    finally:
        await restored.stop()
