"""`edbot run`, forked from a process that has done the imports, which are most of a start."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys

from tests.support.bots import BotProcess, environment

_PRELOADED = [
    "edbot.app",
    "edbot.cli",
    "edbot.playground.botapi",
    "psycopg",
    "sqlalchemy.dialects.postgresql.psycopg",
    __name__,
]


class ForkedBot(BotProcess):
    """`patch` is called in the new process, before the bot runs."""

    def __init__(self, *arguments, patch=None, **settings):
        super().__init__(*arguments, **settings)
        self._patch = patch

    async def start(self, *, wait=True):
        self.log.touch()
        starts = self.log.read_text().count("Running as")
        variables = environment(database_url=self.database_url, **self.settings)
        self.process = _Fork(variables, self.log, self._patch)
        while wait and self.log.read_text().count("Running as") == starts:
            assert self.process.returncode is None, self.log.read_text()
            await asyncio.sleep(0.02)
        return self

    def log_stacks(self):
        self.process.send_signal(signal.SIGUSR1)


class _Fork:
    """As much of `asyncio.subprocess.Process` as `BotProcess` uses."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        self._process = context.Process(target=_launch, args=arguments)
        self._process.start()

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


def _launch(variables, log, patch):
    from edbot.cli import main

    os.environ.clear()
    os.environ.update(variables)
    os.chdir(log.parent)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    faulthandler.enable()
    faulthandler.register(signal.SIGUSR1)
    if patch:
        patch()
    sys.argv = ["edbot", "run"]
    main()
