import asyncio
import re

import pytest

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.rules.cards import DECK
from edbot.rules.places import Placed
from edbot.rules.state import Claim, Verdict
from edbot.service import names
from edbot.service.play import lobbies
from edbot.service.standings import honours
from edbot.service.standings.ratings import Skill
from edbot.store.models.people import Chat
from edbot.store.models.standings import Rating
from edbot.telegram import addresses
from edbot.telegram.features import privacy
from edbot.telegram.features.play import board, result
from edbot.telegram.views import figures, places
from tests.sms.texting import accept_in_telegram
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.records.past import Past

LONG = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def named(*texts):
    return len(names.mentioned(*texts))


def width(text):
    """Of `LONG` as it stands cut short in the text, with its ellipsis."""
    return len(re.search("ABC[A-Z]*…", text, re.IGNORECASE)[0])


def level(count):
    return [Placed(1, player, 1, 1, None) for player in range(count)]


def crowd(api, count):
    return [api.user(f"Fan{number:02}") for number in range(count)]


def fans(text):
    return len(re.findall(r"Fan\d\d", text))


def test_long_lists_of_players_are_cut():
    t = translator()
    assert named(places.name_list(t, range(40))) == 30
    assert named(*places.place_lines(t, level(40))) == 30
    assert named(figures.some_names(t, list(range(40)))) == 3
    assert [named(*result.winners(t, level(count))) for count in (3, 4)] == [3, 0]


@pytest.mark.parametrize(
    ("verdict", "most"),
    [(Verdict.RIGHT, 8), (Verdict.SHARED, 3), (Verdict.WRONG, 3), (Verdict.LATE, 3)],
)
def test_a_board_names_only_so_many_claims(verdict, most):
    claims = tuple(Claim(player, DECK[0], verdict) for player in range(12))
    assert named(board.claims_line(translator(), claims, late=True)) == most


async def test_a_board_names_three_leaders(bot, api, club):
    host, *others = crowd(api, 5)
    assert fans((await club.deal(host, others=others)).text) == 3


async def test_names_are_cut_to_24_characters_and_to_16_beside_figures(bot, api, club, group, john):
    user = api.user(LONG)
    Past(bot, group).game(bot.now(), user, john)
    assert width((await club.ask(user, "/leaderboard")).text) == 16
    assert width((await club.ask(user, "/newgame")).text) == 24
    await club.press(user, "Deal")
    assert width((await club.board(1)).text) == 16
    assert width(figures.group_name(Chat(title=LONG))) == 24


@pytest.mark.parametrize(
    "command", ["/newgame", "/leaderboard", "/exclude", "/settings zone", "/settings language"]
)
async def test_a_refusal_repeats_40_characters_of_what_was_typed(bot, club, stine, command):
    assert width((await club.ask(stine, f"{command} {LONG}")).text) == 40


@pytest.mark.slow
async def test_a_result_gives_ten_ratings_and_a_replay_twenty_claims(bot, api, club):
    first, *others = players = crowd(api, 22)
    Past(bot, club.chat).play(bot.now(), players[:11], players)  # a first rating is not shown
    dealt = await club.deal(first, "race rounds=11", others)
    await bot.idle()
    bot.skip(1)  # for the cards to settle
    await asyncio.gather(*(dealt.tap(user, dealt.wrong[0]).wait() for user in others))
    await club.play(players[:11])
    await club.result()
    await club.press(first, "Full result")
    assert len(re.findall(r"Fan\d\d \d+\?", (await club.sees("📜")).text)) == 10
    history = await club.ask(first, "/history")
    await club.chat.tap(first, history, data="1:hr:2:1:2")
    await bot.idle()
    assert fans(history.text) == 20 < len(players)


async def test_ten_namesakes_are_offered(bot, api, club, group, stine):
    twins = [api.user("Twin") for _ in range(12)]
    Past(bot, group).play(bot.now(), twins[:5], twins)
    assert (await club.ask(stine, "/exclude Twin")).text.count("№") == 10


@pytest.mark.slow
async def test_pages_hold_ten_players_and_eight_games_or_champions(bot, api, club, group, stine):
    players, past = crowd(api, 12), Past(bot, group)
    for week in range(10, 0, -1):
        past.play(bot.now() - week * 7 * 24 * 3600, [players[0]] * 4 + [players[1]], players[:2])
    champions = await club.ask(stine, "/champions week")
    assert fans(champions.text) == 8
    assert sum(label.isdecimal() for label in labels(await club.ask(stine, "/history"))) == 8
    past.play(bot.now(), players[:5] + players[5:], players)
    assert fans((await club.ask(stine, "/leaderboard week")).text) == 10


def test_a_rating_is_provisional_for_its_first_four_games():
    assert [Skill(games=games).provisional for games in (4, 5)] == [True, False]


async def test_a_player_is_shown_twenty_of_their_groups(bot):
    def join_many(tx):
        player = addresses.player_for(tx, 1, "Stine")
        for number in range(1, 23):
            chat = addresses.chat_for(tx, -number, is_group=True)
            bests = dict.fromkeys(("games", "most_cards", "streak", "longest_streak"), 1)
            tx.session.add(Rating(chat_id=chat.id, player_id=player.id, mu=25, sigma=8, **bests))
        tx.session.flush()
        return len(honours.groups_of(tx, player.id))

    assert bot.transact(join_many) == 20


@pytest.mark.slow
@pytest.mark.parametrize(("size", "name"), [(0, "my-data.json"), (1, "my-data.json.gz")])
def test_a_players_data_is_packed_above_twenty_megabytes(monkeypatch, size, name):
    data = "x" * (20_000_000 - len('""') + size)
    monkeypatch.setattr("edbot.service.privacy.stored_about", lambda *_: data)
    assert name in privacy.make_data_file(None, translator(), None, 1)


async def test_a_groups_title_is_cut_to_40_characters_in_a_challenge(bot, api, private, john):
    club = Talk(api, api.group(LONG))
    await club.ask(john, "/challenge")
    await accept_in_telegram(club, private(john), john)
    assert width(private(john).messages[-1].text) == 40


async def test_a_toast_is_cut_to_200_characters(bot, club, stine, monkeypatch):
    def refuse(*_):
        raise Refusal("{words}", words="x" * 300)

    await club.ask(stine, "/newgame")
    monkeypatch.setattr(lobbies, "join", refuse)
    assert len((await club.press(stine, "Join")).text) == 200
