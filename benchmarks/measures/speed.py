"""The product beside the baselines."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from math import inf

from benchmarks.contenders import Contender, baseline, other_release, product
from benchmarks.load import compare, flat_out, steady
from benchmarks.plan import Figures, Plan, RunFailed, Series
from benchmarks.profiling import profile
from benchmarks.tables import Table, points_in, seat_tables
from tests.support.postgres import Postgres, find_programs

_ROUND_TRIP = 0.05
_CROWD = 50
_HEAD_START = 0.005
_THINKING = 0.5


async def throughput(plan: Plan) -> Series:
    async with (
        _releases(plan) as releases,
        baseline(plan, "no-op") as noop,
        baseline(plan, "textbook") as textbook,
        baseline(plan, "raw client") as raw,
    ):
        series = await compare(plan, flat_out, *releases, noop, textbook, raw)
        await profile(plan, releases[0])
        return series


async def big_groups(plan: Plan) -> Series:
    """So many taps wait at once that a turn must be longer, to find its pace."""
    longer = replace(plan, warm_up=3 * plan.warm_up, seconds=2 * plan.seconds)
    plan = replace(longer, groups=plan.groups // 2, big_groups=True)
    async with _releases(plan) as releases, baseline(plan, "no-op") as noop:
        noop.api.answer_deadline = inf  # on a slow machine its queue is half a minute long
        series = await compare(plan, flat_out, *releases, noop)
        await profile(plan, releases[0])
        return series


async def postgres(plan: Plan) -> Series:
    if not find_programs():
        raise RunFailed("PostgreSQL is not installed (on Debian: apt-get install postgresql).")
    async with _releases(plan, on_postgres=True) as releases, baseline(plan, "no-op") as noop:
        series = await compare(plan, flat_out, *releases, noop)
        await profile(plan, releases[0])
        return series


async def latency(plan: Plan) -> Series:
    async with _releases(plan) as releases, baseline(plan, "textbook") as textbook:
        return await compare(plan, _steady_play, *releases, textbook)


async def burst(plan: Plan) -> Series:
    games = plan.rounds + 1
    async with product(plan, games=games) as edbot, baseline(plan, "no-op", games=games) as noop:
        for contender in (edbot, noop):
            await _stampede(plan, contender)  # the warm-up
            contender.api.round_trip = _ROUND_TRIP
        return await compare(plan, _stampede, edbot, noop)


async def chat_crowd(plan: Plan) -> Series:
    """A full game in a chat taps the right card at the same moment. Most are new at first."""
    series: Series = {}
    for name, round_trip in (("no round trip", 0.0), ("50 ms round trip", _ROUND_TRIP)):
        async with product(plan, games=1, under_way=0) as edbot:
            (table,) = seat_tables(edbot.api, 1, redrawn=True)
            edbot.tables.append(table)
            others = range(plan.guests - len(table.players))
            table.players += [edbot.api.user(f"Player {number}") for number in others]
            await table.open_lobby("/newgame crowd")
            await table.deal()
            edbot.api.round_trip = round_trip
            rounds = [await _all_answer(table, number) for number in range(1, plan.rounds + 1)]
            series[name] = {figure: [each[figure] for each in rounds] for figure in rounds[0]}
    return series


async def _all_answer(table: Table, number: int) -> Figures:
    await table.group.world.until(lambda: len(table.rounds_shown_at) == number, 30)
    await asyncio.sleep(_THINKING)
    card = table.board.right[0]
    answered = await asyncio.gather(*(table.tap(table.claim(one, card)) for one in table.players))
    points = [points_in(toast) for _, toast in answered]
    last = max(toast.time for _, toast in answered) - answered[0][0].time
    return {"points apart": max(points) - min(points), "last toast s": last}


@asynccontextmanager
async def _releases(plan: Plan, *, on_postgres: bool = False) -> AsyncIterator[list[Contender]]:
    """The product, and what it is measured against, if anything."""
    async with AsyncExitStack() as stack:
        releases = []
        for release in (product, other_release) if plan.against else (product,):
            # A server each: any write to a shared one would empty the other's cache.
            server = stack.enter_context(Postgres(durable=True)) if on_postgres else None
            running = release(plan, database_url=server.new_database() if server else None)
            releases.append(await stack.enter_async_context(running))
        yield releases


async def _steady_play(plan: Plan, contender: Contender) -> Figures:
    return await steady(plan, contender).run(plan.warm_up, plan.seconds)


async def _stampede(plan: Plan, contender: Contender) -> Figures:
    """Newcomers all go for one card. The first is just ahead, so the rest miss its poll."""
    api, table = contender.api, contender.queue.popleft()
    card = table.board.right[0]
    first, *rest = (table.claim(api.user(f"Player {number}"), card) for number in range(_CROWD))
    await api.until(lambda: api.updates.polling)
    leader = asyncio.create_task(table.tap(first))
    await asyncio.sleep(_HEAD_START)
    answered = await asyncio.gather(leader, *map(table.tap, rest))
    times = [toast.time for _, toast in answered]
    spread = max(times) - min(times)
    await asyncio.sleep(plan.warm_up)  # its board is drawn before the next contender's turn
    return {"spread ms": 1000 * spread, "round trips": spread / _ROUND_TRIP}
