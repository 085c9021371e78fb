"""A folder of the newest few backups. Files that are named otherwise are left alone."""

import glob
import shutil
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from edbot.errors import HostError
from edbot.store.backup.archive import BadBackup
from edbot.store.backup.files import private_file
from edbot.store.backup.restoring import verify
from edbot.store.backup.saving import save
from edbot.store.database import Database

SPARE_BYTES = 250 * 10**6
"""What a backup leaves free, for the games."""
_STAMP = "%Y-%m-%d-%H%M%S"
_ANY_STAMP = "0000-00-00-000000".replace("0", "[0-9]")


class Plan(NamedTuple):
    database_url: str
    folder: Path
    keep: int


def back_up(plan: Plan, now: float) -> Path:
    """The new file takes its name, and older ones go, only once it has been read back."""
    folder = plan.folder.absolute()

    def require_room(*_: int) -> None:
        if shutil.disk_usage(folder).free < SPARE_BYTES:
            raise HostError(f"A backup would leave under {SPARE_BYTES // 10**6} MB in {folder}.")

    try:
        with closing(Database(plan.database_url)) as database:
            stem = Path(database.url.database or "edbot").stem
            ours = f"{glob.escape(stem)}-{_ANY_STAMP}.backup.gz"
            target = folder / f"{stem}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.backup.gz"
            if not folder.is_dir():
                folder.mkdir(0o700, parents=True)
                (folder / ".gitignore").write_text("*\n")  # it may lie in a clone, by any name
            for interrupted in folder.glob(f".{ours}.*.partial"):
                interrupted.unlink()
            require_room()
            with private_file(target, database) as file:
                save(database, file, require_room)
                file.seek(0)
                verify(file, lambda *_: None)
        for old in sorted(set(folder.glob(ours)) - {target}, reverse=True)[plan.keep - 1 :]:
            old.unlink()
    except BadBackup:
        raise HostError(f"The backup in {folder} was damaged when it was read back.") from None
    except OSError as error:
        raise HostError(f"Cannot write in {folder}: {error.strerror}.") from None
    return target
