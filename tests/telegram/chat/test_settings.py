import pytest

from edbot.language.i18n import translator
from edbot.telegram.features.settings.views import which_zone


@pytest.mark.slow
async def test_admins_store_defaults_which_typed_options_override(bot, club, stine, john):
    assert "Only an admin" in (await club.ask(john, "/settings 12")).text
    await club.ask(stine, "/settings 12 MINUS")
    assert "Only an admin" in (await club.press(john, "Game type")).text
    for label in ("Game type", "More", "▶", "Jokers", "▶", "All score", "First only"):
        await club.press(stine, label)
        await bot.idle()
    await club.offers("✓ First only")
    await bot.restart()
    await club.deal(john, "6")
    assert bot.games()[0]["options"][:5] == ["6", "jokers", "replace", "rounds=10", "minus"]


async def test_both_usual_games_are_named_until_one_is_chosen(bot, private, john):
    chat = private(john)
    unset = await chat.ask(john, "/settings")
    assert "New games: Quick game\n/newgame: Classic game\n" in unset.text
    chosen = await chat.ask(john, "/settings easy")
    assert "New games: Easy game\nTime zone" in chosen.text


@pytest.mark.parametrize("typed", ["timezone new york", "TZ=america/NEW_YORK", "New York"])
async def test_a_time_zone_can_be_typed(bot, club, stine, typed):
    assert "Time zone: America/New_York" in (await club.ask(stine, f"/settings {typed}")).text


async def test_a_time_zone_can_be_tapped_or_given_in_a_reply(bot, club, stine, john):
    screen = await club.ask(stine, "/settings")
    await club.press(stine, "Time zone")
    await club.offers("Tokyo")
    assert "Only an admin" in (await club.ask(john, "Oslo", reply_to=screen)).text
    assert "Europe/Oslo" in (await club.ask(stine, "oslo", reply_to=screen)).text
    assert "Copenhagen" in (await club.ask(stine, "Copenhagn", reply_to=screen)).text
    assert (await club.press(stine, "Tokyo")).text == "Time zone: Asia/Tokyo"


def zone_of(bot):
    return bot.query("SELECT time_zone FROM chats")[0][0]


async def test_a_word_that_happens_to_be_a_place_changes_nothing_unasked(bot, club, stine, john):
    assert "Change the time zone" in (await club.ask(stine, "/settings general")).text
    await club.press(stine, "Keep UTC")
    prompt = await club.ask(stine, "/settings timezone")
    assert "Europe/Paris" in (await club.ask(stine, "nice", reply_to=prompt)).text
    assert "Only an admin" in (await club.press(john, "Yes, change it")).text
    assert zone_of(bot) == "UTC"
    await club.press(stine, "Yes, change it")
    assert zone_of(bot) == "Europe/Paris"


async def test_a_name_for_several_clocks_asks_for_a_city(bot, club, stine):
    question = await club.ask(stine, "/settings timezone USA")
    assert (zone_of(bot), "several time zones" in question.text) == ("UTC", True)
    await club.ask(stine, "Birmingham USA", reply_to=question)
    assert zone_of(bot) == "America/Chicago"
    await club.ask(stine, "/settings MST")
    await club.press(stine, "Phoenix")
    assert zone_of(bot) == "America/Phoenix"
    await club.ask(stine, "/settings zone Nice")
    assert zone_of(bot) == "Europe/Paris"


def test_a_question_offers_eleven_cities_at_most():
    screen = which_zone(translator(), "Russia", ["Europe/Moscow"] * 20)
    assert sum(map(len, screen.keyboard)) == 11 + 1
