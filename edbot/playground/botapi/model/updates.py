"""The queue of updates that the bot has not yet confirmed, and long polling on it."""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from edbot.playground.botapi.model.errors import ApiError

SHORT_LIFETIMES = {"callback_query": 150, "inline_query": 30, "chosen_inline_result": 600}
LIFETIME = 24 * 3600
_OFFSET_SLACK = 10
_REPEATED_WITHIN = 0.5


@dataclass(eq=False, slots=True)
class Update:
    id: int
    kind: str
    payload: dict[str, Any]
    lane: tuple[str, int]  # a webhook gets the updates of one lane one at a time
    expires: float
    deliveries: int = 0

    def to_json(self) -> dict[str, Any]:
        return {"update_id": self.id, self.kind: self.payload}


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.pending: OrderedDict[int, Update] = OrderedDict()
        self.allowed: list[str] = []  # empty means every kind
        self.next_id = random.randrange(500_000_000, 1_000_000_000)
        self.courier: Callable[[Update], None] | None = None  # set while there is a webhook
        self._now = now
        self._repeats: list[Update] = []
        self._last_asked: tuple[int, float] | None = None  # the offset, and when
        self._poll: asyncio.Future[str | None] | None = None

    @property
    def polling(self) -> bool:
        """Whether a long poll is waiting. A killed bot's poll waits on, until `end_poll`."""
        return self._poll is not None

    def push(self, kind: str, payload: dict[str, Any], lane: tuple[str, int]) -> Update | None:
        if self.allowed and kind not in self.allowed:
            return None
        lifetime = SHORT_LIFETIMES.get(kind, LIFETIME)
        update = Update(0, kind, payload, lane, self._now() + lifetime)
        self._number(update)
        self._offer(update)
        return update

    def repeat(self, update: Update) -> None:
        """Deliver an update once more under its old id, confirmed or not."""
        if not self.courier:
            self._repeats.append(update)
        self._offer(update)

    def restart_ids(self, first: int) -> None:
        """Number updates from `first`, as after a silent week. Delivered ones are forgotten."""
        unseen = [update for update in self.pending.values() if not update.deliveries]
        self.pending.clear()
        self.next_id = first
        for update in unseen:
            self._number(update)

    def expired(self, update: Update) -> bool:
        return update.expires < self._now()

    def forget(self, update: Update) -> None:
        if self.pending.get(update.id) is update:
            del self.pending[update.id]

    def end_poll(self, conflict: str | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(conflict)

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Update]:
        self.end_poll(
            "terminated by other getUpdates request; "
            "make sure that only one bot instance is running"
        )
        last, self._last_asked = self._last_asked, (offset, self._now())
        if last and last[0] == offset and self._now() < last[1] + _REPEATED_WITHIN:
            limit = 1
        self._confirm(offset)
        if (batch := self._take(limit)) or timeout <= 0:
            return batch
        self._poll = poll = asyncio.get_running_loop().create_future()
        try:
            with suppress(TimeoutError):
                if conflict := await asyncio.wait_for(poll, timeout):
                    raise ApiError(409, conflict)
        finally:
            if self._poll is poll:
                self._poll = None
        return self._take(limit)

    def _number(self, update: Update) -> None:
        update.id = self.next_id
        self.next_id += 1
        self.pending[update.id] = update

    def _offer(self, update: Update) -> None:
        if self.courier:
            self.courier(update)
        else:
            self.end_poll()

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            offset += self.next_id
        if offset <= self.next_id + _OFFSET_SLACK:
            while self.pending and next(iter(self.pending)) < offset:
                self.pending.popitem(last=False)

    def _take(self, limit: int) -> list[Update]:
        repeats, self._repeats = self._repeats[:limit], self._repeats[limit:]
        while True:
            batch = list(islice(self.pending.values(), limit - len(repeats)))
            expired = list(filter(self.expired, batch))
            if not expired:
                break
            for update in expired:
                self.forget(update)
        batch = sorted(repeats + batch, key=lambda update: update.id) if repeats else batch
        for update in batch:
            update.deliveries += 1
        return batch
