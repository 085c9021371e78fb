"""Phones and texts"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "sms_days",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("segments", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_sms_days"),
    )
    op.create_table(
        "sms_meters",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("segments", INTEGER, nullable=False),
        sa.Column("guesses", INTEGER, nullable=False),
        sa.Column("hints", INTEGER, nullable=False),
        sa.Column("rested_at", sa.Double(), nullable=False),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_sms_meters"),
    )
    op.create_table(
        "aliases",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("former_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_aliases_player_id"),
        sa.PrimaryKeyConstraint("player_id", "former_id", name="pk_aliases"),
    )
    op.create_table(
        "link_codes",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_link_codes_player_id"),
        sa.PrimaryKeyConstraint("player_id", name="pk_link_codes"),
        sa.UniqueConstraint("code", name="uq_link_codes_code"),
    )
    op.create_table(
        "phones",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("number", sa.Text(), nullable=False),
        sa.Column("game_id", INTEGER),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_phones_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_phones_player_id"),
        sa.PrimaryKeyConstraint("player_id", name="pk_phones"),
        sa.UniqueConstraint("number", name="uq_phones_number"),
    )
    op.create_table(
        "sms_entries",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("game_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_sms_entries_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_sms_entries_player_id"),
        sa.PrimaryKeyConstraint("player_id", "game_id", name="pk_sms_entries"),
    )
    op.create_index("ix_sms_entries_game_id", "sms_entries", ["game_id"])

    op.create_table(
        "sms_outbox",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("game_id", INTEGER, nullable=False),
        sa.Column("attempts", INTEGER, nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_sms_outbox_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_sms_outbox_player_id"),
        sa.PrimaryKeyConstraint("id", name="pk_sms_outbox"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_sms_outbox_due_at", "sms_outbox", ["due_at"])
    op.create_index("ix_sms_outbox_player_id", "sms_outbox", ["player_id"])
