"""Choosing a language and playing in it, through the real bot."""

import pytest

from edbot.language import i18n
from edbot.service import zones
from edbot.telegram import buttons
from edbot.telegram.features.settings import views as settings_views
from scripts import catalogues
from tests.language.faults import catalogue_faults
from tests.support.rigging import rig
from tests.support.table import labels, read_board, value

SUITS = {"H": "hjerter", "D": "ruder", "C": "klør", "S": "spar"}
RANKS = ["to", "tre", "fire", "fem", "seks", "syv", "otte", "ni", "ti", "knægt", "dame", "konge"]


async def deal_in_danish(talk, host, options):
    lobby = await talk.ask(host, f"/newgame {options}")
    await talk.press(host, "Giv kort")
    return await talk.api.until(lambda: read_board(lobby))


@pytest.mark.slow
async def test_a_group_picks_danish_by_a_tap_and_keeps_it(bot, club, stine, john):
    await club.ask(stine, "/settings")
    await club.press(stine, "🌐 Language")
    assert "model-translated" in (await club.offers("Dansk")).text
    assert "Only an admin" in (await club.press(john, "Dansk")).text
    assert (await club.press(stine, "Dansk")).text == "Sprog: Dansk"
    assert "Indstillinger" in (await club.sees("Sprog: Dansk")).text
    await bot.restart()
    assert "Spillere: John" in (await club.ask(john, "/newgame")).text


@pytest.mark.parametrize("typed", ["dansk", "Danish", "DA", "language=da"])
async def test_a_group_picks_danish_by_a_word(bot, club, stine, typed):
    assert "Sprog: Dansk" in (await club.ask(stine, f"/settings {typed}")).text
    assert "Language: English" in (await club.ask(stine, "/settings english")).text


async def test_a_group_does_not_follow_one_members_app(bot, api, club):
    assert "Playing: Mette" in (await club.ask(api.user("Mette", "da"), "/newgame")).text


async def test_a_board_in_play_changes_language(bot, club, stine):
    await club.deal(stine)
    await club.ask(stine, "/settings dansk")
    await club.sees("Runde 1 · ")


@pytest.mark.slow
async def test_a_whole_game_is_played_with_danish_cards(bot, api, club, stine, john):
    await club.ask(stine, "/settings dansk")
    await deal_in_danish(club, stine, "declare rounds=5")
    taken = {"Stine": 0, "John": 0}
    for number, player in enumerate([stine, john, stine, john, stine], 1):
        board = await club.board(number)
        assert board.text.startswith(f"Runde {number} · ")
        await bot.idle()
        names = [f"{SUITS[code[-1]]} {RANKS[value(code) - 2]}" for code in board.right]
        claims = [club.say(player, name, reply_to=board.message) for name in names]
        await api.until(lambda claims=claims: all(claim.reaction for claim in claims))
        assert {claim.reaction for claim in claims} == {"👍"}
        taken[player.name] += len(claims)
    result = await club.sees("Spillet er slut · ")
    assert labels(result)[0] == "Revanche"
    assert {player["name"]: player["score"] for player in bot.games()[-1]["players"]} == taken


@pytest.mark.parametrize(
    ("spoken", "app", "ending"),
    [
        ("en", "da-DK", "Frosset i 3 s."),
        ("da", "en", "Frozen for 3 s."),
        ("da", "xx", "Frosset i 3 s."),
        ("da", None, "Frosset i 3 s."),
    ],
)
async def test_a_toast_is_in_the_tappers_language_if_we_have_it(
    bot, api, club, stine, spoken, app, ending
):
    board = await club.deal(stine, "12")
    await club.ask(stine, f"/settings {spoken}")
    assert (await board.tap(api.user("Mette", app), board.wrong[0])).text.endswith(ending)


async def test_a_refusal_is_in_the_tappers_language_and_the_screen_in_the_groups(
    bot, api, club, stine
):
    mette = api.user("Mette", "da")
    await club.ask(stine, "/newgame")
    assert (await club.press(mette, "Join")).text == "Du er med."
    assert (await club.press(mette, "Join")).text == "Du er allerede med."
    await club.sees("Playing: Stine, Mette")


@pytest.mark.parametrize("has_played", [True, False])
async def test_a_language_chosen_in_private_is_that_of_their_toasts_in_groups(
    bot, club, private, stine, john, has_played
):
    await club.ask(stine, "/newgame")
    if has_played:
        await club.press(john, "Join")
    await private(john).ask(john, "/settings dansk")
    assert "med." in (await club.press(john, "Join")).text
    await private(john).ask(john, "/settings language auto")
    assert (await club.press(john, "Join")).text == "You are in already."


@pytest.mark.slow
async def test_the_picker_names_each_language_in_its_own_script(bot, api, private):
    olena = api.user("Olena", "uk")
    chat = private(olena)
    await chat.ask(olena, "/settings english")
    first = labels(await chat.ask(olena, "/settings language"))
    await chat.press(olena, "🌐 More")
    second = labels(await chat.offers("Türkçe"))
    assert len(first) == 12
    assert first[:2] == ["✓ English", "Українська"]
    assert {*first, *second} - {"✓ English", "As my app", "◀ Back", "🌐 More"} == {
        *("Dansk", "Español", "Português", "Français", "Deutsch", "Italiano", "Русский"),
        *("Українська", "Türkçe", "Indonesia", "हिन्दी", "فارسی", "العربية"),
    }


@pytest.mark.parametrize(("rounds", "words"), [(1, "· 1 runde\n"), (2, "· 2 runder\n")])
async def test_plurals_are_real(bot, club, stine, rounds, words):
    await club.ask(stine, "/settings dansk")
    assert words in (await club.ask(stine, f"/settings rounds={rounds}")).text


@pytest.mark.parametrize(
    ("tag", "heading"),
    [("da", "Indstillinger"), ("da-DK", "Indstillinger"), ("xx", "Settings"), (None, "Settings")],
)
async def test_a_private_chat_follows_the_players_app(bot, api, private, tag, heading):
    mette = api.user("Mette", tag)
    assert heading in (await private(mette).ask(mette, "/settings")).text


async def test_a_player_overrides_their_app_and_goes_back(bot, api, private):
    mette = api.user("Mette", "da-DK")
    chat = private(mette)
    await chat.ask(mette, "/settings sprog")
    await chat.press(mette, "English")
    assert "Language: English" in (await chat.ask(mette, "/settings language")).text
    assert (await chat.press(mette, "As my app")).text == "Sprog: Dansk"


@pytest.fixture
def polish(locales, template):
    """Added as a translator would add it. Each text is the English, with its form's number."""
    catalogues.main(["pl"])
    path = i18n.catalogue_path("pl")
    catalogue = catalogues.read(path)
    for message in filter(lambda message: message.id, catalogue):
        numbered = tuple(f"{message.id[-1]} (form {form})" for form in range(3))
        message.string = numbered if message.pluralizable else message.id
    catalogue["king"].string = "król"
    catalogue["hearts, heart, harts"].string = "kier"
    assert catalogue_faults(catalogue, template) == []
    catalogues._write(path, catalogue)


@pytest.mark.slow
async def test_a_language_is_added_by_a_file_alone(polish, bot, api, club, stine, monkeypatch):
    await club.ask(stine, "/settings language")
    await club.press(stine, "🌐 More")
    assert (await club.press(stine, "Polski")).text == "Language: Polski"
    for rounds, form in [(1, 0), (3, 1), (5, 2), (22, 1)]:
        overview = await club.ask(stine, f"/settings rounds={rounds}")
        assert f"· {rounds} rounds (form {form})" in overview.text
    await bot.hurry_until(lambda: "pl" in {language for _, language in api.commands})

    rig(monkeypatch, "AS KH 2S 7D 9C 3D 4S")
    await club.deal(stine, "6")
    await bot.idle()
    claim = club.say(stine, "/claim król kier")
    assert await api.until(lambda: claim.reaction) == "👍"


@pytest.mark.parametrize(
    ("app", "city", "zone"), [("ru", "Москва", "Europe/Moscow"), ("fa", "تهران", "Asia/Tehran")]
)
async def test_the_zones_on_offer_start_where_the_language_is_spoken(
    bot, api, private, app, city, zone
):
    player = api.user("Player", app)
    talk = private(player)
    offered = labels(await talk.ask(player, "/settings timezone"))
    assert len(offered) == 12
    assert city in offered[0]
    assert zone in (await talk.press(player, offered[0])).text


@pytest.mark.parametrize("code", i18n.languages())
def test_each_zone_on_offer_is_one(code):
    offered = [
        button for row in settings_views.common_zones(i18n.translator(code)) for button in row
    ]
    named = [buttons.SET_ZONE.values(button.data)[0] for button in offered]
    assert [zones.find_zone(name) for name in named] == named
