"""Priorities in sending, and what is in sight in a chat"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for table in ("chats", "runs", "outbox"):
        op.add_column(table, sa.Column("priority", INTEGER, nullable=False, server_default="1"))
    for table, flag in (("chats", "blocked"), ("outbox", "silent"), ("outbox", "has_file")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("chats", sa.Column("last_message_id", INTEGER))
    op.add_column("runs", sa.Column("drawn_round", INTEGER))
    op.add_column("outbox", sa.Column("not_before", sa.Double()))
    op.add_column("outbox", sa.Column("digest", sa.Text()))
    op.add_column(
        "throttles", sa.Column("taps_rested_at", sa.Double(), nullable=False, server_default="0")
    )
    _index("ix_chats_queue", "chats", ["priority", "due_at"], "due_at IS NOT NULL")
    _index("ix_outbox_not_before", "outbox", ["not_before"], "not_before IS NOT NULL")
    op.create_index("ix_runs_chat_id", "runs", ["chat_id", "id"])


def _index(name: str, table: str, columns: list[str], where: str) -> None:
    only = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=only, postgresql_where=only)
