"""Where a backup goes to and comes from. The name `-` stands for standard output or input."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from edbot.errors import HostError
from edbot.store import sqlite
from edbot.store.database import Database

_STREAM = Path("-")


@contextmanager
def private_file(path: Path, database: Database) -> Iterator[IO[bytes]]:
    """A file for its owner alone, which takes the place of `path` only once it is whole on disk."""
    try:
        if path != _STREAM:
            target = Path(os.path.realpath(path))
            _refuse_to_harm(target, database)
            with _replacing(target) as file:
                yield file
        elif sys.stdout.isatty():
            raise HostError("A backup is not text: name a file, or redirect the output.")
        else:
            yield sys.stdout.buffer
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}") from None


@contextmanager
def rereadable(path: Path) -> Iterator[IO[bytes]]:
    """The file, or a temporary copy of what comes through a pipe."""
    try:
        with ExitStack() as stack:
            file = sys.stdin.buffer if path == _STREAM else stack.enter_context(path.open("rb"))
            if not file.seekable():
                pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
            yield file
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}") from None


def _refuse_to_harm(target: Path, database: Database) -> None:
    if target.exists() and not target.is_file():
        raise HostError(f"Cannot write {target}: it is not an ordinary file.")
    own = database.path and sqlite.files_of(database.path)
    if target in (own or ()) or _holds_a_database(target):
        raise HostError(f"{target} belongs to a database: give the backup another name.")


def _holds_a_database(path: Path) -> bool:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(len(sqlite.MAGIC)) == sqlite.MAGIC
    return False


@contextmanager
def _replacing(target: Path) -> Iterator[IO[bytes]]:
    descriptor, name = tempfile.mkstemp(".partial", f".{target.name}.", target.parent)
    try:
        with os.fdopen(descriptor, "w+b") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
