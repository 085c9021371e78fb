"""Rooms, their guests, and games that devices time"""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{table}_{column}")


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("on_devices", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("ratings", sa.Column("fastest_touch_ms", _ID))
    op.create_table(
        "rooms",
        sa.Column("id", _ID, nullable=False),
        sa.Column("venue_id", _ID, nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("is_locked", sa.Boolean(), nullable=False),
        sa.Column("typed_names", sa.Boolean(), nullable=False),
        sa.Column("address", sa.Text()),
        sa.Column("revision", _ID, nullable=False),
        sa.Column("guests_at_close", _ID),
        sa.PrimaryKeyConstraint("id", name="pk_rooms"),
        sa.UniqueConstraint("venue_id", name="uq_rooms_venue_id"),
        sa.UniqueConstraint("code", name="uq_rooms_code"),
        _key("rooms", "venue_id", "venues"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guests",
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("room_id", _ID, nullable=False),
        sa.Column("token_digest", sa.Text()),
        sa.Column("joined_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_guests"),
        sa.UniqueConstraint("token_digest", name="uq_guests_token_digest"),
        _key("guests", "player_id", "players"),
        _key("guests", "room_id", "rooms"),
    )
    op.create_index("ix_guests_room_id", "guests", ["room_id"])
    op.create_table(
        "presences",
        sa.Column("venue_id", _ID, nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("allowance", sa.Double(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("venue_id", "player_id", name="pk_presences"),
        _key("presences", "venue_id", "venues"),
        _key("presences", "player_id", "players"),
    )
