"""`edbot`, forked from a process that has loaded the code and the words: most of a start."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import bots
from tests.support.bots import ROOT, BotProcess, environment


def _surroundings():
    return {name: value for name, value in environment().items() if not name.startswith("PYTEST_")}


_AT_FIRST = _surroundings()


def can_fork():
    """Not if the test has set a variable, such as TZ, which may be read only at the start."""
    return _surroundings() == _AT_FIRST


class ForkedBot(BotProcess):
    """`patch` is called in the new process, before the bot runs."""

    def __init__(self, *arguments, patch=None, **settings):
        super().__init__(*arguments, **settings)
        self._patch = patch

    async def start(self, *, wait=True):
        self.log.touch()
        starts = self.log.read_text().count("Running as")
        variables = environment(database_url=self.database_url, **self.settings)
        self.process = Fork(["run"], variables, self.log.parent, self.log, self.log, self._patch)
        while wait and self.log.read_text().count("Running as") == starts:
            assert self.process.returncode is None, self.log.read_text()
            await asyncio.sleep(0.02)
        return self

    def log_stacks(self):
        self.process.send_signal(signal.SIGUSR1)


async def run_edbot(*arguments, cwd, **settings):
    """One command to its end: (exit code, stdout, stderr)."""
    if not can_fork():
        return await bots.run_edbot(*arguments, cwd=cwd, **settings)
    with TemporaryDirectory() as folder:
        out, err = Path(folder, "out"), Path(folder, "err")
        process = Fork(list(map(str, arguments)), environment(**settings), cwd, out, err)
        try:
            code = await asyncio.wait_for(process.wait(), 90)
        finally:
            process.send_signal(signal.SIGKILL)
        return code, out.read_bytes().decode(), err.read_bytes().decode()


class Fork:
    """As much of `asyncio.subprocess.Process` as `BotProcess` uses."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        self._process = context.Process(target=_launch, args=arguments)
        with chdir(ROOT):  # where the fork server finds this checkout
            self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self._process.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode


def _launch(arguments, variables, folder, out, err, patch=None):
    from edbot.cli import main

    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    for stream, file in ((sys.stdout, out), (sys.stderr, err)):
        with file.open("ab") as output:
            os.dup2(output.fileno(), stream.fileno())
    faulthandler.enable()
    faulthandler.register(signal.SIGUSR1)
    if patch:
        patch()
    sys.argv = ["edbot", *arguments]
    main()
