"""Owners, their bans and announcements, the key of marks, and the bot's upkeep"""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "chats", sa.Column("muted", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "keys",
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("purpose", name="pk_keys"),
    )
    op.create_table(
        "owners",
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_owners_player_id"),
        sa.PrimaryKeyConstraint("player_id", name="pk_owners"),
    )
    op.create_table(
        "bans",
        sa.Column("id", _ID, nullable=False),
        sa.Column("chat_id", _ID),
        sa.Column("player_id", _ID),
        sa.Column("account_mark", sa.Text()),
        sa.Column("phone_mark", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_bans_chat_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_bans_player_id"),
        sa.PrimaryKeyConstraint("id", name="pk_bans"),
        sa.UniqueConstraint("chat_id", name="uq_bans_chat_id"),
        sa.UniqueConstraint("player_id", name="uq_bans_player_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "announcements",
        sa.Column("id", _ID, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("sent_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name="pk_announcements"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "upkeep",
        sa.Column("task", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("done_at", sa.Double()),
        sa.Column("file", sa.Text()),
        sa.Column("fault", sa.Text()),
        sa.PrimaryKeyConstraint("task", name="pk_upkeep"),
    )
