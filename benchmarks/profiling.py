"""Watching the product with py-spy while it plays flat out."""

import asyncio
import logging
import shutil
import sys
from pathlib import Path

from benchmarks.contenders import Contender
from benchmarks.load import Load
from benchmarks.plan import Plan, RunFailed

log = logging.getLogger(__name__)

_FORMATS = {".svg": "flamegraph", ".json": "speedscope"}
_WINDOWS = 5


def find_py_spy() -> str:
    found = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
    if not found:
        raise RunFailed("--profile needs py-spy: pip install py-spy")
    return found


async def profile(plan: Plan, contender: Contender) -> None:
    """If the plan asks for it. It has a stretch of play to itself, since sampling slows the bot."""
    if plan.profile is None:
        return
    seconds = round(_WINDOWS * plan.seconds)
    spy = await asyncio.create_subprocess_exec(
        *(find_py_spy(), "record", "--threads", "--output", plan.profile),
        *("--format", _FORMATS.get(plan.profile.suffix, "raw")),
        *("--pid", str(contender.bot.process.pid), "--duration", str(seconds)),
        stdout=asyncio.subprocess.DEVNULL,
    )
    await Load(contender, plan.groups).run(0, seconds)
    if await spy.wait():
        raise RunFailed("py-spy could not record the bot. It may need to run as root.")
    log.info("Wrote %s", plan.profile)
