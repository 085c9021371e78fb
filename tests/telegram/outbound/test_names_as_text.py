"""People's words stay text, and everyone can be seen and told apart."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import Engine, event

from edbot.playground.botapi.formatting import find_links
from edbot.telegram.unlinking import unlinked

LINKS = ["/stop", "@someone", "example.com", "#tag", "$USD", "1.1.1.1", "tg://settings"]
PIECES = [
    *"/@#$.:-_ <>æ1·🔥²",
    "://",
    "tg",
    "http",
    "com",
    "COM",
    "рф",
    "stop",
    "xn--a",
    "1.1",
    "भारत",
]


@pytest.mark.slow
@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES + LINKS), max_size=8).map("".join))
def test_nothing_is_left_for_telegram_to_link(text):
    assert find_links(f"1. {unlinked(text)}: 3") == []
    assert unlinked(text).replace("\u2060", "") == text


@pytest.mark.parametrize(
    "name",
    ["J.R.R. Tolkien", "john.doe", "Dr.No", "AC/DC", "A$AP", "C#", "#1 fan", "Bo :)", "v2.0"],
)
def test_an_ordinary_name_is_left_as_it_is(name):
    assert unlinked(name) == name


@pytest.mark.parametrize("name", ["wallet.ton", "x.onion", "X.ONION", "visit.helsinki", "a.goo"])
async def test_an_ending_that_only_telegram_knows_is_no_link_either(bot, api, club, name):
    assert find_links(name)
    lobby = await club.ask(api.user(name), "/newgame")
    assert name in lobby.text.replace("\u2060", "")
    assert not lobby.marked("url")


async def test_no_name_or_title_is_a_link(bot, api, club, group):
    group.title = "evil.com /stop"
    players = [api.user(name) for name in LINKS]
    await club.deal(players[0], "race rounds=1", others=players[1:])
    scores = await club.ask(players[0], "/score")
    assert all(name in scores.text.replace("\u2060", "") for name in LINKS)
    assert scores.links == []
    await club.play([players[0]])
    await club.result()
    own = api.private(players[0])
    own.say(players[0], "/history")
    await api.until(lambda: "evil." in own.bot_messages[-1].text)
    for message in group.bot_messages + own.bot_messages:
        assert not {*LINKS, "evil.com"} & set(message.links)


async def test_a_refusal_repeats_words_as_text_and_keeps_its_own_links(bot, api, club):
    for command, word in zip(
        ["newgame", "leaderboard", "stats", "challenge"] * 2, LINKS, strict=False
    ):
        refusal = await club.ask(api.user("Bo"), f"/{command} x,{word}")
        assert not any(word in link for link in refusal.links), refusal
    refusal = await club.ask(api.user("Bo"), "/stats example.com")
    assert "“example.\u2060com”" in refusal.text
    assert unlinked("/stop? Try /help.", echo_of="/STOP") == "/\u2060stop? Try /help."


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b\u0301", "\u115f \ufe0f"])
async def test_an_invisible_name_is_shown_as_a_number(bot, api, club, name):
    assert "Player 1" in (await club.ask(api.user(name), "/newgame")).text


async def test_a_deleted_account_can_be_asked_after_by_its_last_name(bot, club, stine, john):
    remark = club.say(john, "Good game")
    await club.deal(stine, "rounds=1", others=[john])
    await club.play([john])
    await club.result()
    john.name = ""
    assert "John" in (await club.ask(stine, "/stats", reply_to=remark)).text
    assert "John is excluded" in (await club.ask(stine, "/exclude", reply_to=remark)).text


async def test_namesakes_are_told_apart_from_the_lobby_to_the_records(bot, api, club):
    one, other = api.user("Anna"), api.user("anna\u200b")
    await club.ask(one, "/newgame rounds=2")
    await club.press(other, "Join")
    await club.sees("Anna №1, anna\u200b №2")
    await club.press(one, "Deal")
    board = await club.board(1)
    await club.take_all(one, board)
    assert "Anna №1 was first" in (await board.tap(other, board.right[0])).text
    assert "Anna №1" in (await club.board(2)).message.text
    await (board := await club.board(2)).tap(other, board.wrong[0])
    await club.play([one], first=2)
    assert "Anna №1" in (await club.result()).text
    assert "Anna №1" in (await club.ask(one, "/stats")).text


async def test_a_namesake_who_is_not_on_the_screen_counts_until_they_are_renamed(bot, api, club):
    one, other = api.user("Anna"), api.user("Anna")

    async def is_numbered():
        lobby = await club.ask(one, "/newgame")
        numbered = "Anna №" in lobby.text
        await club.ask(one, "/stop")
        await bot.idle()
        return numbered

    assert not await is_numbered()
    await club.deal(other, "rounds=1")
    await club.play([other])
    await club.result()
    assert await is_numbered()
    other.name = "Berta"
    await club.ask(other, "/stats")
    assert not await is_numbered()


async def test_a_toast_tells_namesakes_apart_without_reading_players_again(bot, api, club):
    one, *others = [api.user("Anna") for _ in range(4)]
    board = await club.deal(one, others=others)
    await club.take_all(one, board)
    await club.board(2)
    await bot.idle()
    statements = []

    def note(connection, cursor, statement, *rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        toasts = [await board.tap(user, board.right[0]) for user in others]
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert all("Anna №1" in toast.text for toast in toasts)
    assert statements
    assert not [each for each in statements if "FROM players" in each]
