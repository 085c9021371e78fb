"""A group's measures against a player, the name that it last saw, and daily runs that are too fast

Until a player's next change of name, each of their groups has last seen the stored one.
"""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"


def upgrade() -> None:
    op.add_column("players", sa.Column("group_names", sa.JSON()))
    op.add_column("players", sa.Column("measures", sa.JSON()))
    op.add_column("chats", sa.Column("marks", sa.JSON()))
    op.add_column("seats", sa.Column("too_fast", sa.Boolean()))
    some = sa.text("measures IS NOT NULL")
    op.create_index(
        "ix_players_measures", "players", ["id"], sqlite_where=some, postgresql_where=some
    )
