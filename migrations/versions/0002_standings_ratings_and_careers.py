"""Standings, ratings and careers"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "careers",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("figures", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_careers_player_id"),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_careers"),
    )
    op.create_index("ix_careers_player_id", "careers", ["player_id"])

    op.create_table(
        "exclusions",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_exclusions_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_exclusions_player_id"),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_exclusions"),
    )
    op.create_table(
        "periods",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("span", sa.String(16), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("starts_at", sa.Double(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_periods_chat_id"),
        sa.PrimaryKeyConstraint("chat_id", "span", "first_day", name="pk_periods"),
    )
    op.create_index("ix_periods_chat_id_ends_at", "periods", ["chat_id", "ends_at"])

    op.create_table(
        "ratings",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("games", INTEGER, nullable=False),
        sa.Column("most_cards", INTEGER, nullable=False),
        sa.Column("fastest_ms", INTEGER),
        sa.Column("streak", INTEGER, nullable=False),
        sa.Column("longest_streak", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_ratings_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_ratings_player_id"),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_ratings"),
    )
    op.create_index("ix_ratings_player_id", "ratings", ["player_id"])

    op.create_table(
        "revisions",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("number", INTEGER, nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_revisions_chat_id"),
        sa.PrimaryKeyConstraint("chat_id", name="pk_revisions"),
    )
    op.create_index(
        "ix_revisions_due_at",
        "revisions",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )

    op.create_table(
        "standings",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("span", sa.String(16), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("points", sa.Double(), nullable=False),
        sa.Column("wins", INTEGER, nullable=False),
        sa.Column("games", INTEGER, nullable=False),
        sa.Column("cards", INTEGER, nullable=False),
        sa.Column("rating_before", INTEGER),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_standings_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_standings_player_id"),
        sa.PrimaryKeyConstraint("chat_id", "span", "first_day", "player_id", name="pk_standings"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_standings_player_id", "standings", ["player_id", "span", "first_day", "chat_id"]
    )

    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(sa.Column("seat_count", INTEGER))
        batch_op.create_index(
            "ix_games_crowded",
            ["chat_id"],
            sqlite_where=sa.text("seat_count > 32"),
            postgresql_where=sa.text("seat_count > 32"),
        )

    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.add_column(sa.Column("rating", INTEGER))
        batch_op.add_column(sa.Column("rating_change", INTEGER))
        batch_op.add_column(sa.Column("provisional", sa.Boolean()))
        batch_op.add_column(sa.Column("records", sa.JSON(none_as_null=True)))

    op.execute(
        "UPDATE games SET seat_count = (SELECT count(*) FROM seats WHERE game_id = games.id) "
        "WHERE ended_at IS NOT NULL"
    )
    # So that the games from before this version are counted when the bot starts.
    op.execute(
        "INSERT INTO revisions (chat_id, number, due_at) SELECT chat_id, 1, max(ended_at) "
        "FROM games WHERE ended_at IS NOT NULL AND chat_id IS NOT NULL GROUP BY chat_id"
    )
