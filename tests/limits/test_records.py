import gzip
import json

import pytest
from sqlalchemy import delete, insert, select

from edbot.service.history import stats
from edbot.service.standings import recounts
from edbot.store.backup.archive import BadBackup
from edbot.store.models.games import Game, Seat
from edbot.store.models.standings import Career
from tests.support import databases as db
from tests.telegram.records.past import Past, dump

pytestmark = pytest.mark.database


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


@pytest.mark.slow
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


@pytest.mark.slow
async def test_a_players_chart_shows_a_thousand_games_and_the_export_all(bot, past, stine, john):
    past.game(bot.now(), stine, john)
    repeat_first_game(bot, 1001)
    with bot.database.reading() as session:
        assert len(stats.form(session, 1)) == 1000
    assert [game["id"] for game in bot.games()] == list(range(1, 1003))


async def test_a_recount_that_fails_is_tried_again_a_minute_later(
    bot, api, past, stine, john, after, monkeypatch
):
    bot.may_complain = True
    past.game(bot.now(), stine, john)
    with monkeypatch.context() as patch:
        patch.setattr(recounts.Recount, "step", lambda *_: 1 / 0)
        bot.transact(lambda tx: recounts.order(tx, 1))
        await bot.idle()
    await after(58)
    assert bot.query("SELECT 1 FROM revisions WHERE due_at IS NOT NULL")
    await after(2)
    assert bot.query("SELECT 1 FROM revisions WHERE due_at IS NULL")


@pytest.mark.slow
async def test_a_rebuild_leaves_out_no_solo_player(bot, api, crowd, monkeypatch):
    monkeypatch.setattr(recounts, "_PLAYERS_AT_ONCE", 2)
    for user in crowd(5):
        Past(bot, api.private(user)).play(bot.now(), [user])
    played = dump(bot)
    bot.transact(lambda tx: tx.session.execute(delete(Career)))
    recounts.rebuild(bot.database)
    assert (len(played["careers"]), dump(bot)) == (5, played)


@pytest.mark.slow
@pytest.mark.parametrize(("short_by", "too_long"), [(0, True), (1, False)])
def test_a_line_of_a_backup_is_shorter_than_64_mebibytes(filled_url, tmp_path, short_by, too_long):
    beginning = gzip.decompress(db.saved(filled_url)).splitlines(keepends=True)[:2]
    line = b"x" * (64 * 2**20 - short_by)
    with pytest.raises(BadBackup) as refusal:
        db.restore(f"sqlite:///{tmp_path}/new.db", gzip.compress(b"".join([*beginning, line]), 1))
    assert ("a line has no end" in str(refusal.value)) is too_long
