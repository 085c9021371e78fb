"""The badges that a result tells of, and how the day's results are spread"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("seats", sa.Column("badges", sa.Text()))
    op.create_table(
        "daily_results",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("cards", INTEGER, nullable=False),
        sa.Column("total_ms", INTEGER, nullable=False),
        sa.Column("players", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("day", "cards", "total_ms", name="pk_daily_results"),
    )
