"""A live game beside the daily game's close, and then the export of that game."""

import asyncio
import time
from contextlib import closing

from sqlalchemy import select

from benchmarks import programs
from benchmarks.bystander import at_sizes, watch
from benchmarks.contenders import Contender, product
from benchmarks.entrants import close_now, fill_daily
from benchmarks.plan import Figures, Plan, Series
from benchmarks.tables import Table
from edbot.playground.botapi import Limits
from edbot.store.database import Database
from edbot.store.models.games import Game

_PATIENCE = 900.0


async def midnight(plan: Plan) -> Series:
    """Everyone has finished, so there is much to count and nothing to send."""
    return await at_sizes(plan, "10,000 entrants", lambda scale: _close(plan, 10_000 * scale, 0))


async def half_played(plan: Plan) -> Series:
    """Nobody has finished, so everyone's board must change."""
    return await at_sizes(plan, "1,000 half-played", lambda scale: _close(plan, 0, 1000 * scale))


async def _close(plan: Plan, finished: int, unfinished: int) -> Figures:
    game_id = 0

    def past(database_url: str, tables: list[Table]) -> None:
        nonlocal game_id
        api = tables[0].group.world
        chats = [api.private(api.user(f"Dawdler {number}")).id for number in range(unfinished)]
        game_id = fill_daily(database_url, finished, chats)

    async def close(edbot: Contender) -> Figures:
        began, most = time.monotonic(), 0.0
        with closing(Database(edbot.database_url)) as database:
            close_now(database, game_id)
            async with asyncio.timeout(_PATIENCE):
                while not _is_swept(database, game_id):
                    most = max(most, edbot.bot.megabytes())
                    await asyncio.sleep(0.2)
        return {"closed s": time.monotonic() - began, "most MB": most}

    async with product(plan, games=1, under_way=0, limits=Limits(), past=past) as edbot:
        figures = await watch(edbot, close)
        output = edbot.bot.log.with_name("export.jsonl")
        export = programs.edbot(plan, "export", output, database_url=edbot.database_url)
        return figures | {f"export {name}": value for name, value in (await export.run()).items()}


def _is_swept(database: Database, game_id: int) -> bool:
    done = select(Game.id).where(Game.ended_at.is_not(None), Game.swept_to.is_(None))
    with database.reading() as session:
        return session.scalar(done.where(Game.id == game_id)) is not None
