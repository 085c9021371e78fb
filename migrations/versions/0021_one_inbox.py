"""One inbox for the updates that wait"""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    inbox = op.create_table(
        "inbox",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("queue", INTEGER, nullable=False),
        sa.Column("sender", INTEGER, nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.Column("begun", sa.Boolean(), nullable=False),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inbox"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_inbox_queue", "inbox", ["queue", "id"])
    op.create_index("ix_inbox_sent_at", "inbox", ["sent_at"])
    connection = op.get_bind()
    upgraded = "SELECT telegram_id, former_telegram_id FROM chats WHERE former_telegram_id < 0"
    former_ids = dict(connection.exec_driver_sql(upgraded).all())
    # In any one chat, what was parked came before what was still put aside.
    for table, begun in (("parked_updates", True), ("overflow", False)):
        payloads = connection.exec_driver_sql(f"SELECT payload FROM {table} ORDER BY id").scalars()
        op.bulk_insert(inbox, [_row(text, former_ids) | {"begun": begun} for text in payloads])
        op.drop_table(table)


def _row(payload: str, former_ids: dict[int, int]) -> dict[str, object]:
    sent = next((part for part in json.loads(payload).values() if isinstance(part, dict)), {})
    address = sent.get("message", sent).get("chat", {}).get("id", 0)
    return {
        "queue": former_ids.get(address, address),
        "sender": sent.get("from", {}).get("id", 0),
        "sent_at": min(sent.get("date", 0), time.time()),
        "payload": payload,
    }
