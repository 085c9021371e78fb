"""The product with thousands of games open, or stored."""

import asyncio
from contextlib import AbstractAsyncContextManager

from benchmarks.contenders import Contender, product
from benchmarks.histories import fill_history
from benchmarks.load import compare, flat_out, steady
from benchmarks.plan import Figures, Plan, Series
from benchmarks.tables import Table

_SAMPLES = 180


async def history(plan: Plan) -> Series:
    def with_history(games: int) -> AbstractAsyncContextManager[Contender]:
        def past(database_url: str, tables: list[Table]) -> None:
            fill_history(database_url, games, games // 10, tables[0].group.id)

        return product(plan, f"{games:,} stored games", past=past)

    async with with_history(plan.stored_games) as few, with_history(10 * plan.stored_games) as many:
        return await compare(plan, flat_out, few, many)


async def open_games(plan: Plan) -> Series:
    async with _open(plan, plan.open_games) as few, _open(plan, 10 * plan.open_games) as many:
        return await compare(plan, flat_out, few, many)


async def restart(plan: Plan) -> Series:
    # A toast takes a board to tap, so the empty database holds that one game.
    async with (
        product(plan, "empty", games=1, under_way=0) as empty,
        _open(plan, 10 * plan.open_games) as full,
    ):
        return await compare(plan, _kill_and_start, empty, full)


async def memory(plan: Plan) -> Series:
    """Half of the taps go to the usual groups, where games end, and half go round all the rest."""
    games, seconds = 10 * plan.open_games, 60 * plan.memory_minutes
    async with product(plan, f"{games:,} open games", games=games) as edbot:

        async def sample() -> list[float]:
            return [
                await asyncio.sleep(seconds / _SAMPLES, edbot.bot.megabytes())
                for _ in range(_SAMPLES)
            ]

        samples, played, _ = await asyncio.gather(
            sample(),
            steady(plan, edbot, edbot.tables[: plan.groups]).run(0, seconds),
            steady(plan, edbot, edbot.tables[plan.groups :]).run(0, seconds),
        )
    ended = [played["games ended"]]
    return {edbot.name: {"MB": samples, "minutes": [plan.memory_minutes], "games ended": ended}}


def _open(plan: Plan, games: int) -> AbstractAsyncContextManager[Contender]:
    return product(plan, f"{games:,} open games", games=games, under_way=0)


async def _kill_and_start(plan: Plan, contender: Contender) -> Figures:
    """A miss waits for the bot. It changes no board, so any write at all is the restart's doing."""
    api, table = contender.api, contender.queue[0]
    contender.queue.rotate(-1)
    await contender.stop()
    writes = contender.writes()
    miss = table.claim(api.user(f"Player {len(api.users)}"), table.board.wrong[0])
    (tap, toast), _ = await asyncio.gather(table.tap(miss), contender.bot.start())
    await asyncio.sleep(plan.seconds)
    return {"first toast s": toast.time - tap.time, "writes": contender.writes() - writes}
