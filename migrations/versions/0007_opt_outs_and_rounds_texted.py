"""Whether Twilio knows of an opt-out, and the last round that a phone was sent"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("sms_entries", sa.Column("round_texted", INTEGER))
    op.add_column(
        "sms_meters",
        sa.Column("stopped_only_here", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
