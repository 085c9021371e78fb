"""A group and its players, who know the game only by what the chat shows them."""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from random import Random
from typing import NamedTuple

from edbot.playground.botapi import BotApi, Button, Event, Message, Tap, Toast, User
from tests.support.table import Board, labels, read_board

_ROUNDS_WITH_A_MISS = 0.5
_MISSES_IN_A_BURST = 0.25
_PATIENCE = 90.0


class Move(NamedTuple):
    player: User
    message: Message
    button: Button
    urgent: bool = False
    """The round's clock is running, so a pause must not come before this move."""


Make = Callable[["Table", Move], Awaitable[None]]


class Table:
    """`redrawn` is false for a baseline, whose players go on tapping the one board."""

    names: Sequence[str] = ("Stine", "John", "Mia", "Omar")

    def __init__(self, api: BotApi, number: int, *, redrawn: bool) -> None:
        self.players = [api.user(name) for name in self.names]
        self.group = api.group(f"Group {number}", self.players[:1], supergroup=True)
        self.told: list[Counter[str]] = [Counter()]
        """For each game so far, the points that the toasts gave each player."""
        self.rounds_shown_at: list[float] = []
        self._number = number
        self._redrawn = redrawn
        self._turns = 0
        self._showing: tuple[int, object] = (0, None)
        self._board: Board | None = None
        self._is_new = asyncio.Event()
        self._moves: deque[Move] = deque()

    @property
    def board(self) -> Board:
        if self._board is None:
            raise LookupError(f"No round is showing on {self._message}")
        return self._board

    def claim(self, player: User, code: str, *, urgent: bool = False) -> Move:
        return Move(player, self._message, self.board.buttons[code], urgent)

    def see(self, message: Message) -> None:
        """Notice a new round, result or lobby. Other messages and edits call for no move."""
        board = read_board(message)
        stage = board.round if board else {"Rematch", "Deal"}.intersection(labels(message))
        if not stage or message.id < self._showing[0] or (message.id, stage) == self._showing:
            return
        self._message, self._board, self._showing = message, board, (message.id, stage)
        self._is_new.set()
        if board:
            self.rounds_shown_at.append(self.group.world.now())

    async def tap(self, move: Move) -> tuple[Tap, Toast]:
        tap = self.group.tap(move.player, move.message, move.button)
        toast = await tap.wait(_PATIENCE)
        if toast.text.startswith("✅"):
            self.told[-1][move.player.name] += points_in(toast)
        return tap, toast

    async def take_turn(self, make: Make, paused: Callable[[], bool]) -> None:
        """Make the moves that the chat calls for, and wait until it shows what follows.

        After a pause, the next turn begins with the moves that were left.
        """
        self._moves = self._moves or deque(self._decide())
        while self._moves:
            if paused() and not self._moves[0].urgent:
                return
            await self._move(make)
        try:
            async with asyncio.timeout(_PATIENCE):
                await self._is_new.wait()
        except TimeoutError:
            raise TimeoutError(f"The game is stuck at {self._message}") from None

    async def open_lobby(self, command: str = "/newgame") -> None:
        self.group.say(self.players[0], command)
        await asyncio.wait_for(self._is_new.wait(), _PATIENCE)

    async def deal(self) -> None:
        await self.tap(self._decide()[-1])

    async def _move(self, make: Make) -> None:
        await make(self, self._moves.popleft())

    def _decide(self) -> list[Move]:
        if self._redrawn:
            self._is_new.clear()
        if self._board:
            self._turns += 1
            return self._race(self._board, Random(self._number << 20 | self._turns))
        message, (host, *guests) = self._message, self.players
        buttons = {button.text: button for row in message.buttons for button in row}
        if "Rematch" in buttons:
            self.told.append(Counter())
            return [Move(host, message, buttons["Rematch"])]
        joins = [Move(guest, message, buttons["Join"]) for guest in guests]
        return [*joins, Move(host, message, buttons["Deal"])]

    def _race(self, board: Board, chance: Random) -> list[Move]:
        hasty, slow, *quick = chance.sample(self.players, len(self.players))
        right, wrong = board.right, board.wrong
        misses = wrong and chance.random() < _ROUNDS_WITH_A_MISS
        return [
            *([self.claim(hasty, chance.choice(wrong))] if misses else []),
            *(self.claim(quick[n % 2], code, urgent=n > 0) for n, code in enumerate(right)),
            self.claim(slow, right[0]),
        ]


class BigTable(Table):
    """Twenty players, who all tap at the same moment."""

    names = tuple(f"Player {number}" for number in range(1, 21))

    async def _move(self, make: Make) -> None:
        burst, self._moves = self._moves, deque()
        await asyncio.gather(*(make(self, move) for move in burst))

    def _race(self, board: Board, chance: Random) -> list[Move]:
        right, wrong = board.right, board.wrong
        codes = [
            chance.choice(wrong if wrong and chance.random() < _MISSES_IN_A_BURST else right)
            for _ in self.players[len(right) :]
        ] + right
        chance.shuffle(codes)
        return list(map(self.claim, chance.sample(self.players, len(codes)), codes))


def points_in(toast: Toast) -> int:
    """Of a ✅."""
    return int(toast.text.partition("+")[2].split()[0])


def seat_tables(api: BotApi, count: int, *, redrawn: bool, big: bool = False) -> list[Table]:
    """New groups, each watching its chat."""
    tables = [(BigTable if big else Table)(api, number, redrawn=redrawn) for number in range(count)]
    by_chat = {table.group.id: table for table in tables}

    def show(event: Event) -> None:
        if event.kind in ("sent", "edited") and (table := by_chat.get(event.message.chat.id)):
            table.see(event.message)

    api.subscribe(show)
    return tables
