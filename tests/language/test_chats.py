"""Choosing a language and playing in it, through the real bot."""

import pytest

from edbot.language import i18n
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
    assert "Only an admin" in (await club.press(john, "Dansk")).text
    assert (await club.press(stine, "Dansk")).text == "Sprog: Dansk"
    assert "Indstillinger" in (await club.offers("✓ Dansk")).text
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


async def test_a_miss_is_explained_in_danish(bot, club, stine):
    await club.ask(stine, "/settings dansk")
    board = await deal_in_danish(club, stine, "12")
    assert (await board.tap(stine, board.wrong[0])).text.endswith("Frosset i 3 s.")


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
    await chat.ask(mette, "/settings")
    await chat.press(mette, "English")
    assert "Language: English" in (await chat.ask(mette, "/settings")).text
    assert (await chat.press(mette, "As my app")).text == "Sprog: Dansk"


async def test_the_command_menus_are_set_in_danish_too(bot, api):
    await api.until(lambda: len(api.commands) == 3 * len(i18n.languages()))
    for scope in {scope for scope, _ in api.commands}:
        english, danish = (
            {entry["command"]: entry["description"] for entry in api.commands[scope, language]}
            for language in ("", "da")
        )
        assert danish["newgame"] == "Start et spil"
        assert list(danish) == list(english)
        assert not set(danish.values()) & set(english.values())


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
    await club.ask(stine, "/settings")
    assert (await club.press(stine, "Polski")).text == "Language: Polski"
    for rounds, form in [(1, 0), (3, 1), (5, 2), (22, 1)]:
        overview = await club.ask(stine, f"/settings rounds={rounds}")
        assert f"· {rounds} rounds (form {form})" in overview.text
    await api.until(lambda: "pl" in {language for _, language in api.commands})

    rig(monkeypatch, "AS KH 2S 7D 9C 3D 4S")
    await club.deal(stine, "6")
    await bot.idle()
    claim = club.say(stine, "/claim król kier")
    assert await api.until(lambda: claim.reaction) == "👍"
