"""Nights that move, skip and alternate, and who signed up for the past ones"""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{table}_{column}")


def upgrade() -> None:
    op.add_column("nights", sa.Column("weeks", _ID, nullable=False, server_default="1"))
    op.add_column("nights", sa.Column("usual_day", sa.Date()))
    for flag in ("has_skipped", "is_held"):
        column = sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        op.add_column("nights", column)
    with op.batch_alter_table("night_answers") as answers:
        answers.alter_column("is_in", existing_type=sa.Boolean(), nullable=True)
    op.create_table(
        "past_nights",
        sa.Column("id", _ID, nullable=False),
        sa.Column("chat_id", _ID, nullable=False, index=True),
        sa.Column("starts_at", _ID, nullable=False),
        sa.Column("tournament_id", _ID, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_past_nights"),
        _key("past_nights", "chat_id", "chats"),
        _key("past_nights", "tournament_id", "tournaments"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "night_sign_ups",
        sa.Column("night_id", _ID, nullable=False),
        sa.Column("player_id", _ID, nullable=False, index=True),
        sa.Column("night_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("night_id", "player_id", name="pk_night_sign_ups"),
        _key("night_sign_ups", "night_id", "past_nights"),
        _key("night_sign_ups", "player_id", "players"),
    )
