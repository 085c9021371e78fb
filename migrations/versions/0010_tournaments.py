"""Tournaments, their breaks and their podiums"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("games", INTEGER, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_tournaments_chat_id"),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tournaments_chat_id", "tournaments", ["chat_id", "id"])
    # With no foreign key, which SQLite could add only by copying every game.
    op.add_column("games", sa.Column("tournament_id", INTEGER))
    op.add_column("games", sa.Column("tournament_game", INTEGER))
    only = sa.text("tournament_id IS NOT NULL")
    op.create_index(
        "ix_games_tournament_id",
        "games",
        ["tournament_id"],
        sqlite_where=only,
        postgresql_where=only,
    )
    op.add_column("runs", sa.Column("deals_at", sa.Double()))
    op.add_column(
        "runs", sa.Column("is_podium", sa.Boolean(), nullable=False, server_default=sa.false())
    )
