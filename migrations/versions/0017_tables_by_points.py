"""A table's leaders are found without reading the rest of it"""

from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_index("ix_standings_points", "standings", ["chat_id", "span", "first_day", "points"])
