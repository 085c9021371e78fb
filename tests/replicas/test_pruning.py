import pytest

from edbot.service import traffic
from edbot.store.models.traffic import Receipt

DAY = 24 * 60 * 60
TRAFFIC = ("receipts", "outbox", "throttles", "inbox")


def rows(bot, *tables):
    return sum(bot.query(f"SELECT count(*) FROM {table}")[0][0] for table in tables)


@pytest.mark.slow
async def test_only_history_is_left_after_a_while(bot, api, club, stine):
    await club.deal(stine, "rounds=1")
    await club.play([stine])
    await club.result()
    await club.ask(stine, "/newgame")
    club.say(stine, "/stop")
    await bot.idle()
    history = bot.games()
    assert rows(bot, "games") == 2
    assert rows(bot, *TRAFFIC) > 0

    await bot.restart(downtime=3 * DAY)
    await api.until(lambda: rows(bot, *TRAFFIC) == 0)
    assert rows(bot, "games") == 1, "the lobby that was never dealt is no history"
    assert bot.games() == history


@pytest.mark.slow
async def test_a_backlog_is_cleared_and_what_may_come_again_is_kept(bot, api, monkeypatch):
    monkeypatch.setattr(traffic, "PRUNE_EVERY", DAY)

    def fill(tx):
        tx.session.add_all(Receipt(key=str(n), expires_at=tx.now + 60) for n in range(1200))
        tx.session.add(Receipt(key="young", expires_at=tx.now + DAY))

    bot.transact(fill)
    await bot.restart(downtime=120)
    await api.until(lambda: rows(bot, "receipts") <= 1)
    assert bot.query("SELECT key FROM receipts") == [("young",)]


async def test_games_go_on_when_pruning_fails(bot, api, club, stine, monkeypatch, caplog):
    bot.may_complain = True
    monkeypatch.setattr(traffic, "prune", lambda tx: 1 / 0)
    await bot.restart()
    await api.until(lambda: "Pruning failed" in caplog.text)
    await club.take_all(stine, await club.deal(stine))
