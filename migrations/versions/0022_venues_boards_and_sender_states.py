"""A run is played at a venue; its board, and a chat's state with the sender, are Telegram's own"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
OF_BOARDS = (
    *("chat_id", "message_id", "inline_id", "refused_since", "drawn_version", "stale_since"),
    *("priority", "drawn_round", "repost", "messages_below"),
)
OF_THE_SENDER = (
    *("next_write_at", "due_at", "priority", "write_token", "boards_in_a_row", "failures"),
    *("latest_board", "last_message_id"),
)


def upgrade() -> None:
    _add_venues()
    _add_boards()
    _add_sender_states()
    _slim_runs()
    _slim_chats()
    _give_players_their_chats()
    if op.get_bind().dialect.name == "postgresql":
        for table in ("venues", "boards"):
            op.execute(f"SELECT setval('{table}_id_seq', max(id)) FROM {table}")


def _add_venues() -> None:
    """Each takes the id of its first run. Inline runs were filed under topic -1."""
    op.create_table(
        "venues",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("topic", INTEGER),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_venues_chat_id"),
        sa.PrimaryKeyConstraint("id", name="pk_venues"),
        sa.UniqueConstraint("chat_id", "topic", name="uq_venues_chat_id_topic"),
        **NEVER_REUSE_IDS,
    )
    op.execute(
        "INSERT INTO venues (id, chat_id, kind, topic)"
        " SELECT min(runs.id), chat_id, CASE WHEN is_group THEN 'live' ELSE 'solo' END, topic"
        " FROM runs JOIN chats ON chats.id = chat_id WHERE topic >= 0"
        " GROUP BY chat_id, is_group, topic"
    )
    op.execute(
        "INSERT INTO venues (id, chat_id, kind)"
        " SELECT id, chat_id, 'inline' FROM runs WHERE topic < 0 AND chat_id IS NOT NULL"
    )
    _partial_index("ix_venues_passing", "venues", ["id"], "topic IS NULL")


def _add_boards() -> None:
    op.create_table(
        "boards",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("run_id", INTEGER),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("inline_id", sa.Text()),
        sa.Column("refused_since", sa.Double()),
        sa.Column("retry_at", sa.Double()),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("drawn_version", INTEGER, nullable=False),
        sa.Column("stale_since", sa.Double()),
        sa.Column("priority", INTEGER, nullable=False),
        sa.Column("drawn_round", INTEGER),
        sa.Column("repost", sa.Boolean(), nullable=False),
        sa.Column("messages_below", INTEGER, nullable=False),
        sa.Column("panel", INTEGER),
        sa.Column("has_begun", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_boards_chat_id"),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name="fk_boards_run_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_boards"),
        sa.UniqueConstraint("run_id", name="uq_boards_run_id"),
        **NEVER_REUSE_IDS,
    )
    moved = ", ".join(OF_BOARDS)
    op.execute(
        f"INSERT INTO boards (id, run_id, topic, retry_at, panel, version, {moved})"
        " SELECT id, id, CASE WHEN topic < 0 THEN 0 ELSE topic END, refused_since,"
        f" CASE WHEN shows_options THEN options_page END, version, {moved}"
        " FROM runs WHERE chat_id IS NOT NULL"
    )
    op.create_index("ix_boards_chat_id", "boards", ["chat_id", "id"])
    _partial_index("ix_boards_behind", "boards", ["chat_id"], "version > drawn_version")
    _partial_index("ix_boards_cards", "boards", ["chat_id"], "run_id IS NULL")
    for column in ("inline_id", "retry_at"):
        _partial_index(f"ix_boards_{column}", "boards", [column], f"{column} IS NOT NULL")


def _add_sender_states() -> None:
    op.create_table(
        "sender_states",
        sa.Column("id", INTEGER, nullable=False, autoincrement=False),
        sa.Column("next_write_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("priority", INTEGER, nullable=False),
        sa.Column("write_token", INTEGER),
        sa.Column("boards_in_a_row", INTEGER, nullable=False),
        sa.Column("failures", INTEGER, nullable=False),
        sa.Column("latest_board", INTEGER),
        sa.Column("last_message_id", INTEGER),
        sa.ForeignKeyConstraint(
            ["id"], ["chats.id"], name="fk_sender_states_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_sender_states"),
    )
    moved = ", ".join(("id", *OF_THE_SENDER))
    op.execute(f"INSERT INTO sender_states ({moved}) SELECT {moved} FROM chats")
    queue = ["priority", "due_at"]
    _partial_index("ix_sender_states_queue", "sender_states", queue, "due_at IS NOT NULL")


def _slim_runs() -> None:
    for index in ("open", "behind", "chat_id", "inline_id"):
        op.drop_index(f"ix_runs_{index}", "runs")
    op.add_column("runs", sa.Column("venue_id", INTEGER))
    op.add_column(
        "runs", sa.Column("is_shown", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(
        "UPDATE runs SET is_shown = (message_id IS NOT NULL OR drawn_version > 0),"
        " venue_id = CASE WHEN topic < 0 THEN id ELSE"
        " (SELECT id FROM venues WHERE chat_id = runs.chat_id AND topic = runs.topic) END"
        " WHERE chat_id IS NOT NULL"
    )
    with op.batch_alter_table("runs", table_kwargs=NEVER_REUSE_IDS) as runs:
        for column in (*OF_BOARDS, "topic", "shows_options", "options_page"):
            runs.drop_column(column)
        runs.create_foreign_key("fk_runs_venue_id", "venues", ["venue_id"], ["id"])
    op.create_index("ix_runs_venue_id", "runs", ["venue_id", "active_at"])


def _slim_chats() -> None:
    """The first release saved a zone, or defaults, without noting that someone had chosen them."""
    op.execute("UPDATE chats SET has_zone = true WHERE time_zone <> 'UTC'")
    usual = "8 nojokers replace full freeze race auto both"
    op.execute(f"UPDATE chats SET has_defaults = true WHERE defaults <> '{usual}'")
    for index in ("due_at", "queue"):
        op.drop_index(f"ix_chats_{index}", "chats")
    with op.batch_alter_table("chats", table_kwargs=NEVER_REUSE_IDS) as chats:
        for column in OF_THE_SENDER:
            chats.drop_column(column)


def _give_players_their_chats() -> None:
    with op.batch_alter_table("players", table_kwargs=NEVER_REUSE_IDS) as players:
        players.add_column(sa.Column("chat_id", INTEGER))
        players.create_foreign_key("fk_players_chat_id", "chats", ["chat_id"], ["id"])
        players.create_unique_constraint("uq_players_chat_id", ["chat_id"])
    op.execute(
        "UPDATE players SET chat_id ="
        " (SELECT id FROM chats WHERE chats.telegram_id = players.telegram_id)"
    )


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    only = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=only, postgresql_where=only)
