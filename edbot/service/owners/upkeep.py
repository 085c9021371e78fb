"""The daily backup and the look at the disk. Owners hear once of each spell of trouble."""

import logging
import shutil
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Select, func, literal, select

from edbot.errors import HostError
from edbot.runtime import side_jobs
from edbot.runtime.worker import Worker
from edbot.service import access, notices
from edbot.store.backup.daily import SPARE_BYTES, Plan, back_up
from edbot.store.models.notices import News
from edbot.store.models.owners import Upkeep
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
    """`database` is SQLite's file."""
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
    row = tx.session.get(Upkeep, task.value) or Upkeep(task=task.value)
    if fault and not row.fault:
        notices.tell(tx, task, 0, access.of(tx).owners, until=tx.now + 7 * _DAY)
    elif not fault:
        notices.withdraw(tx, task)
        row.done_at, row.file = tx.now, file
    row.due_at, row.fault = due_at, fault
    tx.session.add(row)
