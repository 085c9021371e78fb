"""Every text screen, with a long history and with a tenth of it: `python -m benchmarks.screens`."""

import argparse
import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from itertools import count
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import select

from benchmarks.histories import FIRST_PLAYER, PLAYERS, fill_history, swell_group
from edbot.store.batching import BatchSession
from edbot.store.database import Database
from edbot.store.models.games import Game
from edbot.telegram import addresses
from edbot.telegram.context import Identity
from edbot.telegram.delivery import pacing
from edbot.telegram.features import all_routes
from edbot.telegram.inbound.dispatch import Dispatch
from edbot.telegram.outbound.composing import compose
from edbot.telegram.outbound.writes import Write
from edbot.writer.transaction import Tx
from tests.support.postgres import Postgres

MOST_MS = 50
MOST_GROWTH = 1.5

GROUP_ID = -1_000_000_000_001
_GROUP = {"id": GROUP_ID, "type": "supergroup", "title": "Club"}
_PRIVATE = {"id": FIRST_PLAYER, "type": "private"}
_ASKER = {"id": FIRST_PLAYER, "is_bot": False, "first_name": "Player 1"}
_RIVAL = {"id": FIRST_PLAYER + 1, "is_bot": False, "first_name": "Player 2"}
_ME = Identity(1, "edbot")
_FILLED = re.compile("Player|Place|Games")

Json = dict[str, Any]


class Reader:
    """A player who asks for screens, in a database of their own."""

    def __init__(self, database: Database, in_group: int) -> None:
        self._database = database
        self._dispatch = Dispatch(all_routes(), _ME)
        self._update_ids = count(1)
        self.screens = dict(self._screens(in_group))

    def milliseconds(self, name: str) -> float:
        """From the update to the text that is ready to send. Nothing is committed."""
        update = {"update_id": next(self._update_ids), **self.screens[name]}
        started = time.perf_counter()
        with self._database.connect() as connection, BatchSession(connection) as session:
            self._database.lock(connection)
            tx = Tx(session, time.time())
            self._dispatch.handle(tx, self._dispatch.read(update))
            session.flush()
            taken = pacing.take(tx, pacing.Pace(group_rate=20), limit=1)
            (write,) = compose(tx, _ME, taken.turns, {})
            elapsed = time.perf_counter() - started
        if not isinstance(write, Write) or not _FILLED.search(write.screen.text):
            raise RuntimeError(f"{name} came out empty: {write}")
        return elapsed * 1000

    def _screens(self, in_group: int) -> Iterator[tuple[str, Json]]:
        with self._database.writing() as session:
            chat = addresses.chat_for(Tx(session, 0.0), GROUP_ID, is_group=True)
            theirs = select(Game.id).where(Game.chat_id == chat.id).order_by(Game.ended_at)
            game = session.scalar(theirs.offset(in_group // 2).limit(1))
        midway = (datetime.now(UTC) - timedelta(in_group // 20)).toordinal()
        for tab in ("week", "month", "all", "rating"):
            yield f"/leaderboard {tab}", _said(_GROUP, f"/leaderboard {tab}")
        yield "a past week, page 2", _tapped(f"lb:week:{midway}:1")
        yield "a past month", _tapped(f"lb:month:{midway}:0")
        yield "/champions week", _said(_GROUP, "/champions week")
        yield "/champions month", _said(_GROUP, "/champions month")
        yield "older champions", _tapped(f"lc:week:{midway}:0")
        yield "/history", _said(_GROUP, "/history")
        yield "older history", _tapped(f"h:{game}")
        yield "a game", _tapped(f"hg:{game}:{game}")
        yield "a round", _tapped(f"hr:{game}:3:{game}")
        yield "/stats", _said(_GROUP, "/stats")
        remark = _message(_GROUP) | {"from": _RIVAL}
        yield "/stats by reply", _said(_GROUP, "/stats", reply_to_message=remark)
        for command in ("/leaderboard", "/champions week", "/history", "/stats"):
            yield f"{command} in private", _said(_PRIVATE, command)


def _message(chat: Json) -> Json:
    return {"message_id": 1, "date": int(time.time()), "chat": chat, "from": _ASKER}


def _said(chat: Json, text: str, **more: Json) -> Json:
    return {"message": _message(chat) | {"text": text} | more}


def _tapped(data: str) -> Json:
    tap = {"id": "1", "from": _ASKER, "chat_instance": "1", "data": f"1:{data}"}
    return {"callback_query": tap | {"message": _message(_GROUP)}}


def measure(
    urls: list[str], games: int, repeats: int, players: int = PLAYERS
) -> dict[str, tuple[float, float]]:
    """Each screen's median, with a tenth of the games and with all, taken in turns."""
    with ExitStack() as stack:
        readers = []
        for url, size in zip(urls, (games // 10, games), strict=True):
            print(f"Storing {size:,} games", file=sys.stderr)
            fill_history(url, size, size // 10, GROUP_ID)
            if players > PLAYERS:
                swell_group(url, players - PLAYERS)
            readers.append(Reader(stack.enter_context(closing(Database(url))), size // 10))
        medians = {}
        for name in readers[0].screens:
            pairs = [[reader.milliseconds(name) for reader in readers] for _ in range(repeats)]
            few, many = zip(*pairs, strict=True)
            medians[name] = median(few), median(many)
        return medians


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.screens", description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="a tenth are in one group")
    parser.add_argument("--players", type=int, default=PLAYERS, help="in that group")
    parser.add_argument("--repeats", type=int, default=51)
    parser.add_argument("--postgres", action="store_true", help="on a throwaway local server")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        if arguments.postgres:
            server = stack.enter_context(Postgres())
            urls = [server.new_database(), server.new_database()]
        else:
            folder = stack.enter_context(TemporaryDirectory(prefix="edbot-screens-"))
            urls = [f"sqlite:///{folder}/{name}.db" for name in ("few", "many")]
        medians = measure(urls, arguments.games, arguments.repeats, arguments.players)
    print(f"| Screen | {arguments.games // 10:,} games | {arguments.games:,} games | Ratio |")
    print("|---|--:|--:|--:|")
    for name, (few, many) in medians.items():
        print(f"| {name} | {few:.1f} ms | {many:.1f} ms | {many / few:.2f} |")
    missed = [
        n for n, (few, many) in medians.items() if many >= MOST_MS or many > MOST_GROWTH * few
    ]
    print(f"\nOver {MOST_MS} ms or {MOST_GROWTH} times: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
