"""Notices take over the calls and results that wait; a night has a venue, and its card a board"""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MINUTE, HOUR, WEEK = 60, 60 * 60, 7 * 24 * 60 * 60


def upgrade() -> None:
    notices = _add_notices()
    _take_over_texts()
    _take_over_calls(notices)
    _take_over_lobbies()
    _place_nights()
    _take_over_cards(notices)
    _slim_nights()
    _link_outbox()


def _add_notices() -> sa.Table:
    notices = op.create_table(
        "notices",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("news", sa.String(16), nullable=False),
        sa.Column("subject_id", INTEGER, nullable=False),
        sa.Column("detail", INTEGER),
        sa.Column("player_id", INTEGER),
        sa.Column("chat_id", INTEGER),
        sa.Column("group_id", INTEGER),
        sa.Column("venue_id", INTEGER),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("stale_at", sa.Double(), nullable=False),
        sa.Column("silent", sa.Boolean()),
        sa.Column("attempts", INTEGER, nullable=False, server_default="0"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_notices_player_id"),
        sa.ForeignKeyConstraint(["chat_id"], ["chats.id"], name="fk_notices_chat_id"),
        sa.ForeignKeyConstraint(["group_id"], ["chats.id"], name="fk_notices_group_id"),
        sa.ForeignKeyConstraint(["venue_id"], ["venues.id"], name="fk_notices_venue_id"),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
        sqlite_autoincrement=True,
    )
    for column in (
        "subject_id",
        "player_id",
        "chat_id",
        "group_id",
        "venue_id",
        "due_at",
        "stale_at",
    ):
        op.create_index(f"ix_notices_{column}", "notices", [column])
    return notices


def _take_over_texts() -> None:
    op.execute(
        "INSERT INTO notices (news, subject_id, player_id, due_at, stale_at, attempts)"
        f" SELECT 'texted result', game_id, player_id, due_at, created_at + {WEEK}, attempts"
        " FROM sms_outbox ORDER BY id"
    )
    op.drop_table("sms_outbox")


def _take_over_lobbies() -> None:
    op.execute(
        "INSERT INTO notices (news, subject_id, player_id, group_id, due_at, stale_at)"
        " SELECT 'lobby', runs.id, next_times.player_id, chats.id, games.created_at,"
        f" games.created_at + {15 * MINUTE} FROM chats"
        " JOIN runs ON runs.id = calling_to JOIN games ON games.id = game_id"
        " JOIN next_times ON next_times.chat_id = chats.id"
        " WHERE phase <> 'over' AND asked_at <= games.created_at"
        " AND next_times.player_id <> coalesce(host_id, 0)"
    )
    op.drop_index("ix_chats_calling_to", "chats")
    op.drop_column("chats", "calling_to")
    op.drop_column("chats", "is_awaited")


def _link_outbox() -> None:
    op.drop_index("ix_outbox_not_before", "outbox")
    with op.batch_alter_table("outbox", table_kwargs={"sqlite_autoincrement": True}) as outbox:
        outbox.drop_column("not_before")
        outbox.add_column(sa.Column("notice_id", INTEGER))
        outbox.create_foreign_key(
            "fk_outbox_notice_id", "notices", ["notice_id"], ["id"], ondelete="CASCADE"
        )
    op.create_index("ix_outbox_notice_id", "outbox", ["notice_id"])


def _take_over_calls(notices: sa.Table) -> None:
    """What is not known for a call stays in the outbox, and goes out as it was worded."""
    bind = op.get_bind()
    waiting = sa.text(
        "SELECT outbox.id, outbox.chat_id, content, not_before, created_at, reminder_hour,"
        " players.id AS player_id FROM outbox JOIN chats ON chats.id = outbox.chat_id"
        " LEFT JOIN players ON players.telegram_id = chats.telegram_id"
        " WHERE outbox.priority > 1 AND action = 'send' AND NOT is_group ORDER BY outbox.id"
    )
    for row in bind.execute(waiting.columns(content=sa.JSON)).all():
        if (notice := _notice(bind, row)) is None:
            continue
        bind.execute(sa.text("DELETE FROM outbox WHERE id = :id"), {"id": row.id})
        if notice:
            due_at = row.not_before or row.created_at
            bind.execute(notices.insert(), notice | {"player_id": row.player_id, "due_at": due_at})


def _notice(bind: sa.Connection, row: sa.Row) -> dict | None:
    """Empty for a call whose subject is gone."""
    content, made_at = row.content, row.created_at
    data = (button[1] for line in content.get("keyboard", ()) for button in line if button[1])
    buttons = {kind: values for _, kind, *values in (one.split(":") for one in data)}
    about = {"group_id": content.get("group"), "made_at": made_at}
    if content.get("call") == "night":
        found = (
            "SELECT 'night near' AS news, chat_id AS subject_id, chat_id AS group_id,"
            " starts_at AS detail, starts_at AS stale_at FROM nights"
            f" WHERE chat_id = :group_id AND starts_at <= :made_at + {10 * MINUTE}"
        )
    elif content.get("call") == "next":
        found = (
            "SELECT 'lobby' AS news, runs.id AS subject_id, games.chat_id AS group_id,"
            f" created_at + {15 * MINUTE} AS stale_at FROM runs JOIN games ON games.id = game_id"
            " WHERE games.chat_id = :group_id AND kind = 'live' AND phase <> 'over'"
            " AND created_at <= :made_at ORDER BY runs.id DESC"
        )
    elif code := buttons.get("va") or buttons.get("vx"):
        news = "duel invitation" if "va" in buttons else "duel digest"
        about = {"game_id": int(code[0].partition("-")[0])}
        found = (
            f"SELECT '{news}' AS news, id AS subject_id, closes_at AS stale_at FROM games"
            " WHERE id = :game_id AND status = 'running'"
        )
    elif "dp" in buttons:
        return {
            "news": "reminder",
            "subject_id": row.chat_id,
            "chat_id": row.chat_id,
            "stale_at": made_at + 3 * HOUR,
            "silent": None if row.reminder_hour is None else False,
        }
    else:
        return None
    return dict(bind.execute(sa.text(found), about).mappings().first() or {})


def _place_nights() -> None:
    op.execute(
        "INSERT INTO venues (chat_id, kind, topic) SELECT chat_id, 'live', topic FROM"
        " (SELECT chat_id, topic FROM nights UNION SELECT chat_id, topic FROM night_drafts) AS used"
        " WHERE NOT EXISTS"
        " (SELECT 1 FROM venues WHERE chat_id = used.chat_id AND topic = used.topic)"
    )
    for table in ("nights", "night_drafts"):
        op.add_column(table, sa.Column("venue_id", INTEGER))
        op.execute(
            f"UPDATE {table} SET venue_id ="
            f" (SELECT id FROM venues WHERE chat_id = {table}.chat_id AND topic = {table}.topic)"
        )


def _take_over_cards(notices: sa.Table) -> None:
    bind, cards = op.get_bind(), {}
    for night in bind.execute(sa.text("SELECT * FROM nights WHERE message_id IS NOT NULL")):
        cards[night.chat_id, night.topic] = {"message_id": night.message_id}
    waiting = sa.text(
        "SELECT outbox.*, venues.id AS venue_id FROM outbox LEFT JOIN venues"
        " ON venues.chat_id = outbox.chat_id AND venues.topic = outbox.topic ORDER BY outbox.id"
    )
    for row in bind.execute(waiting.columns(content=sa.JSON)).all():
        if (shown := row.content.get("night")) is None:
            continue
        bind.execute(sa.text("DELETE FROM outbox WHERE id = :id"), {"id": row.id})
        behind = {"version": 1, "stale_since": row.created_at, "priority": row.priority}
        if shown not in ("card", "begun"):
            about = {"subject_id": row.chat_id, "chat_id": row.chat_id, "venue_id": row.venue_id}
            times = {"due_at": row.created_at, "stale_at": row.created_at + 12 * HOUR}
            bind.execute(notices.insert(), {"news": f"night {shown}", **about, **times})
        elif row.action == "send":
            cards.setdefault((row.chat_id, row.topic), {}).update(behind, repost=True)
        else:
            its = (key for key in cards if key[0] == row.chat_id)
            same = (key for key in its if cards[key].get("message_id") == row.message_id)
            card = cards.setdefault(next(same, (row.chat_id, row.topic, row.message_id)), {})
            card.update(behind, message_id=row.message_id, has_begun=shown == "begun")
    usual = {"message_id": None, "version": 0, "drawn_version": 0, "stale_since": None}
    usual |= {"priority": 1, "repost": False, "messages_below": 0, "has_begun": False}
    boards = sa.table("boards", *map(sa.column, ("chat_id", "topic", *usual)))
    for (chat_id, topic, *_), card in cards.items():
        bind.execute(boards.insert(), usual | card | {"chat_id": chat_id, "topic": topic})


def _slim_nights() -> None:
    """A night at a whole minute was most likely set by the clock, and not as a delay."""
    op.add_column("nights", sa.Column("warned_at", sa.Double()))
    op.add_column(
        "nights",
        sa.Column("follows_clock", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.execute("UPDATE nights SET follows_clock = true WHERE starts_at / 60 * 60 = starts_at")
    for name, spent, kind in (
        ("nights", ("topic", "message_id", "version"), {}),
        ("night_drafts", ("topic",), {"sqlite_autoincrement": True}),
    ):
        with op.batch_alter_table(name, table_kwargs=kind) as table:
            for column in spent:
                table.drop_column(column)
            table.alter_column("venue_id", existing_type=INTEGER, nullable=False)
            table.create_foreign_key(f"fk_{name}_venue_id", "venues", ["venue_id"], ["id"])
