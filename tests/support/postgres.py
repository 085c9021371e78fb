"""A real PostgreSQL server of our own, on a free loopback port."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.ports import Port


def find_programs():
    """The folder of `initdb` and `pg_ctl`, or None. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: p.parts[-3])
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else None


class Postgres:
    """A context manager. With `durable=False` it skips fsync, which no killed process can tell."""

    def __init__(self, *, durable=False):
        self.programs = find_programs()
        self._port = Port()
        self.port = self._port.number
        self._durable = durable
        self._names = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="edbot-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-U", "edbot", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._port.release()
        shutil.rmtree(self.folder)

    def start(self):
        fsync = "on" if self._durable else "off"
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={fsync}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="immediate"):
        """The default mode is a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def url(self, name="postgres"):
        return f"postgresql://edbot@127.0.0.1:{self.port}/{name}"

    def new_database(self, copy_of=None):
        """The URL of an empty database, or of a copy of the one at that URL."""
        name = f"edbot_{next(self._names)}"
        template = copy_of.rpartition("/")[2] if copy_of else "template1"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        subprocess.run(
            [self.programs / program, *arguments, "-D", self.folder / "data"],
            user=self._user,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )
