"""What the bot does for its owners: upkeep, its status, and their announcements."""

import logging
import shutil
from contextlib import closing
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Select, case, delete, distinct, exists, func, literal, select, text
from sqlalchemy.orm import Session

from edbot.errors import HostError, Refusal
from edbot.runtime import side_jobs
from edbot.runtime.worker import Worker
from edbot.service import access, notices
from edbot.store.backup.saving import SPARE_BYTES, Plan, back_up
from edbot.store.models.games import Game, Kind, Seat, Status
from edbot.store.models.notices import News
from edbot.store.models.owners import Announcement, Ban, Upkeep
from edbot.store.models.people import Chat
from edbot.writer.jobs import AnyJob, LongJob
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx

log = logging.getLogger(__name__)

BACKUP, DISK = News.BACKUP_FAILED, News.DISK_LOW
"""Each task goes by the news of its trouble."""
_HOUR, _DAY = 3600, 24 * 3600
_LOW_BYTES = 2 * SPARE_BYTES
_AMPLE_BYTES = 3 * SPARE_BYTES
"""Well above, or a disk that hovers at the limit would be news every other hour."""


def jobs(plan: Plan | None, database: Path | None) -> list[AnyJob]:
    """The daily backup and the look at the disk. `database` is SQLite's file."""
    folders = [path.absolute() for path in (plan and plan.folder, database) if path]
    work = {DISK: partial(_look_at_disks, folders)} if folders else {}
    if plan:
        work[BACKUP] = partial(_back_up, plan)
    names = {BACKUP: "backing up", DISK: "looking at the disk"}
    return [
        LongJob(name=names[task], due=_due(task), advance=work[task], every=60) for task in work
    ]


def _due(task: News) -> Select[Any, Any]:
    """At once, if it has never been done."""
    stored = select(Upkeep.due_at).filter_by(task=task.value).scalar_subquery()
    return select(literal(0), func.coalesce(stored, 0.0))


async def _back_up(plan: Plan, writer: Writer, _item: int) -> None:
    began_at = writer.clock()
    try:
        with closing(Worker("backup", patience=_HOUR)) as worker:
            file = await worker.run(partial(back_up, plan, began_at))
    except Exception as error:
        side_jobs.report("backing up", error)
        fault = str(error) if isinstance(error, HostError) else repr(error)
        await writer.keep_submitting(partial(_note, BACKUP, writer.clock() + _HOUR, fault, None))
    else:
        log.info("Backed up to %s", file)
        await writer.keep_submitting(partial(_note, BACKUP, began_at + _DAY, None, str(file)))


async def _look_at_disks(paths: list[Path], writer: Writer, _item: int) -> None:
    there = (next(filter(Path.exists, (path, *path.parents))) for path in paths)
    free, place = min((shutil.disk_usage(path).free, path) for path in there)

    def note(tx: Tx) -> None:
        last = tx.session.get(Upkeep, DISK.value)
        is_low = free < (_AMPLE_BYTES if last and last.fault else _LOW_BYTES)
        _note(DISK, tx.now + _HOUR, f"{free // 10**6} MB, {place}" if is_low else None, None, tx)

    if free < _LOW_BYTES:
        log.warning("The disk of %s is nearly full: %d MB are free", place, free // 10**6)
    await writer.keep_submitting(note)


def _note(task: News, due_at: float, fault: str | None, file: str | None, tx: Tx) -> None:
    """Owners hear once of each spell of trouble."""
    row = tx.session.get(Upkeep, task.value) or Upkeep(task=task.value)
    if fault and not row.fault:
        notices.tell(tx, task, 0, access.of(tx).owners, until=tx.now + 7 * _DAY)
    elif not fault:
        notices.withdraw(tx, task)
        row.done_at, row.file = tx.now, file
    row.due_at, row.fault = due_at, fault
    tx.session.add(row)


_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class Activity(NamedTuple):
    players: int
    groups: int
    games: int


class Report(NamedTuple):
    day: Activity
    week: Activity
    cannot_write: list[Chat]
    """The groups that have removed or muted the bot, apart from the banned ones."""
    database_bytes: int
    backup: Upkeep
    disk: Upkeep


def status(session: Session, now: float) -> Report:
    """It reads through the history, so it is never asked on the writer."""
    banned = select(Ban.id).filter_by(chat_id=Chat.id).exists()
    shut = select(Chat).where(Chat.is_group, Chat.public_id.is_not(None), ~banned)
    shut = shut.where(Chat.blocked | Chat.muted).order_by(Chat.blocked, Chat.id.desc())
    return Report(
        _since(session, now - _DAY),
        _since(session, now - 7 * _DAY),
        list(session.scalars(shut)),
        session.scalar(text(_SIZE[session.get_bind().dialect.name])),
        *(session.get(Upkeep, task.value) or Upkeep() for task in (BACKUP, DISK)),
    )


def games_by_day(session: Session, now: float, days: int) -> dict[date, int]:
    """By UTC, up to today."""
    first = int(now // _DAY) - days + 1
    day = func.floor(Game.started_at / _DAY).label("number")
    dealt = select(day, func.count()).where(Game.started_at >= first * _DAY).group_by(day)
    counts = {int(number): games for number, games in session.execute(dealt)}
    return {
        datetime.fromtimestamp(number * _DAY, UTC).date(): counts.get(number, 0)
        for number in range(first, first + days)
    }


def _since(session: Session, moment: float) -> Activity:
    """Whoever has joined an older challenge since then counts, and so does its game."""
    is_lately = (Game.started_at >= moment) | (Seat.joined_at >= moment)
    is_person = Seat.player_id.is_distinct_from(Game.computer_id)
    group = case((Game.kind != Kind.ROOM, Game.chat_id))
    counts = (func.count(distinct(column)) for column in (Seat.player_id, group, Game.id))
    played = select(*counts).join_from(Seat, Game).where(Game.started_at.is_not(None))
    return Activity._make(session.execute(played.where(is_lately, is_person)).one())


_LATELY, _NEWS_FOR, _KEPT = 30 * _DAY, 3 * _DAY, 7 * _DAY
_LONGEST = 2000


def draft_announcement(tx: Tx, text: str) -> Announcement:
    if len(text) > _LONGEST:
        raise Refusal("That is too long. I read up to {most} characters.", most=_LONGEST)
    last_used = func.coalesce(Announcement.sent_at, Announcement.created_at)
    tx.session.execute(delete(Announcement).where(last_used < tx.now - _KEPT))
    return tx.insert(Announcement(text=text, created_at=tx.now))


def audience(tx: Tx) -> int:
    return tx.session.scalar(select(func.count()).select_from(_lately_played(tx).subquery())) or 0


def announce(tx: Tx, announcement: Announcement) -> None:
    announcement.sent_at = tx.now
    notices.tell_chats(
        tx, News.ANNOUNCEMENT, announcement.id, _lately_played(tx), tx.now + _NEWS_FOR
    )


def _lately_played(tx: Tx) -> Select[int]:
    theirs = exists().where(Game.chat_id == Chat.id)
    ended = theirs.where(Game.ended_at >= tx.now - _LATELY)
    running = theirs.where(Game.ended_at.is_(None), Game.status == Status.RUNNING)
    banned = exists().where(Ban.chat_id == Chat.id)
    groups = select(Chat.id).where(Chat.is_group, Chat.public_id.is_not(None))  # no rooms
    return groups.where(~Chat.blocked, ~banned, ended | running)
