"""A bot as a process of its own, and what it uses of the machine."""

import asyncio
import os
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.plan import Figures, Plan, RunFailed
from edbot.playground.loopback import HOST

ROOT = Path(__file__).parents[1]


@dataclass
class Program:
    """It runs in the folder of `log`, which takes its output."""

    command: Sequence[str | Path]
    log: Path
    variables: Mapping[str, str]

    async def start(self) -> None:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("EDBOT_") and name != "PYTHONPATH"
        }
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.log.parent,
                env={**inherited, "no_proxy": HOST, **self.variables},
                stdout=log,
                stderr=log,
            )

    async def run(self) -> Figures:
        """To its end, which must be a good one."""
        began, most = time.perf_counter(), 0.0
        await self.start()
        ending = asyncio.create_task(self.process.wait())
        while (await asyncio.wait([ending], timeout=0.1))[1]:
            with suppress(psutil.NoSuchProcess):
                most = max(most, self.megabytes())
        if self.process.returncode:
            raise RunFailed(f"{self.command} failed:\n{self.last_words()}")
        return {"s": time.perf_counter() - began, "most MB": most}

    @property
    def is_running(self) -> bool:
        return self.process.returncode is None

    async def kill(self) -> None:
        if self.is_running:
            self.process.kill()
        await self.process.wait()

    def cpu_seconds(self) -> float:
        """With that of children who have left, as the picture process does when idle."""
        return sum(
            used.user + used.system + used.children_user + used.children_system
            for used in self._family("cpu_times")
        )

    def own_cpu_seconds(self) -> float:
        used = psutil.Process(self.process.pid).cpu_times()
        return float(used.user + used.system)

    def megabytes(self) -> float:
        """Resident memory. Pages that parent and child share count twice."""
        return float(sum(memory.rss for memory in self._family("memory_info")) / 1e6)

    def last_words(self) -> str:
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-20:])

    def _family(self, reading: str) -> Iterator[Any]:
        parent = psutil.Process(self.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                yield getattr(process, reading)()


def edbot(plan: Plan, line: str, log: Path, **settings: object) -> Program:
    settings = {"backup_keep": 0} | settings  # or the first would be made amid every measure
    variables = {f"EDBOT_{name.upper()}": str(value) for name, value in settings.items()}
    if plan.edbot:
        return Program([plan.edbot, *line.split()], log, variables)
    command = [sys.executable, "-m", "edbot", *line.split()]
    return Program(command, log, variables | {"PYTHONPATH": str(ROOT)})


def baseline(script: str, api_url: str, token: str, log: Path) -> Program:
    path = Path(__file__).with_name("baselines") / script
    return Program([sys.executable, path, api_url, token], log, {})
