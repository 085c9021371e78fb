"""Letting claims past a flood of commands.

Telegram has one queue, and a tap at the back of it is seen only once all before it are confirmed.
Storing a command is far quicker than carrying it out, so in a flood that is all we do at first.
"""

import asyncio
import json
from collections.abc import Sequence
from functools import partial

from telegram import Chat

from edbot.service.traffic import overflow
from edbot.telegram.inbound.intake import Intake
from edbot.telegram.inbound.reading.updates import Incoming

_FLOOD = 25
"""More commands than this in one page would hold up the taps behind them."""
_AT_ONCE = 20


class Floods:
    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self._more = asyncio.Event()
        self._may_run = asyncio.Event()
        self._may_run.set()
        self._waiting: set[int] | None = None
        """The chats that have something put aside; None until we know what was left for us."""

    async def accept(self, updates: Sequence[Incoming], *, full: bool, after_break: bool) -> None:
        """Like `Intake.accept`. Within a chat, only claims ever overtake.

        More wait behind a `full` page. In a flood or after a break, fetching those comes first.
        """
        commands = {incoming.key for incoming in updates if self._is_command(incoming)}
        is_flood = len(commands) > _FLOOD or (full and after_break)
        if full and is_flood:
            self._may_run.clear()
        else:
            self._may_run.set()
        all_wait = is_flood or self._waiting is None
        if not (self._waiting or (commands and all_wait)):
            return await self._intake.accept(updates)
        waiting = set() if self._waiting is None else self._waiting
        now, aside = [], []
        for incoming in updates:
            is_command = incoming.key in commands
            if is_command and all_wait:
                waiting.add(incoming.address)
            if incoming.address in waiting and (is_command or _keeps_its_turn(incoming)):
                aside.append(json.dumps(incoming.raw))
            else:
                now.append(incoming)
        await self._intake.accept(now)
        if aside:
            if self._waiting is not None:
                self._waiting |= waiting
            self._more.set()
            await self._intake.writer.submit(partial(overflow.put_aside, payloads=aside))
        return None

    async def run(self) -> None:
        """Carry out what was put aside, a few at a time. Receipts make a second go harmless."""
        writer, read = self._intake.writer, self._intake.dispatch.read
        self._waiting, taken = None, dict[int, str]()
        while True:
            await self._may_run.wait()
            self._more.clear()
            taken = await writer.insist(partial(overflow.oldest, limit=_AT_ONCE, done=list(taken)))
            if taken:
                await self._intake.accept([read(json.loads(raw)) for raw in taken.values()])
            elif not self._more.is_set():
                self._waiting = set()
                await self._more.wait()

    def _is_command(self, incoming: Incoming) -> bool:
        text = incoming.text
        if text is None or text.command is None:
            return False
        command = self._intake.dispatch.routes.commands.get(text.command)
        return not (command and command.races)


def _keeps_its_turn(incoming: Incoming) -> bool:
    """What is no command: a tap on anything but a board, or any message in private."""
    if incoming.press:
        return not incoming.press.route.races
    return incoming.chat is not None and incoming.chat.type == Chat.PRIVATE
