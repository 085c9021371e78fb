"""Finding the way without knowing a command."""

import re

import pytest

from edbot.playground.botapi.world import menu_for
from edbot.rules.options import CHOICES
from edbot.telegram.buttons import HelpPage
from edbot.telegram.features import all_routes
from tests.support.table import labels
from tests.telegram.nights.fridays import choose, say

PAGES = ("How to play", "During a game", "Your own time", "Results", "Settings, data")
HOME = ["Play alone", "Play a friend", "Learn", "My results", "More"]


async def test_menus_are_short_and_admins_commands_show_only_to_admins(bot, api, club, stine, john):
    await api.until(lambda: api.short_descriptions)

    def menu(chat, user):
        return [entry["command"] for entry in menu_for(chat, user)]

    members, in_private = menu(club.chat, john), menu(api.private(john), john)
    assert (len(members), len(in_private)) == (8, 7)
    assert {"newgame", "help"} <= set(members) & set(in_private)
    assert set(menu(club.chat, stine)) - set(members) == {
        "settings",
        "export",
        "night",
        "player",
        "exclude",
        "include",
    }
    assert "link" not in in_private, "SMS is off"
    assert "race to spot a card" in api.descriptions[""]


def test_every_command_is_on_a_page_of_the_help():
    listed = {name for page in HelpPage for name in all_routes().listed_on(page)}
    assert all_routes().commands.keys() - listed == {"start", "help", "newgame"}


@pytest.mark.slow
@pytest.mark.parametrize("in_group", [True, False])
async def test_help_is_short_and_its_pages_offer_what_works_in_that_chat(
    bot, club, john, private, in_group
):
    chat = club if in_group else private(john)
    screen, offered = await chat.ask(john, "/help"), []
    assert len(screen.text) < 250
    for page in PAGES:
        await chat.press(john, page)
        await bot.idle()
        assert len(labels(screen)) <= 12
        offered += re.findall(r"^/(\w+)", screen.text, re.MULTILINE)
        await chat.press(john, "◀ Back")
        await bot.idle()
    assert ("challenge" in offered, "remind" in offered) == (in_group, not in_group)
    assert "link" not in offered
    await chat.press(john, "Shortcuts")
    await bot.idle()
    typed = {word for words in CHOICES.values() for word in words} | {"quick", "expert"}
    assert typed - {"chat", "app"} <= set(screen.marked("code")), "the app is off"


@pytest.mark.parametrize(
    ("door", "ways"),
    [
        ("Play alone", ["Play solo", "🤖 Race me", "Sprint", "Daily game"]),
        ("Play a friend", ["Duel", "Race in any chat", "Add to a group"]),
        ("My results", ["My statistics", "History", "Leaderboard"]),
    ],
)
async def test_the_home_screen_has_five_doors_and_each_says_what_is_behind_it(
    bot, private, john, door, ways
):
    screen = await say(bot, private(john), john, "/start")
    assert labels(screen) == HOME
    await choose(bot, screen, john, door)
    assert labels(screen) == [*ways, "◀ Back"]
    assert screen.marked("bold") == [door, *ways]
    assert labels(await choose(bot, screen, john, "◀ Back")) == HOME


@pytest.mark.parametrize(
    ("page", "command", "under"),
    [
        ("Results", "/leaderboard", ["Champions"]),
        ("Settings, data", "/privacy", ["Get my data", "Forget me"]),
    ],
)
async def test_what_sits_under_another_screen_has_no_button_in_the_help(
    bot, club, private, john, page, command, under
):
    screen = await choose(bot, await say(bot, private(john), john, "/help"), john, page)
    assert not {*under, "Chart", "Badges"} & set(labels(screen))
    chat = club if command == "/leaderboard" else private(john)
    assert set(under) <= set(labels(await chat.ask(john, command)))


@pytest.mark.parametrize(
    ("in_group", "others"),
    [
        (True, ["Crowd", "Two teams", "Type only", "Challenge, Daily game"]),
        (False, ["Type only", "Sprint, Duel, Daily game"]),
    ],
)
async def test_the_rules_tell_of_the_other_games_of_that_chat(
    bot, club, private, john, in_group, others
):
    rules = await (club if in_group else private(john)).ask(john, "/rules")
    assert rules.marked("bold") == ["The rules", *others]
    assert "A wrong card ends the round." in rules.marked("expandable_blockquote")[0]


async def test_a_greeting_in_private_gets_the_home_screen_and_a_card_does_not(bot, private, john):
    assert labels(await private(john).ask(john, "hello")) == HOME
    assert (await private(john).ask(john, "2h")).text == "No game is running here."


async def test_a_button_does_what_its_command_does(bot, private, john):
    chat = private(john)
    await chat.ask(john, "/start")
    await chat.press(john, "My results")
    await chat.press(john, "History")
    await chat.sees("No game has ended yet.")


async def test_a_button_gives_no_more_rights_than_its_command(bot, club, john):
    screen = await club.ask(john, "/help")
    assert "Only an admin" in (await club.chat.tap(john, screen, data="1:go:export")).text
    assert "out of date" in (await club.chat.tap(john, screen, data="1:go:mydata")).text


async def test_a_group_is_taught_commands_that_reach_this_bot(bot, api, club, john):
    assert f"/newgame@{api.username}" in (await club.ask(john, "/help")).links


@pytest.mark.parametrize(
    ("typed", "way_on"),
    [
        ("/score", ["New game", "Help"]),
        ("/newgame jokrs", ["New game", "Help"]),
        ("/challenge 9 years", ["New challenge"]),
        ("/leaderboard wibble", ["Leaderboard"]),
        ("/settings 12", ["New game", "Help"]),
    ],
)
async def test_a_refusal_offers_the_next_step(bot, club, john, typed, way_on):
    assert labels(await club.ask(john, typed)) == way_on


async def test_a_command_in_the_wrong_chat_leads_to_the_right_one(bot, club, john, private):
    ((there,),) = (await club.ask(john, "/remind")).buttons
    reply = await private(john).ask(john, "/start " + there.url.partition("start=")[2])
    assert "Pick an hour" in reply.text
    assert labels(await private(john).ask(john, "/challenge")) == ["Add to a group"]
