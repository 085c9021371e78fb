"""The backup format: gzipped lines of JSON. docs/formats.md describes it.

A header comes first, then each table's heading and rows, and last a checksum of all before it.
"""

import gzip
import hashlib
import json
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Annotated, Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from edbot.errors import HostError
from edbot.store import sqlite
from edbot.store.database import Database

FORMAT = 1
MAX_LINE = 64 * 2**20
BATCH_ROWS = 2000

_BATCH_BYTES = 2**20
_COMPRESSION = 3
_MISTAKEN_FILES = {
    sqlite.MAGIC: "the file is a SQLite database, not a backup. Name it in EDBOT_DATABASE_URL, "
    "to run on it or to make a backup of it with `edbot backup FILE`",
    b'{"edbot_backup"': "the backup has been unpacked, so pack it again with gzip",
}
_Count = Annotated[int, Field(ge=0, lt=2**63)]
_Model = TypeVar("_Model", bound=BaseModel)

Row = list[Any]
Progress = Callable[[int, int], None]
"""Is told how many rows are done, and of how many."""


class BadBackup(HostError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was restored: {cause}.")


class Header(BaseModel, strict=True):
    edbot_backup: int = FORMAT
    release: str
    revision: str
    created_at: str
    rows: _Count


class Heading(BaseModel, strict=True):
    table: str
    columns: list[str]
    last_id: _Count | None
    """The highest id ever given out, which may be that of a deleted row."""


class ArchiveWriter:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._file = file
        self._packer = zlib.compressobj(_COMPRESSION, wbits=16 + zlib.MAX_WBITS)
        self._digest = hashlib.sha256()
        self._encode = json.JSONEncoder(
            ensure_ascii=False, separators=(",", ":"), default=lambda day: day.isoformat()
        ).encode
        self._write([header.model_dump()])

    def begin_table(self, heading: Heading) -> None:
        self._write([heading.model_dump()])

    def add_rows(self, rows: Iterable[Iterable[Any]]) -> None:
        self._write(map(tuple, rows))

    def finish(self) -> None:
        """Without this the file reads as cut short."""
        self._write([{"sha256": self._digest.hexdigest()}])
        self._file.write(self._packer.flush())
        self._file.flush()

    def _write(self, values: Iterable[object]) -> None:
        lines = "".join([f"{self._encode(value)}\n" for value in values]).encode()
        self._digest.update(lines)
        self._file.write(self._packer.compress(lines))


class ArchiveReader:
    """Raises `BadBackup` for any fault, but only a walk to the end has seen the checksum."""

    def __init__(self, file: IO[bytes]) -> None:
        beginning = file.read(max(map(len, _MISTAKEN_FILES)))
        file.seek(0)
        for sign, cause in _MISTAKEN_FILES.items():
            if beginning.startswith(sign):
                raise BadBackup(cause)
        self._file = gzip.GzipFile(fileobj=file, mode="rb")
        self._digest = hashlib.sha256()
        try:
            first = self._next_line()
            fields = _parse(first)
        except BadBackup:
            fields = None
        if not isinstance(fields, dict) or not isinstance(fields.get("edbot_backup"), int):
            raise BadBackup("the file is not an edbot backup, or its beginning is damaged")
        if fields["edbot_backup"] > FORMAT:
            raise BadBackup("the backup is from a newer release, so upgrade edbot")
        self.header = _validate(Header, fields)
        self._digest.update(first)

    def parts(self) -> Iterator[Heading | list[Row]]:
        """Each table's heading, followed by its rows in batches."""
        width, total = None, 0
        line = self._next_line()
        while True:
            if line.startswith(b"["):
                rows, line = self._batch(line)
                if any(type(row) is not list or len(row) != width for row in rows):
                    raise BadBackup("the backup is damaged (a row does not fit its table)")
                total += len(rows)
                yield rows
                continue
            fields = _parse(line)
            if isinstance(fields, dict) and "sha256" in fields:
                break
            heading = _validate(Heading, fields)
            width = len(heading.columns)
            yield heading
            self._digest.update(line)
            line = self._next_line()
        if fields["sha256"] != self._digest.hexdigest() or self._next_line():
            raise BadBackup("the backup is damaged (its checksum does not match)")
        if total != self.header.rows:
            raise BadBackup("the backup is damaged (its count of rows does not match)")

    def _batch(self, line: bytes) -> tuple[list[Any], bytes]:
        """The rows from this line on, and the first line that is not among them."""
        lines: list[bytes] = []
        size = 0
        while line.startswith(b"[") and len(lines) < BATCH_ROWS and size < _BATCH_BYTES:
            lines.append(line)
            size += len(line)
            line = self._next_line()
        self._digest.update(b"".join(lines))
        return _parse(b"[%b]" % b",".join(lines)), line

    def _next_line(self) -> bytes:
        try:
            line = self._file.readline(MAX_LINE)
        except EOFError:
            raise BadBackup("the backup is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise BadBackup("the backup is damaged (it cannot be unpacked)") from None
        if len(line) == MAX_LINE:
            raise BadBackup("the backup is damaged (a line has no end)")
        return line


def _parse(text: bytes) -> Any:
    if not text:
        raise BadBackup("the backup is cut short")
    try:
        return json.loads(text.decode())
    except (ValueError, RecursionError):
        raise BadBackup("the backup is damaged (a line is not JSON)") from None


def _validate(model: type[_Model], fields: object) -> _Model:
    try:
        return model.model_validate(fields)
    except ValidationError:
        raise BadBackup(f"the backup is damaged (a {model.__name__.lower()} is wrong)") from None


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
