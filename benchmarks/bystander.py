"""One live game at Telegram's real limits, timed while something else loads the bot."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import pairwise

from benchmarks.contenders import Contender, product
from benchmarks.plan import Figures, Plan, Series
from benchmarks.tables import Move, Table
from edbot.playground.botapi import Limits

Disturbance = Callable[[Contender], Awaitable[Figures]]
"""Loads the bot, and returns figures of its own once the load has been dealt with."""

_ROUNDS_AFTERWARDS = 2


async def at_sizes(plan: Plan, name: str, trial: Callable[[int], Awaitable[Figures]]) -> Series:
    """`trial` is given the scale, 1 and then 10, by which to multiply its load."""
    return {
        f"{name} ×{scale}": {figure: [value] for figure, value in (await trial(scale)).items()}
        for scale in plan.scales
    }


async def play_beside(
    plan: Plan,
    disturb: Disturbance,
    *,
    past: Callable[[str, list[Table]], None] | None = None,
    database_url: str | None = None,
) -> Figures:
    """Start a bot with one game, whose players are instant. `past` stores a history first."""
    async with product(
        plan, games=1, under_way=0, limits=Limits(), past=past, database_url=database_url
    ) as edbot:
        return await watch(edbot, disturb)


async def watch(edbot: Contender, disturb: Disturbance) -> Figures:
    """Play at the first table from before the disturbance until after it."""
    table = edbot.tables[0]
    edbot.api.answer_deadline = float("inf")  # a late toast is a figure, not a failed run
    waits: list[float] = []

    async def make(table: Table, move: Move) -> None:
        tap, toast = await table.tap(move)
        waits.append(toast.time - tap.time)

    await table.take_turn(make, paused=lambda: False)  # the first round loads the bot's code
    waits.clear()
    boards_at = [edbot.api.now()]
    disturbing = asyncio.ensure_future(disturb(edbot))
    rounds_left = _ROUNDS_AFTERWARDS
    try:
        while rounds_left:
            await table.take_turn(make, paused=lambda: False)
            boards_at.append(edbot.api.now())
            rounds_left -= disturbing.done()
    finally:
        disturbing.cancel()
    return {
        "slowest toast s": max(waits),
        "slowest board s": max(later - earlier for earlier, later in pairwise(boards_at)),
        "429s": edbot.floods(),
        **disturbing.result(),
    }
