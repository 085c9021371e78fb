"""A board may be an inline message, in a chat that is known only by its instance"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("runs", sa.Column("refused_since", sa.Double()))
    for table, column in (("runs", "inline_id"), ("chats", "instance")):
        op.add_column(table, sa.Column(column, sa.Text()))
        only = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"ix_{table}_{column}", table, [column], sqlite_where=only, postgresql_where=only
        )
