"""A handler may refuse, or ask who is an admin, after it has changed something."""

from copy import copy

import pytest

from edbot.errors import Refusal
from edbot.telegram import buttons
from edbot.telegram.features import all_routes
from edbot.telegram.routes import Hears, Routes
from edbot.telegram.screens import Screen
from edbot.telegram.throttling import admitted


def meddle(context):
    context.chat.time_zone += f"+{context.player.name}"
    context.send(Screen("Meddled"))


def change_then_refuse(context, *_):
    meddle(context)
    raise Refusal("Not after all.")


def count_then_refuse(said):
    admitted(said)
    change_then_refuse(said)


def change_then_ask(said):
    meddle(said)
    said.require_admin()


@pytest.fixture
def bot_settings(monkeypatch):
    routes = Routes(*map(copy, vars(all_routes()).values()))
    routes.command("refuse", "For this test")(change_then_refuse)
    routes.command("ask", "For this test")(change_then_ask)
    routes.listeners.insert(0, (Hears.REPLIES, count_then_refuse))
    routes.buttons[buttons.JOIN.code] = routes.buttons[buttons.JOIN.code]._replace(
        handler=change_then_refuse
    )
    monkeypatch.setattr("edbot.app.all_routes", lambda: routes)
    return {}


@pytest.mark.parametrize("text", ["/refuse", "plain words"])
async def test_a_refused_message_leaves_only_its_reply_and_counts_once(bot, private, john, text):
    talk = private(john)
    assert (await talk.ask(john, text)).text == "Not after all."
    await bot.idle()
    assert len(talk.messages) == 1
    assert bot.query("SELECT time_zone FROM chats") == [("UTC",)]
    assert bot.query("SELECT name FROM players") == []
    ((rested_at,),) = bot.query("SELECT rested_at FROM throttles")
    assert round(rested_at - bot.now()) == 4


async def test_a_refused_tap_leaves_only_its_receipt(bot, club, stine, john):
    await club.ask(stine, "/newgame")
    assert (await club.press(john, "Join")).text == "Not after all."
    assert bot.query("SELECT name FROM players") == [("Stine",)]
    assert bot.query("SELECT time_zone FROM chats") == [("UTC",)]
    assert bot.query("SELECT count(*) FROM receipts WHERE answer LIKE '%%Not after%%'") == [(1,)]


async def test_a_change_before_asking_who_is_an_admin_is_made_once(bot, club, stine):
    assert (await club.ask(stine, "/ask")).text == "Meddled"
    await bot.idle()
    assert bot.query("SELECT time_zone FROM chats") == [("UTC+Stine",)]
