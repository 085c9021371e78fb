"""`edbot status`: how the bot is doing, for people and for scripts."""

import json
import time
from contextlib import closing
from typing import Any

from edbot import __version__
from edbot.service import owners
from edbot.service.history.export import moment
from edbot.settings import Settings
from edbot.store.schema import open_existing

_GROUPS_NAMED = 20


def report(settings: Settings, *, as_json: bool) -> bool:
    """Returns whether the bot is running."""
    with closing(open_existing(settings.database_url)) as database, database.reading() as session:
        now, running = owners.status(session, time.time()), database.has_bot(session.connection())
    last = {"at": moment(now.backup.done_at), "file": now.backup.file}
    facts = {
        "running": running,
        "version": __version__,
        "last_day": now.day._asdict(),
        "last_week": now.week._asdict(),
        "cannot_write": [
            {
                "id": chat.public_id,
                "title": chat.title,
                "why": "removed" if chat.blocked else "muted",
            }
            for chat in now.cannot_write
        ],
        "database_bytes": now.database_bytes,
        "last_backup": last if now.backup.done_at else None,
        "backups_off": settings.why_no_backups(),
        "backup_failure": now.backup.fault,
        "disk_low": now.disk.fault,
    }
    print(json.dumps(facts) if as_json else "\n".join(map(printable, _lines(facts))))
    return running


def printable(text: str) -> str:
    """A title or a name may hold anything."""
    return "".join(sign if sign.isprintable() else " " for sign in text)


def _lines(facts: dict[str, Any]) -> list[str]:
    counts, shut = "players {players:,}, groups {groups:,}, games {games:,}", facts["cannot_write"]
    backup = facts["last_backup"]
    troubles = {
        "Daily backups are off": facts["backups_off"],
        "The daily backup failed": facts["backup_failure"],
        "The disk is nearly full. Free": facts["disk_low"],
    }
    return [
        f"edbot {facts['version']} is {'running' if facts['running'] else 'not running'}.",
        f"Last day:     {counts.format(**facts['last_day'])}",
        f"Last week:    {counts.format(**facts['last_week'])}",
        f"Database:     {facts['database_bytes'] / 10**6:,.1f} MB",
        f"Last backup:  {'{at}, {file}'.format(**backup) if backup else 'none'}",
        f"Groups in which it cannot write: {len(shut):,}",
        *("  {title} ({id}): {why}".format(**group) for group in shut[:_GROUPS_NAMED]),
        *(["  … --json lists them all."] if shut[_GROUPS_NAMED:] else []),
        *(f"{trouble}: {detail}" for trouble, detail in troubles.items() if detail),
    ]
