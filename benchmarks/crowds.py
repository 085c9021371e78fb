"""What a big daily game costs in CPU time and memory: `python -m benchmarks.crowds`."""

import argparse
import asyncio
import gc
import os
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from sqlalchemy import select

from benchmarks.entrants import FIRST_ENTRANT, close_now, fill_daily
from benchmarks.plan import Figures
from edbot.cli import command
from edbot.service import directory, timers
from edbot.service.play.contests import daily
from edbot.service.play.contests.closing import JOB as CLOSING
from edbot.store.database import Database
from edbot.store.models.games import Game
from edbot.telegram import addresses
from edbot.writer.cache import Cache
from edbot.writer.jobs import Commands, Runner
from edbot.writer.queue import Writer
from edbot.writer.transaction import Tx
from tests.support.postgres import Postgres

MOST_MB = 250

Result = TypeVar("Result")


def refresh(url: str) -> Figures:
    """The `/daily` table of a group with one member."""
    with closing(Database(url)) as database, database.writing() as session:
        tx = Tx(session, time.time())
        chat = addresses.chat_for(tx, -1, is_group=True)
        directory.note_member(tx, chat.id, addresses.player_for(tx, FIRST_ENTRANT, "Ida").id)
        daily.group_table(tx, chat)  # which compiles its statements
        began = time.perf_counter()
        (_,) = daily.group_table(tx, chat)
        return {"Refresh, ms": (time.perf_counter() - began) * 1000}


def export(url: str) -> Figures:
    os.environ["EDBOT_DATABASE_URL"] = url
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
        command.export()
    return {"Export, CPU s": time.process_time(), "Export, most MB": _most_megabytes()}


def close(url: str) -> Figures:
    """With the real writer, timers and sweep. CPU time leaves out PostgreSQL's own."""
    costs: list[tuple[float, float]] = []
    transaction = Cache.transaction

    @contextmanager
    def timed(*arguments: object) -> Iterator[Tx]:
        cpu, began = time.thread_time(), time.perf_counter()
        with transaction(*arguments) as tx:  # type: ignore[arg-type]
            yield tx
        costs.append((time.thread_time() - cpu, time.perf_counter() - began))

    Cache.transaction = timed  # type: ignore[assignment, method-assign]
    gc.freeze()  # as `edbot run` does
    before = _most_megabytes()
    with closing(Database(url)) as database:
        asyncio.run(_close(database))
    return {
        "Close, CPU s": time.process_time(),
        "Longest transaction, CPU ms": max(cpu for cpu, _ in costs) * 1000,
        "Longest transaction, ms": max(elapsed for _, elapsed in costs) * 1000,
        "Before the close, MB": before,
        "Close, most MB": _most_megabytes(),
    }


async def _close(database: Database) -> None:
    writer = Writer(database)
    no_commands = Commands(lambda _: asyncio.sleep(0), lambda _: None)
    runner = Runner(writer, [timers.MOVES, timers.ENDINGS, CLOSING], no_commands)
    tasks = [asyncio.create_task(writer.run()), asyncio.create_task(runner.run())]
    swept = select(Game.id).where(Game.ended_at.is_not(None), Game.swept_to.is_(None))
    while not await writer.submit(lambda tx: tx.session.scalar(swept)):
        await asyncio.sleep(0.5)
    for task in tasks:
        task.cancel()


def _most_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def measure(url: str, entrants: int) -> Figures:
    """Each part has a process of its own, so that its memory is its own."""

    def apart(part: Callable[..., Result], *arguments: object) -> Result:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(part, url, *arguments).result()

    game_id = apart(fill_daily, entrants)
    figures = apart(refresh)
    with closing(Database(url)) as database:
        close_now(database, game_id)
    return figures | apart(close) | apart(export)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowds", description=__doc__)
    parser.add_argument("entrants", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--postgres", action="store_true", help="on a throwaway local server")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="edbot-crowds-"))
        server = stack.enter_context(Postgres()) if arguments.postgres else None
        columns = [
            measure(server.new_database() if server else f"sqlite:///{folder}/{n}.db", n)
            for n in arguments.entrants
        ]
    print("| Entrants |", *(f"{n:,} |" for n in arguments.entrants))
    print("|---|" + "--:|" * len(columns))
    for name in columns[0]:
        print(f"| {name} |", *(f"{column[name]:.1f} |" for column in columns))
    return any(column["Export, most MB"] > MOST_MB for column in columns)


if __name__ == "__main__":
    sys.exit(main())
