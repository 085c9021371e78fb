"""The command menus, in each app's language and in each chat's."""

import asyncio

import pytest

from edbot.language import i18n
from edbot.playground.botapi.world import menu_for
from edbot.playground.faults import Fault
from edbot.telegram.direction import unmarked

ENGLISH, DANISH = "Start a game", "Start et spil"


def lines(chat, user):
    return {entry["command"]: unmarked(entry["description"]) for entry in menu_for(chat, user)}


async def all_published(bot):
    wanted = len(i18n.languages())
    await bot.hurry_until(lambda: len(bot.query("SELECT 1 FROM published_menus")) == wanted)


async def all_filled(bot):
    await bot.hurry_until(lambda: not bot.query("SELECT 1 FROM menu_orders"))


@pytest.mark.slow
async def test_each_app_language_has_its_menus_and_descriptions(bot, api, group):
    await all_published(bot)
    for code in i18n.languages():
        t, user = i18n.translator(code), api.user("Someone", code)
        for chat in (group, api.private(user)):
            assert lines(chat, user)["newgame"] == t(ENGLISH)
    assert len(set(api.descriptions.values())) == len(set(api.short_descriptions.values())) == 14


async def test_they_go_out_a_language_every_2_seconds(bot, api, monkeypatch):
    await bot.stop()
    api.commands.clear()
    published, sleep = [], bot.clock.sleep

    async def noting(seconds, *bell):
        if asyncio.current_task().get_stack()[-1].f_locals.get("job") == "publishing menus":
            published.append((seconds, len(api.commands)))
        return await sleep(seconds, *bell)

    monkeypatch.setattr(bot.clock, "sleep", noting)
    await bot.start()
    await bot.hurry_until(lambda: len(published) >= 3)
    assert published[:3] == [(2, 3), (2, 6), (2, 9)]


@pytest.mark.slow
async def test_a_restart_sets_no_menu_and_loads_no_catalogue(bot, api, club, stine):
    await all_published(bot)
    await bot.stop()
    before = api.counts["setMyCommands", 200]
    i18n._load.cache_clear()
    await bot.start()
    await club.ask(stine, "/settings english")
    await all_filled(bot)
    assert api.counts["setMyCommands", 200] == before + 2, "only the group's own"
    assert i18n._load.cache_info().currsize == 1


@pytest.mark.slow
async def test_menus_that_telegram_has_lost_are_set_again(bot, api):
    await all_published(bot)
    api.commands.clear()
    await bot.restart()
    await bot.hurry_until(lambda: len(api.commands) == 3 * len(i18n.languages()))


@pytest.mark.slow
async def test_a_changed_catalogue_reaches_the_chats_that_chose_it(locales, bot, club, stine):
    await club.ask(stine, "/settings dansk")
    await bot.hurry_until(lambda: lines(club.chat, stine)["newgame"] == DANISH)
    await all_published(bot)
    path = i18n.catalogue_path("da")
    path.write_text(path.read_text("utf-8").replace(f'"{DANISH}"', '"Nyt spil"'), "utf-8")
    i18n._load.cache_clear()
    await bot.restart()
    await bot.hurry_until(lambda: lines(club.chat, stine)["newgame"] == "Nyt spil")


@pytest.mark.slow
async def test_a_danish_groups_menu_is_danish_on_any_app(bot, club, stine, john):
    await club.ask(stine, "/settings dansk")
    await all_filled(bot)
    assert lines(club.chat, john)["newgame"] == lines(club.chat, stine)["newgame"] == DANISH
    assert "settings" in lines(club.chat, stine).keys() - lines(club.chat, john).keys()
    club.chat.migrate()
    await bot.hurry_until(lambda: lines(club.chat, john)["newgame"] == DANISH)


@pytest.mark.slow
async def test_a_private_chats_menu_follows_the_choice_and_then_the_app(bot, private, john):
    talk = private(john)
    for word, line in [("dansk", DANISH), ("auto", ENGLISH)]:
        await talk.ask(john, f"/settings language {word}")
        await all_filled(bot)
        assert lines(talk.chat, john)["newgame"] == line


async def test_a_chat_that_is_gone_holds_up_no_other(bot, api, club, private, stine, john):
    await private(john).ask(john, "/settings dansk")
    await club.ask(stine, "/settings dansk")
    del api.chats[club.chat.id]
    await all_filled(bot)
    assert lines(api.private(john), john)["newgame"] == DANISH


@pytest.mark.parametrize("method", ["getMyCommands", "setMyCommands", "setMyDescription"])
async def test_a_long_wait_in_publishing_holds_up_no_chats_menu(bot, api, club, stine, method):
    await bot.stop()
    api.commands.clear()
    flood = api.fail(method, 429, retry_after=490)
    await bot.start()
    await api.until(lambda: flood.hits)
    began = bot.now()
    await club.ask(stine, "/settings dansk")
    await all_filled(bot)
    assert lines(club.chat, stine)["newgame"] == DANISH
    assert bot.now() - began < 490


async def test_one_chats_long_wait_holds_up_no_other(bot, api, club, private, stine, john):
    def flood(method, params):
        if method == "setMyCommands" and params["scope"].get("chat_id") == club.chat.id:
            refused.append(bot.now())
            return Fault(429, retry_after=490)
        return None

    refused, api.fault_hook = [], flood
    await club.ask(stine, "/settings dansk")
    await bot.hurry_until(lambda: refused)
    await private(john).ask(john, "/settings dansk")
    await bot.hurry_until(lambda: lines(api.private(john), john)["newgame"] == DANISH)
    assert len(refused) == 1
    api.fault_hook = None
    bot.skip(490)
    await all_filled(bot)
    assert lines(club.chat, stine)["newgame"] == DANISH
