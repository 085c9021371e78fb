"""Game nights, and who is coming"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "nights",
        *_terms("nights"),
        sa.Column("repeats", sa.Text()),
        sa.Column("starts_at", INTEGER),
        sa.Column("due_at", sa.Double()),
        sa.Column("announces_at", sa.Double()),
        sa.Column("waiting_since", sa.Double()),
        sa.Column("empty_nights", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("version", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("chat_id", name="pk_nights"),
    )
    op.create_index("ix_nights_due_at", "nights", ["due_at"])
    op.create_table(
        "night_answers",
        _key("night_answers", "chat_id", "chats"),
        _key("night_answers", "player_id", "players"),
        sa.Column("is_in", sa.Boolean(), nullable=False),
        sa.Column("answered_at", sa.Double(), nullable=False),
        sa.Column("called", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_night_answers"),
    )
    op.create_index("ix_night_answers_player_id", "night_answers", ["player_id"])
    op.create_table(
        "night_drafts",
        sa.Column("id", INTEGER, nullable=False),
        *_terms("night_drafts"),
        sa.Column("wanted", sa.Text()),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_night_drafts"),
        sa.UniqueConstraint("chat_id", name="uq_night_drafts_chat_id"),
        sqlite_autoincrement=True,
    )


def _terms(table: str) -> list[sa.Column]:
    return [
        _key(table, "chat_id", "chats"),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("games", INTEGER, nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
    ]


def _key(table: str, column: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}")
    return sa.Column(column, INTEGER, key, nullable=False)
