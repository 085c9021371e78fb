"""A group starts in the language of whoever added the bot."""

import pytest

from tests.support.talk import Talk

HELLO, HEJ = "👋 Hello!", "👋 Hej!"


@pytest.mark.parametrize("supergroup", [False, True])
@pytest.mark.parametrize(("app", "hello"), [("da-DK", HEJ), ("xx", HELLO), (None, HELLO)])
async def test_a_new_group_speaks_its_adders_language(bot, api, john, app, hello, supergroup):
    mette = api.user("Mette", app)
    club = Talk(api, api.group("Klub", admins=[mette], supergroup=supergroup))
    club.chat.add_bot(mette, start="new")
    await api.until(lambda: not api.updates.pending)
    bot.skip(1)
    await club.sees(hello)
    lobby = await club.ask(john, "/newgame")
    assert ("Spillere: John" in lobby.text) == (hello == HEJ)


async def test_a_group_that_adds_the_bot_again_keeps_its_language(bot, api, club, stine):
    await club.ask(stine, "/help")
    club.chat.remove_bot()
    club.chat.add_bot(api.user("Mette", "da"))
    await bot.hurry_until(lambda: bot.skip(1) or len(club.chat.bot_messages) == 2)
    assert club.chat.bot_messages[-1].text.startswith(HELLO)


@pytest.mark.parametrize("new_first", [False, True])
async def test_becoming_a_supergroup_changes_no_language(bot, api, new_first):
    mette = api.user("Mette", "da")
    club = Talk(api, api.group("Klub", admins=[mette], supergroup=False))
    await club.ask(mette, "/help")
    club.chat.migrate(new_first=new_first)
    await api.until(lambda: not api.updates.pending)
    bot.skip(1)
    assert "Playing: Mette" in (await club.ask(mette, "/newgame")).text
