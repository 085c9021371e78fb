"""Players, chats, games and traffic"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("is_group", sa.Boolean(), nullable=False),
        sa.Column("telegram_id", INTEGER),
        sa.Column("former_telegram_id", INTEGER),
        sa.Column("title", sa.Text()),
        sa.Column("defaults", sa.Text(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("language", sa.Text()),
        sa.Column("app_language", sa.Text()),
        sa.Column("reminder_hour", INTEGER),
        sa.Column("remind_at", sa.Double()),
        sa.Column("latest_board", INTEGER),
        sa.Column("next_write_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("write_token", INTEGER),
        sa.Column("boards_in_a_row", INTEGER, nullable=False),
        sa.Column("failures", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_chats"),
        sa.UniqueConstraint("former_telegram_id", name="uq_chats_former_telegram_id"),
        sa.UniqueConstraint("telegram_id", name="uq_chats_telegram_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_chats_due_at",
        "chats",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "ix_chats_remind_at",
        "chats",
        ["remind_at"],
        sqlite_where=sa.text("remind_at IS NOT NULL"),
        postgresql_where=sa.text("remind_at IS NOT NULL"),
    )

    op.create_table(
        "players",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("telegram_id", INTEGER),
        sa.Column("computer", sa.String(16)),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("computer", name="uq_players_computer"),
        sa.UniqueConstraint("telegram_id", name="uq_players_telegram_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_receipts"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_receipts_expires_at", "receipts", ["expires_at"])

    op.create_table(
        "games",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("chat_id", INTEGER),
        sa.Column("host_id", INTEGER),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("rules_version", INTEGER, nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("computer_id", INTEGER),
        sa.Column("day", sa.Date()),
        sa.Column("join_code", sa.Text()),
        sa.Column("closes_at", sa.Double()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("started_at", sa.Double()),
        sa.Column("ended_at", sa.Double()),
        sa.Column("rounds_played", INTEGER),
        sa.Column("unranked", sa.String(16)),
        sa.Column("voided", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_games_chat_id"),
        sa.ForeignKeyConstraint(["computer_id"], ["players.id"], name="fk_games_computer_id"),
        sa.ForeignKeyConstraint(["host_id"], ["players.id"], name="fk_games_host_id"),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("day", name="uq_games_day"),
        sa.UniqueConstraint("join_code", name="uq_games_join_code"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_games_chat_id_ended_at", "games", ["chat_id", "ended_at", "id"])
    op.create_index(
        "ix_games_never_dealt",
        "games",
        ["created_at"],
        sqlite_where=sa.text("started_at IS NULL"),
        postgresql_where=sa.text("started_at IS NULL"),
    )

    op.create_table(
        "members",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_members_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_members_player_id"),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_members"),
    )
    op.create_index("ix_members_player_id", "members", ["player_id"])

    op.create_table(
        "outbox",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("action", sa.String(16), nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.Column("urgent", sa.Boolean(), nullable=False),
        sa.Column("attempts", INTEGER, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_outbox_chat_id"),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_chat_id", "outbox", ["chat_id"])

    op.create_table(
        "parked_updates",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_parked_updates_chat_id"),
        sa.PrimaryKeyConstraint("id", name="pk_parked_updates"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_parked_updates_chat_id", "parked_updates", ["chat_id"])

    op.create_table(
        "throttles",
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("rested_at", sa.Double(), nullable=False),
        sa.Column("warned", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_throttles_chat_id"),
        sa.PrimaryKeyConstraint("chat_id", "player_id", name="pk_throttles"),
    )
    op.create_table(
        "claims",
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("round", INTEGER, nullable=False),
        sa.Column("card", sa.Text(), nullable=False),
        sa.Column("position", INTEGER, nullable=False),
        sa.Column("verdict", sa.String(16), nullable=False),
        sa.Column("points", INTEGER, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("response_ms", INTEGER),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_claims_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_claims_player_id"),
        sa.PrimaryKeyConstraint("game_id", "player_id", "round", "card", name="pk_claims"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rounds",
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("number", INTEGER, nullable=False),
        sa.Column("flip", sa.String(16), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_rounds_game_id"),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_rounds"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "runs",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER),
        sa.Column("phase", sa.String(16), nullable=False),
        sa.Column("play", sa.Text()),
        sa.Column("active_at", sa.Double()),
        sa.Column("deadline", sa.Double()),
        sa.Column("chat_id", INTEGER),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("drawn_version", INTEGER, nullable=False),
        sa.Column("stale_since", sa.Double()),
        sa.Column("repost", sa.Boolean(), nullable=False),
        sa.Column("messages_below", INTEGER, nullable=False),
        sa.Column("shows_options", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_runs_chat_id"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_runs_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_runs_player_id"),
        sa.PrimaryKeyConstraint("id", name="pk_runs"),
        sa.UniqueConstraint("game_id", "player_id", name="uq_runs_game_id_player_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_runs_behind",
        "runs",
        ["chat_id"],
        sqlite_where=sa.text("version > drawn_version"),
        postgresql_where=sa.text("version > drawn_version"),
    )
    op.create_index(
        "ix_runs_deadline",
        "runs",
        ["deadline"],
        sqlite_where=sa.text("deadline IS NOT NULL"),
        postgresql_where=sa.text("deadline IS NOT NULL"),
    )
    op.create_index(
        "ix_runs_open",
        "runs",
        ["chat_id", "topic"],
        sqlite_where=sa.text("active_at IS NOT NULL"),
        postgresql_where=sa.text("active_at IS NOT NULL"),
    )
    op.create_index(
        "ix_runs_player_id",
        "runs",
        ["player_id"],
        sqlite_where=sa.text("player_id IS NOT NULL"),
        postgresql_where=sa.text("player_id IS NOT NULL"),
    )

    op.create_table(
        "seats",
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("joined_at", sa.Double(), nullable=False),
        sa.Column("cards", INTEGER, nullable=False),
        sa.Column("score", INTEGER, nullable=False),
        sa.Column("total_ms", INTEGER),
        sa.Column("place", INTEGER),
        sa.Column("ended_at", sa.Double()),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_seats_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_seats_player_id"),
        sa.PrimaryKeyConstraint("game_id", "player_id", name="pk_seats"),
    )
    op.create_index("ix_seats_player_id_ended_at", "seats", ["player_id", "ended_at", "game_id"])
