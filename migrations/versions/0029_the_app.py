"""Rooms on a public bot, and the lobbies of games in the app"""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("presences", sa.Column("holder", _ID))
    op.add_column("boards", sa.Column("lobby_writes", _ID))
    op.add_column("boards", sa.Column("redraw_at", sa.Double()))
    waits = sa.text("redraw_at IS NOT NULL")
    op.create_index(
        "ix_boards_redraw_at", "boards", ["redraw_at"], sqlite_where=waits, postgresql_where=waits
    )
    # In plain SQL, since Alembic would rebuild the table on SQLite to add the reference.
    kind = _ID.compile(op.get_bind().dialect)
    op.execute(
        f"ALTER TABLE rooms ADD COLUMN owner_id {kind} "
        "CONSTRAINT fk_rooms_owner_id REFERENCES players (id)"
    )
    op.add_column("rooms", sa.Column("erase_at", sa.Double()))
    for column in ("owner_id", "erase_at"):
        op.create_index(f"ix_rooms_{column}", "rooms", [column])
