"""Games of four in the app, all on one token and under Telegram's real limits."""

import asyncio
import time
from collections import defaultdict
from random import Random
from statistics import quantiles

from benchmarks.contenders import idle
from benchmarks.plan import Plan, RunFailed, Series
from edbot.browser.hub import allow_sockets
from edbot.playground.botapi import BotApi
from edbot.playground.loopback import free_port
from edbot.rules import pace
from tests.support.apps import PUBLIC_URL, App, app_settings, table_of
from tests.support.rooms import Device, client

_PLAYERS = 4
_SLIPS = 0.1
_BETWEEN_GAMES = 8.0
_SYNC_EVERY = 2.0
_LOBBIES_A_SECOND = 15
_RACE_WAIT = pace.allowance(0.0)
"""The least that a card waits for a quicker touch. Any more counts against us."""


async def games(plan: Plan) -> Series:
    """Quick games with rematches. A player needs about 3 s for a table, and slips now and then."""
    allow_sockets()
    log: dict[str, list[tuple[float, float]]] = defaultdict(list)
    settings = app_settings(free_port())
    async with idle(plan, main_app=f"{PUBLIC_URL}/app", **settings) as edbot, client() as http:
        app = App(http, f"http://{settings['listen']}", edbot.api)
        playing = [asyncio.create_task(_table(app, n, log)) for n in range(plan.app_games)]
        while len(log["seated"]) < plan.app_games and not any(task.done() for task in playing):
            await asyncio.sleep(1)
        await asyncio.sleep(plan.paced_warm_up)
        start, cpu = time.time(), edbot.bot.cpu_seconds()
        await asyncio.sleep(plan.paced_seconds)
        cpu, megabytes = edbot.bot.cpu_seconds() - cpu, edbot.bot.megabytes()
        failed = [task.exception() for task in playing if task.done()]
        for task in playing:
            task.cancel()
        await asyncio.wait(playing)
    seen = {name: [value for at, value in log[name] if at >= start] for name in list(log)}
    if failed or len(seen.get("ms", ())) < 2:
        raise RunFailed(f"{len(failed)} tables stopped playing: {failed[:1]!r}")
    ms, tables = quantiles(seen["ms"], n=100, method="inclusive"), len(set(seen["rounds"]))
    figures = {
        "games in play": tables,
        "rounds a minute": len(seen["rounds"]) / tables * 60 / plan.paced_seconds,
        "touches/s": len(seen["ms"]) / plan.paced_seconds,
        "median ms": ms[49],
        "p99 ms": ms[98],
        "MB": megabytes,
        "% of a core": 100 * cpu / plan.paced_seconds,
        "429s": edbot.floods(),
    }
    return {"edbot": {name: [value] for name, value in figures.items()}}


async def _table(app: App, number: int, log: dict[str, list[tuple[float, float]]]) -> None:
    await asyncio.sleep(number / _LOBBIES_A_SECOND)
    host, *others = phones = await _seated(app, app.api, number)
    log["seated"].append((time.time(), number))
    chance = Random(number)
    async with asyncio.TaskGroup() as tasks:
        for phone in phones:
            tasks.create_task(_keep_time(phone))
        while True:
            await host.send("deal")
            await host.reach("playing")
            run = host.table["run"]
            while host.table["phase"] == "playing":
                at = (run, (await host.until(lambda: host.round))["number"])
                await asyncio.gather(*(_play(p, at, chance, log["ms"]) for p in (host, *others)))
                log["rounds"].append((time.time(), number))
            await asyncio.sleep(_BETWEEN_GAMES)


async def _seated(app: App, api: BotApi, number: int) -> list[Device]:
    host, *others = users = [api.user(f"Player {number}.{seat}") for seat in range(_PLAYERS)]
    group = api.group(f"Group {number}", [host])
    group.say(host, "/newgame quick app")
    for _ in range(600):  # `api.until` would wake at every other group's write
        await asyncio.sleep(0.2)
        if group.bot_messages:
            break
    lobby = group.bot_messages[0]
    await asyncio.gather(*(group.tap(user, lobby, "Join").wait() for user in others))
    return [await app.enter(user, table_of(lobby)) for user in users]


async def _keep_time(phone: Device) -> None:
    """As the page does."""
    try:
        while True:
            await asyncio.sleep(_SYNC_EVERY)
            await phone.send("sync", sent=0)
            phone.received.clear()
    finally:
        phone.reading.cancel()


async def _play(
    phone: Device, at: tuple[int, int], chance: Random, log: list[tuple[float, float]]
) -> None:
    """Until that round is over."""

    def place() -> tuple[int, float]:
        is_over = phone.table["phase"] == "over"
        return phone.table["run"], float("inf") if is_over else phone.round.get("number", 0)

    await phone.until(lambda: place() >= at)
    shown_at = max(time.time(), phone.round.get("turns_at", 0) / 1000)
    slips, pause = (
        chance.random() < _SLIPS,
        shown_at - time.time() + chance.lognormvariate(1.1, 0.3),
    )
    while place() == at:
        try:
            await asyncio.wait_for(phone.until(lambda: place() != at), pause)
        except TimeoutError:
            if place() != at:
                return
            taken = {each["card"] for each in phone.round.get("taken", ())}
            cards = [c for c in (phone.wrong if slips else phone.right) if c not in taken]
            slips, pause = False, 3.2 if slips else 0.7
            if cards:
                began = time.time()
                judged = await phone.answer(cards[0], (began - shown_at) * 1000)
                wait = _RACE_WAIT if judged["verdict"] in ("right", "late") else 0.0
                log.append((began, max(0.0, time.time() - began - wait) * 1000))
