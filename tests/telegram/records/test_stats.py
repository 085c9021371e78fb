from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.rules.flips import Flip
from edbot.service.history.stats import weakest
from edbot.service.standings.careers import Figures
from edbot.service.standings.outcomes import Entrant, Outcome, Try
from tests.support.rigging import rig
from tests.support.table import labels
from tests.telegram.records.past import Past

GOALS = {"AH": "lowest even", "AD": "highest even", "AC": "lowest odd", "AS": "highest odd"}


def career_of(tries):
    figures, me = Figures(), Entrant(1, 1, 0, tries)
    figures.enter(Outcome(0.0, False, 1, [me]), me)
    return figures


async def test_stats_tell_results_accuracy_times_and_streaks(bot, club, past, stine, john):
    now, steady = bot.now(), [0.75, 1.5, 2.5, 3.5, 9]
    past.game(now - 40, stine, john, seconds=steady)
    past.game(now - 30, stine, john, seconds=steady)
    past.game(now - 20, john, stine, seconds=steady, misses={0: stine})
    past.play(now - 10, [stine], [john], seconds=[4])
    lines = (await club.ask(stine, "/stats")).text.split("\n")
    assert {
        "Games: 4 (3 ranked)",
        "Wins: 3",
        "Cards: 10",
        "Winning streak: 1 (best 2)",
        "Accuracy: 91% (10 of 11)",
        "Most right in a row: 8",
        "Median response time: 2.5 s",
        "Best response time: 0.75 s",
    } <= set(lines)


@pytest.mark.slow
async def test_accuracy_for_each_goal_agrees_with_the_export(bot, club, past, stine, john):
    for number in range(25):
        past.random_game(bot.now() - 100 + number, [stine, john])
    text = (await club.ask(stine, "/stats")).text
    (me,) = {p["id"] for game in bot.games() for p in game["players"] if p["name"] == "Stine"}
    rounds = [round for game in bot.games() for round in game["rounds"]]
    for flip, goal in GOALS.items():
        claims = [c for r in rounds if r["flip"] == flip for c in r["claims"] if c["player"] == me]
        right = sum(claim["verdict"] == "right" for claim in claims)
        assert f"{goal}: {right / len(claims):.0%} ({right} of {len(claims)})" in text


@pytest.mark.parametrize("onlookers", [0, 40])
async def test_a_reply_shows_their_stats_and_the_head_to_head(
    bot, api, club, past, stine, john, mia, onlookers
):
    crowd, now = [api.user(f"Fan {number}") for number in range(onlookers)], bot.now()
    past.game(now - 40, stine, john)
    past.play(now - 30, [stine, stine, john], crowd)
    past.play(now - 20, [stine, john], crowd)
    past.play(now - 10, [john, mia], crowd)
    text = (await club.ask(stine, "/stats", reply_to=club.say(john, "hi"))).text
    assert text.startswith("📊 \u200eJohn in this group\n\nGames: 4")
    assert text.endswith("Stine ahead: 2\n\u200eJohn ahead: 0\nLevel: 1")


async def test_a_group_counts_its_own_games_and_a_private_chat_all(
    bot, api, club, past, private, stine, john
):
    past.game(bot.now() - 3, stine, john)
    Past(bot, api.group("Work", admins=[john])).game(bot.now() - 2, john, stine)
    Past(bot, api.private(stine)).play(bot.now() - 1, [stine])
    here = await club.ask(stine, "/stats")
    assert "Games: 1 (1 ranked)\nWins: 1\nCards: 4" in here.text
    assert (await club.ask(stine, "/stats", reply_to=here)).text == here.text
    everywhere = await private(stine).ask(stine, "/stats")
    assert "Games: 3 (2 ranked)\nWins: 1\nCards: 6" in everywhere.text


async def test_asking_after_a_stranger_stores_nothing_about_them(bot, club, stine, mia):
    answer = await club.ask(stine, "/stats", reply_to=club.say(mia, "hi"))
    assert answer.text == "They have no games here yet."
    assert bot.query("SELECT name FROM players") == []


@given(st.lists(st.integers(0, 86_400_000), min_size=1))
def test_the_median_is_within_five_percent(times):
    figures = career_of([Try(Flip.JOKER, True, ms) for ms in times])
    assert figures.median_ms() == pytest.approx(median(times), rel=0.05)


@pytest.mark.parametrize(
    ("claims", "is_named"),
    [
        ([(5, 10), (10, 10)], True),
        ([(4, 9), (10, 10)], False),
        ([(5, 10), (9, 9)], False),
        ([(8, 10), (9, 10)], False),
        ([(89, 100), (90, 100), (100, 100)], False),
        ([(8900, 10_000), (9000, 10_000)], False),
        ([(80, 100), (92, 100), (1, 1)], True),
        ([(50, 100), (99, 100), (0, 1)], False),
        ([(5, 10), (5, 10), (10, 10)], False),
    ],
)
def test_a_goal_is_the_weakest_only_if_the_figures_bear_it_out(claims, is_named):
    tries = [
        Try(flip, number < right, None)
        for flip, (right, made) in zip(Flip, claims, strict=False)
        for number in range(made)
    ]
    assert weakest(career_of(tries)) == (next(iter(Flip)) if is_named else None)


async def test_stats_name_a_weak_goal_and_lead_on(bot, club, past, stine, john, monkeypatch):
    rig(monkeypatch, *["AH 2H 3S 7D 9C KD 4S"] * 10, *["AS 2H 3S 7D 9C KD 4S"] * 10)
    past.play(bot.now(), [stine] * 20, [john], misses=dict.fromkeys(range(10), stine))
    stats = await club.ask(stine, "/stats")
    assert "lowest even is your weakest" in stats.text
    assert labels(stats) == ["Chart", "Badges", "History"]
    await club.press(stine, "Badges")
    await club.sees("Steady hand")


async def test_recent_times_are_those_of_the_last_five_games(bot, api, club, past, private, stine):
    for number, seconds in enumerate([0.5, 9, 9, 9, 9, 9, 2, 3, 4, 5]):
        past.play(bot.now() - 100 + number, [stine], seconds=[seconds])
        if number in (4, 5):
            assert ("In recent games" in (await club.ask(stine, "/stats")).text) == (number == 5)
    Past(bot, api.private(stine)).play(bot.now() - 1, [stine], seconds=[1])
    here = (await club.ask(stine, "/stats")).text
    assert "7.0 s\nBest response time: 0.5 s\nIn recent games: median 4.0 s, best 2.0 s" in here
    assert "games: median 3.0 s, best 1.0 s" in (await private(stine).ask(stine, "/stats")).text
