"""Every feature, one request at a time: in a chat, by SMS and on the command line."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import text

from benchmarks import histories, programs
from benchmarks.contenders import Contender, idle
from benchmarks.load import interleave
from benchmarks.plan import OTHER, Figures, Plan, RunFailed, Series
from edbot.playground.botapi import Event, Group, Message, User
from edbot.playground.botapi.chats import Chat
from edbot.playground.loopback import free_port
from edbot.playground.twilio_api import TwilioApi
from edbot.store.database import Database
from tests.sms.texting import Handset, read_board
from tests.support.postgres import Postgres

_ASKS = 5
"""In a row. With their taps, they are not yet too many for one person."""
_PAUSE = 0.02
"""In which the bot notes that its reply has arrived."""
_PATIENCE = 30.0


class Ask(NamedTuple):
    command: str
    shows: str
    """A pattern for the reply, so that no refusal is timed in its place."""
    taps: tuple[str, ...] = ()
    """Buttons that are followed from there. Only the last is timed."""
    in_private: bool = False

    @property
    def name(self) -> str:
        return " → ".join([self.command, *self.taps]) + " in private" * self.in_private


_IN_EVERY_RELEASE = (
    Ask("/help", "(?i)game"),
    Ask("/rules", "(?i)ace"),
    Ask("/leaderboard", "Player"),
    Ask("/leaderboard all", "Player"),
    Ask("/leaderboard rating", "Player"),
    Ask("/champions week", "Player"),
    Ask("/history", "Player|winners"),
    Ask("/history", "Player", ("1",)),
    Ask("/history", "Round 1", ("1", "Replay")),
    Ask("/stats", "Games"),
    Ask("/stats Player 2", "Games"),
    Ask("/start", "(?i)card", in_private=True),
    Ask("/help", "(?i)game", in_private=True),
    Ask("/privacy", "(?i)name", in_private=True),
    Ask("/leaderboard", "Place", in_private=True),
    Ask("/history", "Player", in_private=True),
    Ask("/stats", "Games", in_private=True),
)
_OTHER_TEXTS = (
    Ask("/badges", "Badges"),
    Ask("/daily", "(?i)daily"),
    Ask("/settings", "(?i)settings"),
    Ask("/night", "(?i)night"),
    Ask("/champions week", "Place", in_private=True),
)
FILES = (Ask("/chart", ""), Ask("/export", ""), Ask("/mydata", "", in_private=True))


class _Asker:
    """A group's admin, who has played in every one of its games."""

    def __init__(self, edbot: Contender, user: User, group: Group) -> None:
        self.edbot, self._user, self._group = edbot, user, group

    async def milliseconds(self, ask: Ask, times: int) -> float:
        """The median, from the update to the reply reaching the server."""
        with closing(Database(self.edbot.database_url)) as database, database.writing() as session:
            session.execute(text("DELETE FROM throttles"))
        chat = self.edbot.api.private(self._user) if ask.in_private else self._group
        return median([await self._ask(ask, chat) for _ in range(times)]) * 1000

    async def _ask(self, ask: Ask, chat: Chat) -> float:
        seconds, reply = await self._reply(chat, partial(chat.say, self._user, ask.command))
        for label in ask.taps:
            seconds, reply = await self._reply(chat, partial(chat.tap, self._user, reply, label))
        is_right = re.search(ask.shows, reply.text) if ask.shows else reply.photo or reply.document
        if not is_right:
            raise RunFailed(f"{self.edbot.name} answered {ask.name} with {reply}")
        if ask.command == "/rules":  # its picture follows, and must not pass for the next reply
            await chat.world.until(lambda: chat.messages[-1].photo)
        return seconds

    async def _reply(self, chat: Chat, request: Callable[[], object]) -> tuple[float, Message]:
        replies: asyncio.Queue[tuple[float, Message]] = asyncio.Queue()

        def note(event: Event) -> None:
            is_ours = event.message.chat is chat and event.message.sender is chat.world.bot
            if is_ours and event.kind in ("sent", "edited"):
                replies.put_nowait((time.perf_counter() - began, event.message))

        await asyncio.sleep(_PAUSE)
        unsubscribe, began = chat.world.subscribe(note), time.perf_counter()
        try:
            request()
            return await asyncio.wait_for(replies.get(), _PATIENCE)
        except TimeoutError:
            raise RunFailed(f"{self.edbot.name} did not answer {chat.messages[-2:]}") from None
        finally:
            unsubscribe()


async def screens(plan: Plan) -> Series:
    """The screens that every release has, on the same history in each that contends."""

    async def trial(asker: _Asker) -> Figures:
        before = asker.edbot.bot.own_cpu_seconds()
        each = {ask.name: await asker.milliseconds(ask, _ASKS) for ask in _IN_EVERY_RELEASE}
        replies = _ASKS * sum(1 + len(ask.taps) for ask in _IN_EVERY_RELEASE)
        cpu = (asker.edbot.bot.own_cpu_seconds() - before) / replies
        return each | {
            "ms to the reply": geometric_mean(each.values()),
            "CPU ms a reply": cpu * 1e3,
        }

    async with AsyncExitStack() as stack:
        games = plan.stored_games // 10
        fill = partial(_fill, games, 0)
        ours = await stack.enter_async_context(_asking(plan, "edbot", fill))
        askers = {"edbot": ours}
        if plan.against:

            async def copy(url: str, *_: int) -> None:
                histories.copy_games(ours.edbot.database_url, url)
                await _command(plan.other, ours.edbot.bot.log.parent, "rebuild", database_url=url)

            askers[OTHER] = await stack.enter_async_context(_asking(plan.other, OTHER, copy))
        for asker in askers.values():
            await trial(asker)  # the first of each kind loads its code
        return await interleave(plan, {name: partial(trial, askers[name]) for name in askers})


async def features(plan: Plan, *, on_postgres: bool = False) -> Series:
    """Every screen, file and text, with a short past and with a long and crowded one."""
    phones = (f"+1202555{number:04}" for number in count())

    async def trial(asker: _Asker, twilio: TwilioApi) -> Figures:
        figures = {}
        for ask in (*_IN_EVERY_RELEASE, *_OTHER_TEXTS, *FILES):
            figures[ask.name] = await asker.milliseconds(ask, 1 if ask in FILES else 3)
        return figures | await _texts(Handset(twilio, next(phones)))

    async with AsyncExitStack() as stack:
        trials = {}
        for name, fill in _sizes(plan).items():
            twilio = await stack.enter_async_context(TwilioApi())
            settings = {
                name.removeprefix("EDBOT_").lower(): value
                for name, value in twilio.connect(free_port()).items()
            }
            if on_postgres:
                settings["database_url"] = stack.enter_context(Postgres()).new_database()
            asker = await stack.enter_async_context(_asking(plan, name, fill, **settings))
            trials[name] = partial(trial, asker, twilio)
        return await interleave(plan, trials)


async def commands(plan: Plan) -> Series:
    """Seconds from the start of each subcommand to its end; for `run`, to its first answer."""

    async def trial(asker: _Asker) -> Figures:
        edbot, figures = asker.edbot, {}
        await edbot.stop()
        await edbot.bot.start()
        figures["run"] = await asker.milliseconds(_IN_EVERY_RELEASE[0], 1) / 1000
        settings = {"token": edbot.api.token, "api_url": edbot.api.url}
        with TemporaryDirectory() as folder:
            for line in ("--help", "status", "check", "export", "rebuild", "backup b", "restore b"):
                url = f"sqlite:///{folder}/new.db" if "restore" in line else edbot.database_url
                took = await _command(plan, Path(folder), line, database_url=url, **settings)
                figures[line.split()[0]] = took
        return figures

    async with AsyncExitStack() as stack:
        trials = {
            name: partial(trial, await stack.enter_async_context(_asking(plan, name, fill)))
            for name, fill in _sizes(plan).items()
        }
        return await interleave(plan, trials)


Fill = Callable[[str, int, int], Awaitable[None]]
"""Stores a history, given the database and the Telegram ids of the group and its first player."""


def _sizes(plan: Plan) -> dict[str, Fill]:
    games, players = plan.stored_games, plan.stored_games // 2
    return {
        "100 games": partial(_fill, 100, 0),
        f"{games:,} games, {players:,} players": partial(_fill, games, players),
    }


async def _fill(games: int, more_players: int, url: str, group_id: int, first_player: int) -> None:
    histories.fill_history(url, games, games, group_id, first_player)
    if more_players:
        histories.swell_group(url, more_players, first_player)
        histories.play_full_game(url, group_id)


@asynccontextmanager
async def _asking(plan: Plan, name: str, fill: Fill, **settings: str) -> AsyncIterator[_Asker]:
    async with idle(plan, name, **settings) as edbot:
        user = edbot.api.user("Player 1")
        group = edbot.api.group("Club", [user], supergroup=True)
        await edbot.stop()
        await fill(edbot.database_url, group.id, user.id)
        await edbot.bot.start()
        await edbot.api.until(lambda: edbot.api.updates.polling)
        yield _Asker(edbot, user, group)


async def _texts(phone: Handset) -> Figures:
    """A newcomer's daily game. The median of its answers stands for them."""
    figures: dict[str, list[float]] = {}

    async def timed(name: str, body: str) -> str:
        began = time.perf_counter()
        reply = await phone.text(body)
        figures.setdefault(f"SMS: {name}", []).append((time.perf_counter() - began) * 1000)
        return str(reply)

    reply = await timed("DAILY", "DAILY")
    reply = await timed("DEAL", "DEAL")
    while (board := read_board(reply)).round < board.rounds:
        reply = await timed("an answer", " ".join(board.right))
    await timed("the last answer", " ".join(board.right))
    await timed("SCORE", "SCORE")
    return {name: median(times) for name, times in figures.items()}


async def _command(plan: Plan, folder: Path, line: str, **settings: object) -> float:
    return (await programs.edbot(plan, line, folder / "output", **settings).run())["s"]
