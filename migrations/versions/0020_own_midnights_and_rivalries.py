"""The daily game by each player's own clock, the records between two, and a race's language"""

from collections import Counter
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
HALF_A_DAY = 12 * 60 * 60
OPEN_DAILY = "kind = 'daily' AND ended_at IS NULL"
CAREERS = sa.table(
    "careers", sa.column("chat_id"), sa.column("player_id"), sa.column("figures", sa.JSON)
)


def upgrade() -> None:
    op.add_column("games", sa.Column("language", sa.Text(), nullable=True))
    op.add_column("seats", sa.Column("dates_skipped", INTEGER, nullable=True))
    op.add_column("chats", sa.Column("reminder_minute", INTEGER, nullable=True))
    op.execute(
        "UPDATE games SET language = (SELECT max(app_language) FROM runs"
        " JOIN chats ON chats.id = runs.chat_id"
        " WHERE runs.game_id = games.id AND chats.telegram_id IS NULL) WHERE kind = 'inline'"
    )
    _keep_rivalries()
    _keep_open_until_the_last_midnight()
    _count_finished_attempts()


def _keep_rivalries() -> None:
    op.create_table(
        "rivalries",
        *(
            sa.Column(name, INTEGER, nullable=False)
            for name in ("player_id", "other_id", "ahead", "level", "behind")
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_rivalries_player_id_players"
        ),
        sa.ForeignKeyConstraint(["other_id"], ["players.id"], name="fk_rivalries_other_id_players"),
        sa.PrimaryKeyConstraint("player_id", "other_id", name="pk_rivalries"),
    )
    op.create_index("ix_rivalries_other_id", "rivalries", ["other_id"])
    op.execute(
        """
        INSERT INTO rivalries (player_id, other_id, ahead, level, behind)
        SELECT one, other, count(*) FILTER (WHERE gap > 0), count(*) FILTER (WHERE gap = 0),
               count(*) FILTER (WHERE gap < 0)
        FROM (
            SELECT a.player_id AS one, b.player_id AS other,
                   CASE WHEN kind = 'inline' THEN b.place - a.place
                        WHEN a.score <> b.score THEN a.score - b.score
                        ELSE coalesce(b.total_ms - a.total_ms, 0) END AS gap
            FROM games JOIN seats a ON a.game_id = games.id JOIN seats b ON b.game_id = games.id
            WHERE kind IN ('inline', 'duel') AND a.player_id < b.player_id
              AND a.ended_at IS NOT NULL AND b.ended_at IS NOT NULL
              AND (kind = 'inline' AND rounds_played > 0 AND seat_count <= 32
                   OR kind = 'duel' AND host_id IN (a.player_id, b.player_id) AND 2 = (
                       SELECT count(DISTINCT player_id) FROM claims
                       WHERE game_id = games.id AND round = 10
                         AND player_id IN (a.player_id, b.player_id)))
        ) AS met GROUP BY one, other
        """
    )


def _keep_open_until_the_last_midnight() -> None:
    playable = f"{OPEN_DAILY} AND swept_to IS NULL"
    # The marks that keep a forgotten player from a second attempt last as long as the game.
    run = op.get_bind().execute
    prolong = sa.text(
        f"UPDATE receipts SET expires_at = expires_at + {HALF_A_DAY}"
        " WHERE (key LIKE 'attempt%' OR key LIKE 'sms-entered%') AND abs(:close - expires_at) < 1"
    )
    for (close,) in run(sa.text(f"SELECT closes_at FROM games WHERE {playable}")).all():
        run(prolong, {"close": close})
    op.execute(
        f"UPDATE runs SET deadline = deadline + {HALF_A_DAY}"
        f" WHERE player_id IS NULL AND game_id IN (SELECT id FROM games WHERE {playable})"
    )
    op.execute(f"UPDATE games SET closes_at = closes_at + {HALF_A_DAY} WHERE {playable}")
    op.execute(f"UPDATE games SET unranked = 'no group' WHERE {OPEN_DAILY}")


def _count_finished_attempts() -> None:
    """They were waiting for the close. Each comes after all that is counted for its player."""
    run = op.get_bind().execute
    for (game,) in run(sa.text(f"SELECT id FROM games WHERE {OPEN_DAILY} ORDER BY id")).all():
        dated = run(
            sa.text(
                "UPDATE seats SET ended_at = (SELECT max(at) FROM claims"
                " WHERE game_id = :game AND player_id = seats.player_id AND round = 10)"
                " WHERE game_id = :game AND EXISTS (SELECT 1 FROM runs WHERE game_id = :game"
                " AND player_id = seats.player_id AND phase = 'over')"
            ),
            {"game": game},
        )
        if not dated.rowcount:
            continue
        latest = (
            "(SELECT max(ended_at) FROM seats AS other"
            " WHERE other.player_id = seats.player_id AND other.game_id <> :game)"
        )
        for statement in (
            f"UPDATE seats SET ended_at = {latest} + 0.001"
            f" WHERE game_id = :game AND ended_at <= {latest}",
            "UPDATE games SET rounds_played = 10 WHERE id = :game",
        ):
            run(sa.text(statement), {"game": game})
        claims = sa.text(
            "SELECT seats.player_id, seats.cards, flip, verdict, response_ms FROM seats"
            " JOIN claims ON claims.game_id = :game AND claims.player_id = seats.player_id"
            " JOIN rounds ON rounds.game_id = :game AND rounds.number = claims.round"
            " WHERE seats.game_id = :game AND seats.ended_at IS NOT NULL AND verdict <> 'late'"
            " ORDER BY seats.player_id, claims.round, claims.position"
        )
        for (player, cards), theirs in groupby(run(claims, {"game": game}), lambda row: row[:2]):
            own = (CAREERS.c.chat_id == 0) & (CAREERS.c.player_id == player)
            figures = run(sa.select(CAREERS.c.figures).where(own)).scalar()
            figures = _with_attempt(figures or {}, cards, [row[2:] for row in theirs])
            run(CAREERS.delete().where(own))
            run(CAREERS.insert().values(chat_id=0, player_id=player, figures=figures))


def _with_attempt(before: dict[str, Any], cards: int, claims: list[Any]) -> dict[str, Any]:
    counts = ("games", "ranked", "wins", "cards", "streak", "longest_streak", "run", "longest_run")
    figures: dict[str, Any] = dict.fromkeys(counts, 0) | {"fastest_ms": None, "rivals": {}} | before
    figures |= {name: Counter(figures.get(name)) for name in ("right", "wrong", "times")}
    figures["games"] += 1
    figures["cards"] += cards
    for flip, verdict, ms in claims:
        is_right = verdict != "wrong"
        figures["right" if is_right else "wrong"][flip] += 1
        figures["run"] = figures["run"] + 1 if is_right else 0
        figures["longest_run"] = max(figures["longest_run"], figures["run"])
        if is_right and ms is not None:
            figures["times"][str(round(ms, 2 - len(str(ms))))] += 1
            if figures["fastest_ms"] is None or ms < figures["fastest_ms"]:
                figures["fastest_ms"] = ms
    return figures
