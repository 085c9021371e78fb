"""Which command menus Telegram has, and the language of a player's toasts"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "published_menus",
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("language", name="pk_published_menus"),
    )
    op.create_table(
        "menu_orders",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_menu_orders_chat_id_chats"),
        sa.PrimaryKeyConstraint("id", name="pk_menu_orders"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_menu_orders_chat_id", "menu_orders", ["chat_id"])
    op.add_column("players", sa.Column("language", sa.Text(), nullable=True))
    op.execute(
        "UPDATE players SET language ="
        " (SELECT language FROM chats WHERE chats.telegram_id = players.telegram_id)"
        " WHERE telegram_id IN (SELECT telegram_id FROM chats WHERE language IS NOT NULL)"
    )
