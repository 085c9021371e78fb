"""A room: everyone answering at once, whether a slow connection loses, and what a phone loads."""

import asyncio
import json
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType
from playwright.async_api import Browser

from benchmarks import programs
from benchmarks.plan import Plan, RunFailed, Series
from benchmarks.programs import Program
from edbot.language.i18n import languages
from edbot.playground.loopback import HOST
from tests.playground.player import chromium
from tests.support.ports import Port
from tests.support.rooms import Device, Site, client

_HALF = 15
_RACE_LAG, _CROWD_LAG = 0.3, 1.5

_TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""

Burst = Callable[[], Awaitable[float]]
"""Everyone answers at once. Gives the seconds to the last verdict."""


async def answers(plan: Plan) -> Series:
    """All three stay connected, and take turns. Their clients are equally plain."""
    series: Series = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        contenders = {
            "edbot": await stack.enter_async_context(_our_bursts(plan)),
            "socketio with ORM": await stack.enter_async_context(_their_bursts(plan, "orm")),
            "socketio alone": await stack.enter_async_context(_their_bursts(plan, "nothing")),
        }
        for _ in range(plan.rounds):
            for name, (program, burst) in contenders.items():
                before = program.cpu_seconds()
                series[name]["last verdict ms"].append(await burst() * 1000)
                series[name]["CPU ms"].append((program.cpu_seconds() - before) * 1000)
    return {name: dict(figures) for name, figures in series.items()}


async def race(plan: Plan) -> Series:
    """Every second round repeats the times of the one before, with the halves swapped."""
    rounds, chance, taken = 2 * plan.race_pairs, Random(1), 0
    async with _halves(plan, _RACE_LAG, f"race rounds={rounds}") as (host, near, far):
        drawn = [_reactions(chance, 2 * _HALF) for _ in range(plan.race_pairs)]
        mirrored = [each for one in drawn for each in (one, one[_HALF:] + one[:_HALF])]
        for number, times in enumerate(mirrored, 1):
            await _play([*near, *far], number, times, every_card=True)
            await host.until(lambda n=number: host.table.get("last", {}).get("number") == n)
            taken += host.table["last"]["taken"][0]["who"]["id"] in {guest.id for guest in far}
    return {"edbot": {"% of rounds to the slow half": [100 * taken / rounds]}}


async def crowd(plan: Plan) -> Series:
    """Each slow player has a twin with the same times."""
    rounds, chance = plan.race_pairs, Random(1)
    async with _halves(plan, _CROWD_LAG, f"crowd rounds={rounds}") as (_, near, far):
        for number in range(1, rounds + 1):
            await _play([*near, *far], number, 2 * _reactions(chance, _HALF), every_card=False)
        for guest in (*near, *far):
            await guest.reach("over")
    halves = {"quick half": near, "slow half": far}
    return {name: {"points": [sum(g.you["score"] for g in halves[name])]} for name in halves}


async def page_weight(plan: Plan) -> Series:
    """From an empty cache to a seat in the lobby, in every language, with headers."""
    async with running(plan) as (_, site), chromium() as browser:
        sizes = [await _kilobytes(browser, site.url, code) for code in languages()]
    return {"edbot": {"kB": sizes}}


async def _kilobytes(browser: Browser, url: str, language: str) -> float:
    async with await browser.new_context(locale=language) as context:
        page = await context.new_page()
        await page.goto(url)
        await page.get_by_role("button").click()
        await page.locator(".badge").wait_for()
        return float(await page.evaluate(_TRANSFERRED)) / 1000


@asynccontextmanager
async def running(plan: Plan) -> AsyncIterator[tuple[Program, Site]]:
    """`edbot room`, in a folder of its own."""
    with TemporaryDirectory() as folder:
        port, room = Port(), programs.edbot(plan, "room", Path(folder, "room.log"))
        room.command = [*room.command, "--no-browser", "--host", HOST, "--port", str(port.number)]
        async with _started(room, port, "Join:") as http:
            secret = room.last_words().partition("#host=")[2].split()[0]
            yield room, Site(http, f"http://{HOST}:{port.number}", secret)


@asynccontextmanager
async def _started(program: Program, port: Port, ready: str) -> AsyncIterator[ClientSession]:
    await program.start()
    try:
        while ready not in program.last_words():
            if not program.is_running:
                raise RunFailed(program.last_words())
            await asyncio.sleep(0.1)
        async with client() as http:
            yield http
    finally:
        await program.kill()
        port.release()


@asynccontextmanager
async def _our_bursts(plan: Plan) -> AsyncIterator[tuple[Program, Burst]]:
    async with running(plan) as (room, site):
        host, played = await site.host(), 0
        guests = await asyncio.gather(*(site.guest() for _ in range(plan.guests)))
        # One round more than is played, since the end of a game is no part of an answer.
        await _deal(host, f"crowd rounds={plan.rounds + 1}")

        async def burst() -> float:
            nonlocal played
            played += 1
            await asyncio.gather(*(guest.see_round(played) for guest in guests))
            await asyncio.sleep(host.round["turns_at"] / 1000 + 1 - time.time())
            card, began = host.right[0], time.perf_counter()
            verdicts = await asyncio.gather(*(guest.answer(card, 1000) for guest in guests))
            seconds = time.perf_counter() - began
            if not all(verdict.get("points") for verdict in verdicts):
                raise RunFailed("A right answer did not score.")
            _require_rows(room, "edbot-room.db", "claims", played * plan.guests)
            await asyncio.gather(*(guest.see_round(played + 1) for guest in guests))
            return seconds

        yield room, burst


@asynccontextmanager
async def _their_bursts(plan: Plan, storing: str) -> AsyncIterator[tuple[Program, Burst]]:
    with TemporaryDirectory() as folder:
        port, script = Port(), Path(__file__).parents[1] / "baselines" / "quiz.py"
        command = [sys.executable, "-u", str(script), str(port.number), storing]
        quiz, played = Program(command, Path(folder, "quiz.log"), {}), 0
        async with _started(quiz, port, "Running on") as http:
            url = f"http://{HOST}:{port.number}/socket.io/?EIO=4&transport=websocket"
            players = await asyncio.gather(*(_QuizPlayer.at(http, url) for _ in range(plan.guests)))

            async def burst() -> float:
                nonlocal played
                played, began = played + 1, time.perf_counter()
                await asyncio.gather(*(player.answer() for player in players))
                seconds = time.perf_counter() - began
                if storing == "orm":
                    _require_rows(quiz, "quiz.db", "answers", played * plan.guests)
                return seconds

            yield quiz, burst


class _QuizPlayer:
    """It speaks Socket.IO's packets itself, so that no client library is measured."""

    def __init__(self, socket: ClientWebSocketResponse[bool]) -> None:
        self._socket = socket
        self._verdicts: asyncio.Queue[object] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def at(cls, http: ClientSession, url: str) -> "_QuizPlayer":
        socket = await http.ws_connect(url)
        await socket.receive()
        await socket.send_str("40")
        await socket.receive()
        return cls(socket)

    async def answer(self) -> None:
        await self._socket.send_str("421" + json.dumps(["answer", {"card": "7H", "ms": 1000}]))
        await asyncio.wait_for(self._verdicts.get(), 60)

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.data == "2":
                await self._socket.send_str("3")
            else:
                self._verdicts.put_nowait(json.loads(frame.data.removeprefix("431")))


class _SlowSocket:
    """Each frame takes half the lag in either direction, pings and their answers too."""

    def __init__(self, socket: ClientWebSocketResponse[bool], lag: float) -> None:
        self._socket, self._way = socket, lag / 2
        self._arrived: asyncio.Queue[Any] = asyncio.Queue()
        self._tasks = {asyncio.create_task(self._read())}

    async def send_json(self, message: object) -> None:
        self._later(self._way, lambda: self._socket.send_json(message))

    def __aiter__(self) -> "_SlowSocket":
        return self

    async def __anext__(self) -> Any:
        if frame := await self._arrived.get():
            return frame
        raise StopAsyncIteration

    async def close(self) -> None:
        await self._socket.close()
        for task in self._tasks:
            task.cancel()
        self._arrived.put_nowait(None)

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.type is WSMsgType.PING:
                self._later(2 * self._way, partial(self._socket.pong, frame.data))
            else:
                self._later(self._way, partial(self._arrived.put, frame))

    def _later(self, seconds: float, step: Callable[[], Awaitable[None]]) -> None:
        async def take() -> None:
            await asyncio.sleep(seconds)
            if not self._socket.closed:
                await step()

        self._tasks.add(asyncio.create_task(take()))


@asynccontextmanager
async def _halves(plan: Plan, lag: float, words: str) -> AsyncIterator[tuple[Any, Any, Any]]:
    """The host, the quick half and the slow one, in a game that has been dealt."""
    async with running(plan) as (_, site):

        async def slow(guest: Device) -> Device:
            await guest.socket.close()
            socket = await site.http.ws_connect(f"{site.url}/socket", autoping=False)
            device = Device(_SlowSocket(socket, lag))
            await device.ask("hello", "view", token=guest.token)
            return device

        host, near = await site.host(), await site.guests(_HALF)
        far = await asyncio.gather(*map(slow, await site.guests(_HALF)))
        await _deal(host, words)
        yield host, near, far
        await asyncio.gather(*(guest.socket.close() for guest in far))


async def _deal(host: Device, words: str) -> None:
    for word in words.split():
        await host.send("choose", word=word)
    await host.send("deal")
    await host.see_round(1)


def _reactions(chance: Random, players: int) -> list[float]:
    return [chance.lognormvariate(0.3, 0.25) for _ in range(players)]


async def _play(
    guests: Sequence[Device], number: int, times: Sequence[float], *, every_card: bool
) -> None:
    """They share the server's clock, and start theirs when the ace turns or, if later, arrives."""

    async def react(guest: Device, seconds: float) -> None:
        await guest.see_round(number)
        shown_at, right = max(time.time(), guest.round["turns_at"] / 1000), guest.right
        await asyncio.sleep(shown_at + seconds - time.time())
        for card in right if every_card else right[:1]:
            if guest.round.get("number") == number:
                await guest.touch(card, (time.time() - shown_at) * 1000)

    await asyncio.gather(*map(react, guests, times))


def _require_rows(program: Program, file: str, table: str, expected: int) -> None:
    with closing(sqlite3.connect(program.log.with_name(file))) as stored:
        (rows,) = stored.execute(f"SELECT count(*) FROM {table}").fetchone()
    if rows != expected:
        raise RunFailed(f"{expected} answers got their verdict, but {rows} are stored.")
