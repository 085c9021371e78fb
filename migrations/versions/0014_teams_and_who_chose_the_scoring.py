"""Teams, and who chose the scoring"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("seats", sa.Column("team", sa.String(16)))
    op.add_column("games", sa.Column("scoring_by", sa.String(16)))
    op.add_column(
        "chats", sa.Column("chose_scoring", sa.Boolean(), nullable=False, server_default=sa.false())
    )
