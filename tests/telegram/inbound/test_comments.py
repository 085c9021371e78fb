"""Playing in the comments under a channel's post, which only a reply can enter."""

import pytest

from tests.support.rigging import rig
from tests.support.table import read_board

DAY = 24 * 60 * 60


@pytest.fixture
def group(api, stine):
    return api.group("Club chat", admins=[stine], supergroup=True)


@pytest.fixture
def post(group):
    return group.channel_post("Game night!")


@pytest.fixture
def comment(api, club, post):
    async def comment(user, command, on=post):
        name, _, rest = command.partition(" ")
        return await club.ask(user, f"{name}@{api.username} {rest}", reply_to=on)

    return comment


async def test_a_whole_game_stays_under_the_post(
    bot, api, club, group, post, comment, stine, monkeypatch
):
    rig(monkeypatch, "AS 3H 5S 7D 9C KD 4S")
    lobby = await comment(stine, "/newgame 6 rounds=1")
    await group.tap(stine, lobby, "Deal")
    await api.until(lambda: read_board(lobby))
    claim = club.say(stine, "kd", reply_to=lobby)
    assert await api.until(lambda: claim.reaction) == "👍"
    await club.result()
    await bot.idle()
    assert {group.thread_of(message) for message in club.messages} == {post.id}


async def test_a_board_is_posted_again_under_the_post(bot, api, group, post, comment, stine):
    lobby = await comment(stine, "/newgame 6 rounds=1")
    await group.tap(stine, lobby, "Deal")
    board = await api.until(lambda: read_board(lobby))
    group.delete(lobby)
    for code in board.right:
        await board.tap(stine, code)
    await bot.idle()
    (result,) = group.bot_messages
    assert group.thread_of(result) == post.id


async def test_stats_in_a_comment_are_ones_own(bot, club, group, post, comment, stine):
    in_the_chat = await club.ask(stine, "/stats")
    under_the_post = await comment(stine, "/stats")
    assert (under_the_post.text, group.thread_of(under_the_post)) == (in_the_chat.text, post.id)


async def test_each_post_has_a_game_of_its_own(bot, group, post, comment, stine):
    other = group.channel_post("And tomorrow")
    lobbies = [await comment(stine, "/newgame", on=each) for each in (post, other)]
    await bot.idle()
    assert [group.thread_of(lobby) for lobby in group.bot_messages] == [post.id, other.id]
    assert lobbies == group.bot_messages


@pytest.mark.parametrize(("days", "known"), [(29.9, True), (30.1, False)])
async def test_a_reply_to_a_comment_is_known_for_one_for_thirty_days(
    bot, group, post, comment, stine, days, known
):
    earlier = await comment(stine, "/help")
    await bot.idle()
    bot.skip(days * DAY)
    lobby = await comment(stine, "/newgame", on=earlier)
    assert group.thread_of(lobby) == (post.id if known else None)


async def test_an_ordinary_reply_starts_a_game_for_the_whole_chat(bot, club, group, comment, stine):
    lobby = await comment(stine, "/newgame", on=club.say(stine, "Shall we?"))
    assert group.thread_of(lobby) is None
