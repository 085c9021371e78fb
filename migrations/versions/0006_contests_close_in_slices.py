"""Contests close in slices"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    integer = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.add_column("games", sa.Column("swept_to", integer))
    only = sa.text("swept_to IS NOT NULL")
    op.create_index(
        "ix_games_closing", "games", ["swept_to"], sqlite_where=only, postgresql_where=only
    )
    # Their attempts still hold their state of play, which the running bot clears a few at a time.
    op.execute(
        "UPDATE games SET swept_to = 0"
        " WHERE kind IN ('challenge', 'daily') AND ended_at IS NOT NULL"
    )
