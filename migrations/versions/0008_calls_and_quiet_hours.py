"""Quiet hours, who wants which calls, and the reminder that stops by itself"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for name in ("has_zone", "is_awaited"):
        op.add_column(
            "chats", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    for name in ("quiet_from", "quiet_until", "reminders_left", "calling_to"):
        op.add_column("chats", sa.Column(name, INTEGER))
    calling = sa.text("calling_to IS NOT NULL")
    op.create_index(
        "ix_chats_calling_to",
        "chats",
        ["calling_to"],
        sqlite_where=calling,
        postgresql_where=calling,
    )
    op.create_table(
        "mutes",
        _key("mutes", "player_id", "players"),
        sa.Column("call", sa.String(16), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "call", name="pk_mutes"),
    )
    _of_players_in_groups("departures")
    _of_players_in_groups("next_times", sa.Column("asked_at", sa.Double(), nullable=False))


def _of_players_in_groups(table: str, *more: sa.Column[float]) -> None:
    op.create_table(
        table,
        _key(table, "chat_id", "chats"),
        _key(table, "player_id", "players"),
        *more,
        sa.PrimaryKeyConstraint("chat_id", "player_id", name=f"pk_{table}"),
    )
    op.create_index(f"ix_{table}_player_id", table, ["player_id"])


def _key(table: str, column: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}")
    return sa.Column(column, INTEGER, key, nullable=False)
