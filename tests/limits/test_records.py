import json

import pytest
from sqlalchemy import insert, select

from edbot.service.history import series
from edbot.service.standings import recounts
from edbot.store.models.games import Game, Seat
from tests.telegram.records.past import Past


@pytest.fixture
def past(bot, group):
    return Past(bot, group)


@pytest.fixture
def crowd(api):
    return lambda count: [api.user(f"Fan {number}") for number in range(count)]


def repeat_first_game(bot, times):
    """Its result only, without its rounds."""

    def repeat(tx):
        game = tx.session.execute(select(Game.__table__)).mappings().one()
        seats = tx.session.execute(select(Seat.__table__)).mappings().all()
        ids = range(2, 2 + times)
        tx.session.execute(insert(Game.__table__), [{**game, "id": id} for id in ids])
        copies = [{**seat, "game_id": id} for id in ids for seat in seats]
        tx.session.execute(insert(Seat.__table__), copies)

    bot.transact(repeat)


@pytest.mark.parametrize(("players", "kept"), [(32, True), (33, False)])
async def test_head_to_head_totals_are_kept_for_games_of_up_to_32(bot, past, crowd, players, kept):
    users = crowd(players)
    past.play(bot.now(), users[:5], users)
    figures = bot.query("SELECT CAST(figures AS TEXT) FROM careers")[0][0]
    assert bool(json.loads(figures)["rivals"]) is kept


@pytest.mark.parametrize(("seats", "deferred"), [(200, False), (201, True)])
async def test_a_past_of_200_seats_is_recounted_while_you_wait(bot, past, crowd, seats, deferred):
    users = crowd(2 + seats % 2)
    past.game(bot.now(), *users)
    repeat_first_game(bot, seats // len(users) - 1)

    def revise(tx):
        recounts.revise(tx, 1)
        tx.session.flush()
        return recounts.is_due(tx.session, 1)

    assert bot.transact(revise) is deferred
    await bot.idle()
    assert set(bot.query("SELECT games FROM ratings")) == {(seats // len(users),)}


async def test_a_players_chart_shows_a_thousand_games_and_the_export_all(bot, past, stine, john):
    past.game(bot.now(), stine, john)
    repeat_first_game(bot, 1001)
    with bot.database.reading() as session:
        assert len(series.form(session, 1)) == 1000
    assert [game["id"] for game in bot.games()] == list(range(1, 1003))
