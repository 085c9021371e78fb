"""Games under Telegram's real limits, with the bot's default rates and instant players."""

from itertools import pairwise

from benchmarks.contenders import product
from benchmarks.load import Load
from benchmarks.plan import Plan, Series
from edbot.playground.botapi import Limits


async def pace(plan: Plan) -> Series:
    return await _paced(plan, 1)


async def overload(plan: Plan) -> Series:
    series: Series = {}
    for games in plan.overloads:
        series |= await _paced(plan, games)
    return series


async def _paced(plan: Plan, games: int) -> Series:
    """One run. Its figures have a value for each game, not for each round."""
    name = "1 game" if games == 1 else f"{games} games"
    async with product(plan, name, games=games, under_way=0, limits=Limits()) as edbot:
        start = edbot.api.now() + plan.paced_warm_up
        end = start + plan.paced_seconds
        await Load(edbot, games).run(plan.paced_warm_up, plan.paced_seconds)
    shown = [[at for at in table.rounds_shown_at if start <= at <= end] for table in edbot.tables]
    return {
        name: {
            "rounds a minute": [_per_minute(times) for times in shown],
            "longest wait s": [_longest_gap([start, *times, end]) for times in shown],
            "429s": [edbot.floods()],
        }
    }


def _per_minute(times: list[float]) -> float:
    return 60 * (len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0.0


def _longest_gap(times: list[float]) -> float:
    return max(later - earlier for earlier, later in pairwise(times))
