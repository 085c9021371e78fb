"""A daily game that was open at the upgrade, under rules that counted it only at its close."""

import json

import pytest

from edbot.service.standings.recounts import rebuild

DAY = 24 * 3600


def careers(bot):
    rows = bot.query("SELECT player_id, CAST(figures AS TEXT) FROM careers WHERE chat_id = 0")
    return {player: json.loads(figures) for player, figures in rows}


@pytest.mark.slow
async def test_finished_and_half_played_attempts_each_count_once(bot):
    def counted():
        """Whether each attempt is, after checking that the totals are those of the seats."""
        kept = careers(bot), sorted(bot.query("SELECT * FROM rivalries"))
        rebuild(bot.database)
        assert (careers(bot), sorted(bot.query("SELECT * FROM rivalries"))) == kept
        seats = bot.query(f"SELECT player_id, ended_at FROM seats WHERE game_id = {game}")
        return {player: at is not None for player, at in seats}

    ((game, closes_at),) = bot.query(
        "SELECT id, closes_at FROM games WHERE kind = 'daily' AND ended_at IS NULL"
    )
    assert closes_at % DAY == DAY / 2, "the last midnight on earth"
    phases = bot.query(f"SELECT player_id, phase FROM runs WHERE game_id = {game}")
    await bot.idle()
    assert counted() == {player: phase == "over" for player, phase in phases if player}
    bot.skip(closes_at - bot.now())
    await bot.idle()
    assert all(counted().values())
