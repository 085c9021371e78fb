"""The same taps, with and without heavy reading beside them."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from itertools import cycle

from benchmarks import programs
from benchmarks.contenders import Contender, product
from benchmarks.histories import fill_history
from benchmarks.load import flat_out, interleave, steady
from benchmarks.plan import Figures, Plan, RunFailed, Series
from benchmarks.tables import Table
from edbot.playground.botapi import Event, Group, Message
from tests.support.table import labels

_ANSWERS: dict[str, Callable[[Message], object]] = {
    "/chart": lambda message: message.photo,
    "/leaderboard": lambda message: any("All time" in label for label in labels(message)),
    "/export": lambda message: message.document,
}
_ADMINS = 50
"""Enough that none of them is throttled."""
_BETWEEN_REQUESTS = 0.5
_PATIENCE = 120.0
_IDLE = 15.0


async def busy(plan: Plan) -> Series:
    async with _with_history(plan) as edbot:
        readers = _Readers(plan, edbot, edbot.queue.pop().group)
        for command in _ANSWERS:
            await readers.ask(command)  # the first of each kind loads its code

        async def play() -> Figures:
            return await steady(plan, edbot).run(plan.warm_up, plan.busy_seconds)

        async def play_beside_readers() -> Figures:
            playing = asyncio.create_task(play())
            served = await readers.read_during(playing)
            return await playing | served | {"MB": edbot.bot.megabytes()}

        return await interleave(plan, {"quiet": play, "busy": play_beside_readers})


async def after_chart(plan: Plan) -> Series:
    """The memory of the bot and all its children, once play has filled its caches."""
    async with _with_history(plan) as edbot:
        readers = _Readers(plan, edbot, edbot.queue.pop().group)
        await flat_out(plan, edbot)
        before = edbot.bot.megabytes()
        await readers.ask("/chart")
        drawn = edbot.bot.megabytes()
        await asyncio.sleep(_IDLE)
        after = edbot.bot.megabytes()
    return {edbot.name: {"MB before": [before], "MB as it is sent": [drawn], "MB after": [after]}}


def _with_history(plan: Plan) -> AbstractAsyncContextManager[Contender]:
    """It has one group more, which has played a tenth of the stored games."""

    def past(database_url: str, tables: list[Table]) -> None:
        fill_history(database_url, plan.stored_games, plan.stored_games // 10, tables[-1].group.id)

    return product(plan, games=plan.groups + 1, past=past)


class _Readers:
    """The admins of a group with a long history, and the host."""

    def __init__(self, plan: Plan, edbot: Contender, group: Group) -> None:
        self._plan = plan
        self._edbot = edbot
        self._group = group
        group.admins += [edbot.api.user(f"Admin {number}") for number in range(_ADMINS)]
        self._admins = cycle(group.admins)

    async def read_during(self, playing: asyncio.Task[Figures]) -> Figures:
        """Returns how much of each kind was served."""
        served = await asyncio.gather(
            *(self._keep_asking(command, playing) for command in _ANSWERS),
            self._keep_exporting(playing),
        )
        return dict(zip([*_ANSWERS, "games exported"], served, strict=True))

    async def ask(self, command: str) -> None:
        answered = asyncio.Event()

        def watch(event: Event) -> None:
            is_news = event.kind == "sent" and event.message.chat is self._group
            if is_news and _ANSWERS[command](event.message):
                answered.set()

        unsubscribe = self._edbot.api.subscribe(watch)
        self._group.say(next(self._admins), command)
        try:
            await asyncio.wait_for(answered.wait(), _PATIENCE)
        except TimeoutError:
            raise RunFailed(f"{command} was not served: {self._group.messages[-3:]}") from None
        finally:
            unsubscribe()

    async def _keep_asking(self, command: str, playing: asyncio.Task[Figures]) -> int:
        served = 0
        while not playing.done():
            await self.ask(command)
            served += 1
            await asyncio.sleep(_BETWEEN_REQUESTS)
        return served

    async def _keep_exporting(self, playing: asyncio.Task[Figures]) -> int:
        output = self._edbot.bot.log.with_name("export.jsonl")
        output.unlink(missing_ok=True)
        export = programs.edbot(self._plan, "export", output, database_url=self._edbot.database_url)
        while not playing.done():
            await export.start()
            try:
                exporting = asyncio.create_task(export.process.wait())
                await asyncio.wait([exporting, playing], return_when=asyncio.FIRST_COMPLETED)
                if export.process.returncode:
                    raise RunFailed(f"edbot export failed:\n{export.last_words()}")
            finally:
                await export.kill()
        with output.open("rb") as lines:
            return sum(1 for _ in lines)
