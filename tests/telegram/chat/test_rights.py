"""Nobody learns from a refusal that a button was not for them."""

import re

import pytest

from edbot.playground.faults import Fault
from edbot.telegram.buttons import code_of
from tests.support.table import labels
from tests.telegram.nights.fridays import choose, say

FOR_RIGHTS = re.compile("Only (an admin|the host)|only its host|The host deals")
SET_UP = "Settings, data"


async def refused(bot, chat, user, message):
    """Taps every button that the message leads to. Returns all labels, and the unmarked refused."""
    seen, tapped, unmarked = set(), set(), []
    waiting = [(message, message.text, button) for row in message.buttons for button in row]
    while waiting:
        message, text, button = waiting.pop()
        if button.data is None or (code_of(button.data), button.text) in tapped:
            continue
        tapped.add((code_of(button.data), button.text))
        seen.add(button.text)
        newest = chat.messages[-1].id
        bot.skip(1)
        toast = await chat.chat.tap(user, message, data=button.data)
        await bot.idle()
        if FOR_RIGHTS.search(toast.text or "") and "🔒" not in text + button.text:
            unmarked.append(button.text)
        for shown in {message, *(m for m in chat.messages if m.id > newest)}:
            waiting += [(shown, shown.text, button) for row in shown.buttons for button in row]
    return seen, unmarked


@pytest.fixture
async def played(bot, club, stine, john):
    await club.deal(stine, "rounds=1", others=[john])
    await club.play([john])
    await club.result()


@pytest.mark.slow
@pytest.mark.parametrize("command", ["/help", "/night", "/history"])
async def test_nothing_that_a_members_look_up_leads_to_refuses_them(
    bot, club, john, played, command
):
    seen, unmarked = await refused(bot, club, john, await say(bot, club, john, command))
    assert unmarked == []
    assert len(seen) > 5
    assert not {"Settings", "Players", "Spreadsheet", "Void", "Fri"} & {
        label.removeprefix("🔒 ") for label in seen
    }


@pytest.mark.parametrize(
    "steps",
    [
        ["/newgame"],
        ["/newgame", "Game type"],
        ["/tournament"],
        ["/challenge"],
        ["/challenge", "🔒 Close"],
        ["/help", SET_UP],
        ["/help", "Results"],
        ["/settings"],
        ["/settings", "Game type"],
        ["/settings", "Time zone"],
        ["/settings", "Quiet hours"],
        ["/settings", "🌐 Language"],
        ["/player"],
        ["/player John"],
        ["/exclude John"],
        ["/history", "1"],
        ["/history", "1", "🔒 Void"],
        ["/night"],
        ["/night", "Fri"],
        ["/night", "Fri", "20:00"],
        ["/night whenever"],
    ],
    ids=" ".join,
)
async def test_what_an_admin_has_opened_is_marked_for_the_others(
    bot, club, stine, john, played, steps
):
    message = await choose(bot, await say(bot, club, stine, steps[0]), stine, *steps[1:])
    text, refusals = message.text, []
    for button in [button for row in message.buttons for button in row][::-1]:
        toast = await club.chat.tap(john, message, data=button.data)
        if FOR_RIGHTS.search(toast.text or ""):
            refusals.append(button.text)
    assert refusals
    assert [label for label in refusals if "🔒" not in label + text] == []


async def test_the_host_is_offered_the_games_controls_and_a_player_is_not(bot, club, john, mia):
    await club.deal(john, others=[mia])
    page = await choose(bot, await say(bot, club, john, "/help"), john, "During a game")
    assert {"🔒 Pause", "🔒 Stop the game"} <= set(labels(page))
    assert page.text.endswith("🔒 Only for the game's host, or an admin.")
    await choose(bot, page, mia, "◀ Back", "During a game")
    assert labels(page) == ["Show the game", "Scores", "Leave", "◀ Back"]
    assert "/stop" not in page.text


async def test_a_refusal_says_who_may_stop_or_resume(bot, club, stine, john):
    hello = await club.ask(john, "/help")
    board = await club.deal(stine, others=[john])
    told = [await club.chat.tap(john, hello, "New game")]
    club.say(john, "/newgame 12")
    told.append(await club.sees("were not used"))
    await say(bot, club, stine, "/pause")
    told += [await board.tap(john, board.right[0]), await club.ask(john, "/pause")]
    offered = [re.findall(r"Whoever started it can /(\w+)", each.text) for each in told]
    assert offered == [["stop"], ["stop"], ["resume"], ["resume"]]


async def test_look_ups_are_answered_when_telegram_does_not_say_who_is_an_admin(
    bot, api, club, john, played
):
    api.fault_hook = lambda method, _: Fault(502) if method == "getChatMember" else None
    days = await club.ask(john, "/night")
    assert "Fri" in labels(days)
    assert days.text.endswith("🔒 Only for admins.")
    await club.ask(john, "/help")
    await club.press(john, SET_UP)
    await club.offers("🔒 Settings")
    await club.ask(john, "/history")
    await club.press(john, "1")
    await club.offers("🔒 Void")


async def test_help_asks_telegram_nothing_until_a_page_has_something_for_admins(
    bot, api, club, john
):
    for number in range(10):
        club.say(api.user(f"Asker {number}"), "/help")
    page = await say(bot, club, john, "/help")
    await choose(bot, page, john, "How to play", "◀ Back")
    assert api.counts["getChatMember", 200] == 0
    await choose(bot, page, john, SET_UP)
    assert api.counts["getChatMember", 200] == 1
    assert labels(page) == ["Privacy", "◀ Back"]


async def test_nothing_is_marked_in_private(bot, private, john):
    chat = private(john)
    page = await choose(bot, await say(bot, chat, john, "/help"), john, SET_UP, "Settings")
    assert labels(page) == ["Settings", "Privacy", "◀ Back"]
    assert "🔒" not in page.text + chat.messages[-1].text
