"""Weekly recaps"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("chats", sa.Column("wants_recap", sa.Boolean()))
    op.add_column("chats", sa.Column("recap_at", sa.Double()))
    only = sa.text("recap_at IS NOT NULL")
    op.create_index(
        "ix_chats_recap_at", "chats", ["recap_at"], sqlite_where=only, postgresql_where=only
    )
