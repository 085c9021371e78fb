"""The screens of a stored history, drawn with no bot running."""

import re
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

from sqlalchemy import select

from benchmarks.histories import FIRST_PLAYER
from edbot.store.batching import BatchSession
from edbot.store.database import Database
from edbot.store.models.games import Game
from edbot.telegram import addresses
from edbot.telegram.context import Admin, Identity
from edbot.telegram.delivery import pacing
from edbot.telegram.features import all_routes
from edbot.telegram.inbound.dispatch import Dispatch
from edbot.telegram.outbound.composing import compose
from edbot.writer.transaction import Tx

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

    def draw(self, name: str) -> None:
        """From the update to the text that is ready to send. Nothing is committed."""
        update = {"update_id": next(self._update_ids), **self.screens[name]}
        with self._database.connect() as connection, BatchSession(connection) as session:
            self._database.lock(connection)
            tx = Tx(session, time.time())
            self._dispatch.handle(tx, self._dispatch.read(update), Admin.YES)
            session.flush()
            taken = pacing.take(tx, pacing.ChatPace(group_rate=20), limit=1)
            (write,) = compose(tx, _ME, taken.turns, {})
        assert _FILLED.search(write.screen.text), name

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
