"""Duels and sprints"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "duels",
        sa.Column("game_id", INTEGER, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("owner_id", INTEGER, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("rival_id", INTEGER, sa.ForeignKey("players.id")),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("digest_at", sa.Double()),
    )
    op.create_index("ix_duels_owner_id_opened_at", "duels", ["owner_id", "opened_at"])
    op.create_index("ix_duels_rival_id", "duels", ["rival_id"])
    op.create_table(
        "sprints",
        sa.Column("game_id", INTEGER, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player_id", INTEGER, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("misses", INTEGER, nullable=False),
        sa.Column("total_ms", INTEGER),
    )
    op.create_index("ix_sprints_best", "sprints", ["player_id", "misses", "total_ms"])
