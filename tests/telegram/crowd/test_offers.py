import pytest

from tests.support.table import labels


async def fill(bot, club, lobby, guests):
    for guest in guests:
        await club.chat.tap(guest, lobby, "Join")
    await bot.idle()


async def scoring(bot, club, host):
    await club.press(host, "Deal")
    await club.board(1)
    (word,) = {"race", "party", "crowd"}.intersection(bot.games()[-1]["options"])
    return word


@pytest.mark.slow
async def test_a_quick_lobby_switches_at_six_and_says_so(bot, club, stine, guests):
    lobby = await club.ask(stine, "/newgame quick")
    await fill(bot, club, lobby, guests[:4])
    assert "crowd" not in lobby.text
    await fill(bot, club, lobby, guests[4:])
    assert "I switched to crowd scoring" in lobby.text
    assert await scoring(bot, club, stine) == "crowd"


@pytest.mark.slow
async def test_one_tap_switches_back_for_good(bot, club, stine, john, guests):
    lobby = await club.ask(stine, "/newgame quick")
    await fill(bot, club, lobby, guests)
    await club.press(stine, "Switch back to a race")
    await fill(bot, club, lobby, [john])
    assert await scoring(bot, club, stine) == "race"
    club.say(stine, "/stop")
    await club.press(stine, "Rematch")
    await fill(bot, club, await club.offers("Join"), guests)
    assert await scoring(bot, club, stine) == "race"


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("", ""),
        ("", "quick race"),
        ("", "quick party"),
        ("", "quick declare"),
        ("quick race", ""),
    ],
)
async def test_any_other_lobby_of_six_offers_it(bot, club, stine, guests, saved, words):
    await club.ask(stine, f"/settings {saved}")
    lobby = await club.ask(stine, f"/newgame {words}")
    await fill(bot, club, lobby, guests[:4])
    assert "Use crowd scoring" not in labels(lobby)
    await fill(bot, club, lobby, guests[4:])
    assert "switched" not in lobby.text
    await club.press(stine, "Use crowd scoring")
    assert await scoring(bot, club, stine) == "crowd"


async def test_big_group_is_a_game_type(bot, club, stine):
    await club.ask(stine, "/newgame")
    for label in ("Game type", "Big group"):
        await club.press(stine, label)
    assert await scoring(bot, club, stine) == "crowd"
    assert "rounds=10" in bot.games()[0]["options"]


@pytest.mark.parametrize(("players", "offered"), [(6, True), (4, False)])
async def test_a_race_in_which_a_third_scored_nothing_offers_it(
    bot, club, stine, guests, players, offered
):
    winners = guests[: 4 if offered else 3]
    await club.deal(stine, f"race rounds={len(winners)}", guests[: players - 1])
    await club.play(winners)
    assert ("Rematch with crowd scoring" in labels(await club.result())) == offered
    if offered:
        await club.press(stine, "Rematch with crowd scoring")
        assert await scoring(bot, club, stine) == "crowd"


@pytest.mark.parametrize(("players", "offered"), [(2, False), (3, True)])
async def test_a_shutout_offers_it_from_three_players(bot, club, stine, guests, players, offered):
    await club.deal(stine, "race rounds=1", guests[: players - 1])
    await club.play([stine])
    assert ("Rematch with crowd scoring" in labels(await club.result())) == offered
