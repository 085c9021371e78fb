"""Each check notices the damage that it is there for."""

from copy import deepcopy

import pytest

from tests.campaigns import checker, ratings
from tests.campaigns.checker import Broken
from tests.campaigns.players import Crowd


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def played(api, bot):
    """One club after one ranked game."""
    bot.clock.run()  # now and then they leave a card to the timer
    async with Crowd(api, groups=1, seed=1, pace=100, variants=["rounds=8"]) as crowd:
        crowd.finish()
        await api.until(lambda: crowd.done)
    await bot.idle()
    return crowd.clubs[0]


def taken(game):
    return next(claim for claim in game["rounds"][0]["claims"] if claim["verdict"] == "right")


def forget_a_claim(game):
    game["rounds"][0]["claims"].remove(taken(game))


def double_a_card(game):
    other = next(p["id"] for p in game["players"] if p["id"] != taken(game)["player"])
    game["rounds"][0]["claims"].append(taken(game) | {"player": other})


def invent_a_claim(game):
    first = game["rounds"][0]
    wrong = next(card for card in first["table"] if card not in first["right"])
    first["claims"].append(taken(game) | {"card": wrong})


def add_a_point(game):
    game["players"][0]["score"] += 1


def leave_it_running(game):
    game.update(status="running", ended_at=None)


@pytest.mark.slow
async def test_damage_to_a_stored_game_is_noticed(played, database_url):
    games = checker.read_games(database_url)
    assert not list(checker.check_ending([played], games))
    for damage, expected in {
        forget_a_claim: {Broken.LOST, Broken.SCORE},
        double_a_card: {Broken.TWO_OWNERS},
        invent_a_claim: {Broken.UNFOUNDED},
        add_a_point: {Broken.SCORE, Broken.STALE},
        leave_it_running: {Broken.STUCK, Broken.STALE},
    }.items():
        damaged = deepcopy(games)
        damage(damaged[played.group.id][0])
        found = {violation.kind for violation in checker.check_ending([played], damaged)}
        assert found >= expected, damage.__name__


@pytest.mark.slow
async def test_a_repeated_reply_is_counted_and_a_lost_one_noticed(played, database_url):
    (reply,) = [message for message in played.group.bot_messages if message.reply_to]
    assert checker.repeated_messages([played]) == 0
    played.group.by_id[0] = reply
    assert checker.repeated_messages([played]) == 1
    reply.reply_to = None
    found = checker.check_ending([played], checker.read_games(database_url))
    assert [violation.kind for violation in found] == [Broken.UNANSWERED]


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["games = games + 1", "mu = mu + 1", "streak = streak + 1"])
async def test_a_miscounted_rating_is_noticed(played, bot, database_url, damage):
    assert not ratings.check(database_url)
    bot.transact(lambda tx: tx.session.connection().exec_driver_sql(f"UPDATE ratings SET {damage}"))
    assert {violation.kind for violation in ratings.check(database_url)} == {Broken.RATING}
