"""A live game beside people who ask for far more than Telegram lets a bot send."""

import asyncio
from contextlib import closing
from functools import partial

from sqlalchemy import func, select

from benchmarks.bystander import at_sizes, play_beside
from benchmarks.contenders import Contender
from benchmarks.histories import fill_history
from benchmarks.plan import Figures, Plan, Series
from benchmarks.tables import Table
from edbot.store.database import Database
from edbot.store.models.telegram import Outgoing, Priority

_PATIENCE = 900.0
_HELPS_EACH = 15
_CHARTS_EACH = 15
_PAST_GAMES = 200


async def starts(plan: Plan) -> Series:
    """Strangers all send `/start` at once."""

    async def crowd_in(count: int, edbot: Contender) -> Figures:
        api = edbot.api
        began, sent = api.now(), api.counts["sendMessage", 200]
        for number in range(count):
            user = api.user(f"Stranger {number}")
            api.private(user).say(user, "/start")
        await api.until(lambda: api.counts["sendMessage", 200] >= sent + count, _PATIENCE)
        return {"all answered s": api.now() - began}

    return await at_sizes(
        plan, "1,000 /start", lambda scale: play_beside(plan, partial(crowd_in, 1000 * scale))
    )


async def helps(plan: Plan) -> Series:
    """In the game's own group, everyone sends `/help` as often as the throttle lets them."""

    async def flood(people: int, edbot: Contender) -> Figures:
        _ask(edbot, people, "/help", _HELPS_EACH)
        return await _drained(edbot)

    return await at_sizes(
        plan, "300 /help", lambda scale: play_beside(plan, partial(flood, 20 * scale))
    )


async def charts(plan: Plan) -> Series:
    """The game's group asks for charts, and someone elsewhere for a file of their own."""

    def past(database_url: str, tables: list[Table]) -> None:
        fill_history(database_url, _PAST_GAMES, _PAST_GAMES, tables[0].group.id)

    async def flood(people: int, edbot: Contender) -> Figures:
        api, outsider = edbot.api, edbot.api.user("Outsider")
        _ask(edbot, people, "/chart", _CHARTS_EACH)
        began, chat = api.now(), api.private(outsider)
        chat.say(outsider, "/mydata")
        await api.until(lambda: chat.bot_messages, _PATIENCE)
        figures = {"/mydata elsewhere s": api.now() - began} | await _drained(edbot)
        return figures | {"charts sent": api.counts["sendPhoto", 200]}

    return await at_sizes(
        plan, "150 /chart", lambda scale: play_beside(plan, partial(flood, 10 * scale), past=past)
    )


def _ask(edbot: Contender, people: int, command: str, times: int) -> None:
    askers = [edbot.api.user(f"Asker {number}") for number in range(people)]
    for asker in askers * times:
        edbot.tables[0].group.say(asker, command)


async def _drained(edbot: Contender) -> Figures:
    began, most = edbot.api.now(), 0
    await edbot.api.until(lambda: not edbot.api.updates.pending, _PATIENCE)
    with closing(Database(edbot.database_url)) as database:
        async with asyncio.timeout(_PATIENCE):
            while waiting := _waiting(database):
                most = max(most, waiting)
                await asyncio.sleep(0.5)
    return {"most replies waiting": most, "all answered s": edbot.api.now() - began}


def _waiting(database: Database) -> int:
    with database.reading() as session:
        return session.scalar(select(func.count()).where(Outgoing.priority == Priority.ANSWER)) or 0
