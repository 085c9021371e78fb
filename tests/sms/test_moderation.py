import pytest

from tests.sms.texting import link_code, open_challenge
from tests.telegram.nights.fridays import tap

pytestmark = pytest.mark.slow


async def judge(bot, club, admin, name, label):
    await tap(bot, await club.ask(admin, f"/player {name}"), admin, label)


async def test_a_blocked_phone_stays_out_though_it_is_forgotten(bot, club, stine, ada, code, dealt):
    await judge(bot, club, stine, "Ada", "Block from playing")
    assert "blocked you" in await ada.text(" ".join(dealt.right))
    await ada.text("FORGET")
    another = await open_challenge(club, stine)
    assert "blocked you" in await ada.text(f"JOIN {another} Eve")
    await judge(bot, club, stine, "Former player", "Let them play again")
    assert "you are in, Eve" in await ada.text(f"JOIN {another} Eve")


async def test_a_block_follows_a_phone_into_a_link_and_out_of_it(
    bot, club, stine, john, private, ada, code, dealt
):
    await judge(bot, club, stine, "Ada", "Block from playing")
    await ada.text(f"LINK {await link_code(private(john), john)}")
    assert "blocked you" in (await club.ask(john, "/newgame")).text
    await ada.text("FORGET")
    assert "blocked you" in await ada.text(f"JOIN {await open_challenge(club, stine)} Eve")


async def test_a_hidden_name_is_not_texted(bot, club, stine, ada, bo, code, dealt):
    await ada.play_out(dealt)
    await bo.text(f"JOIN {code} Bo")
    await judge(bot, club, stine, "Ada", "Hide name")
    await club.close_challenge(stine)
    await bot.idle()
    top = await bo.text("TOP")
    assert ("Player" in top, "Ada" in top) == (True, False)
