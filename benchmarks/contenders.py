"""The product and the baselines, each running against a local Bot API of its own."""

import logging
import re
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import programs
from benchmarks.openings import open_games, play_into_games
from benchmarks.plan import OTHER, Plan, RunFailed
from benchmarks.programs import Program
from benchmarks.scores import check_scores, last_game_id
from benchmarks.tables import Table, seat_tables
from edbot.playground.botapi import BotApi, Limits
from edbot.playground.botapi.server import WRITES
from edbot.store import schema
from edbot.store.database import Database, NewerDatabase

log = logging.getLogger(__name__)

_BASELINES = {"no-op": "noop.py", "textbook": "textbook.py", "raw client": "raw.py"}
_RAISED_RATES = {"group_rate": 60_000, "global_rate": 100_000}
_START_WITHIN = 90.0
_COMPLAINT = re.compile(r"\b(ERROR|CRITICAL|Traceback)\b")


@dataclass
class Contender:
    name: str
    api: BotApi
    tables: list[Table]
    bot: Program
    database_url: str

    def __post_init__(self) -> None:
        self.queue = deque(self.tables)
        """The tables that wait to play. It carries over from round to round."""

    async def stop(self) -> None:
        await self.bot.kill()
        self.api.updates.end_poll()

    def writes(self) -> int:
        """Sends, edits and deletes so far, refused ones too."""
        return sum(count for (method, _), count in self.api.counts.items() if method in WRITES)

    def floods(self) -> int:
        return sum(count for (_, status), count in self.api.counts.items() if status == 429)


@asynccontextmanager
async def product(
    plan: Plan,
    name: str = "edbot",
    *,
    games: int | None = None,
    under_way: int | None = None,
    database_url: str | None = None,
    limits: Limits | None = None,
    past: Callable[[str, list[Table]], None] | None = None,
) -> AsyncIterator[Contender]:
    """`edbot run` with open games. On leaving, it is killed and its scores are checked.

    `past` stores a history first. With `limits`, the rates are left at their defaults.
    """
    with TemporaryDirectory(prefix="edbot-bench-") as folder:
        url = database_url or f"sqlite:///{folder}/edbot.db"
        with closing(Database(url)) as database:
            schema.migrate(database)
        async with _local_api(limits) as api:
            tables = seat_tables(api, games or plan.groups, redrawn=True, big=plan.big_groups)
            if past:
                past(url, tables)
            history_ends = last_game_id(url)
            open_games(api, url, tables, plan.groups if under_way is None else under_way)
            bot = _edbot(plan, api, url, folder, **({} if limits else _RAISED_RATES))
            async with _running(Contender(name, api, tables, bot, url)) as contender:
                yield contender
        _check(contender, history_ends)


@asynccontextmanager
async def idle(
    plan: Plan, name: str = "edbot", *, main_app: str | None = None, **settings: str
) -> AsyncIterator[Contender]:
    """`edbot run` with no games yet. With a `main_app`, it is held to Telegram's limits."""
    with TemporaryDirectory(prefix="edbot-bench-") as folder:
        url = settings.pop("database_url", f"sqlite:///{folder}/edbot.db")
        async with _local_api(Limits() if main_app else None) as api:
            api.main_app = main_app
            bot = _edbot(plan, api, url, folder, **settings, **({} if main_app else _RAISED_RATES))
            async with _running(Contender(name, api, [], bot, url)) as contender:
                yield contender


@asynccontextmanager
async def other_release(plan: Plan, database_url: str | None = None) -> AsyncIterator[Contender]:
    """Like `product`, for `plan.against`. Its schema is its own, so players open its games."""
    with TemporaryDirectory(prefix="edbot-bench-") as folder:
        url = database_url or f"sqlite:///{folder}/edbot.db"
        async with _local_api(None) as api:
            tables = seat_tables(api, plan.groups, redrawn=True, big=plan.big_groups)
            bot = _edbot(plan.other, api, url, folder, **_RAISED_RATES)
            async with _running(Contender(OTHER, api, tables, bot, url)) as contender:
                await play_into_games(tables)
                yield contender
        with closing(Database(url)) as database, suppress(NewerDatabase):
            schema.migrate(database)
        _check(contender, 0)


@asynccontextmanager
async def baseline(plan: Plan, name: str, *, games: int | None = None) -> AsyncIterator[Contender]:
    """Its players tap real boards, drawn from a database that it never sees."""
    with TemporaryDirectory(prefix="edbot-bench-") as folder:
        url = f"sqlite:///{folder}/boards.db"
        async with _local_api(None) as api:
            tables = seat_tables(api, games or plan.groups, redrawn=False, big=plan.big_groups)
            open_games(api, url, tables, plan.groups)
            bot = programs.baseline(_BASELINES[name], api.url, api.token, Path(folder, "bot.log"))
            async with _running(Contender(name, api, tables, bot, url)) as contender:
                yield contender


def _edbot(plan: Plan, api: BotApi, database_url: str, folder: str, **more: object) -> Program:
    settings = {"token": api.token, "api_url": api.url, "database_url": database_url}
    settings["settle_seconds"] = "0"  # these players tap the instant that they see a board
    return programs.edbot(plan, "run", Path(folder, "bot.log"), **settings, **more)


def _check(contender: Contender, history_ends: int) -> None:
    agreed = check_scores(contender.database_url, contender.tables, history_ends)
    log.info("%s: all %d stored scores agree with the toasts", contender.name, agreed)


def _local_api(limits: Limits | None) -> BotApi:
    return BotApi(limits, record_calls=False, keep_messages=20)


@asynccontextmanager
async def _running(contender: Contender) -> AsyncIterator[Contender]:
    api, bot = contender.api, contender.bot
    await bot.start()
    try:
        await api.until(lambda: api.updates.polling or not bot.is_running, _START_WITHIN)
        _require_health(contender)
        yield contender
        _require_health(contender)
    except (TimeoutError, ExceptionGroup) as error:
        error.add_note(f"The log of {contender.name} ends:\n{bot.last_words()}")
        raise
    finally:
        await bot.kill()


def _require_health(contender: Contender) -> None:
    bot = contender.bot
    if not bot.is_running or _COMPLAINT.search(bot.log.read_text(errors="replace")):
        raise RunFailed(f"{contender.name} stopped or logged an error:\n{bot.last_words()}")
