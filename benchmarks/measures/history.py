"""The product beside itself, with ten times as long a history."""

from contextlib import AbstractAsyncContextManager

from benchmarks.contenders import Contender, product
from benchmarks.histories import fill_history
from benchmarks.load import compare, flat_out
from benchmarks.plan import Plan, Series
from benchmarks.tables import Table


async def history(plan: Plan) -> Series:
    def with_history(games: int) -> AbstractAsyncContextManager[Contender]:
        def past(database_url: str, tables: list[Table]) -> None:
            fill_history(database_url, games, games // 10, tables[0].group.id)

        return product(plan, f"{games:,} stored games", past=past)

    async with with_history(plan.stored_games) as few, with_history(10 * plan.stored_games) as many:
        return await compare(plan, flat_out, few, many)
