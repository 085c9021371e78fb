"""Groups of people who play game after game, and remember what the bot told them.

They know only what their chat shows. They never tap a card twice or ask for the board again, so a
lost tap or a stale board leaves their game stuck, for the checker to find.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import NamedTuple

from edbot.playground.botapi import Message, Tap
from tests.support.table import labels, read_board

VARIANTS = (
    "rounds=12",
    "6 jokers minus rounds=10",
    "full",
    "12 reshuffle nopenalty rounds=8",
    "party rounds=5",
    "dealer grab rounds=8",
    "declare rounds=6",
    "12 jokers party minus rounds=5",
)
_RETYPE_AFTER = 2.0


class Grab(NamedTuple):
    round: int
    card: str
    tap: Tap


class Declaration(NamedTuple):
    card: str
    message: Message


@dataclass(eq=False)
class Sitting:
    """One game, as its players saw it."""

    key: str
    grabs: list[Grab] = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)
    over: bool = False


def game_key(message):
    """What the buttons of a game's lobby, boards and result have in common; else None."""
    parts = [button.data.split(":") for row in message.buttons for button in row if button.data]
    return next((part[2] for part in parts if len(part) > 2 and part[2].isdecimal()), None)


def is_write(event):
    return event.kind in ("sent", "edited") and event.message.sender.is_bot


class Crowd:
    """An async context manager. `pace` is about how many rounds a second they play in all."""

    def __init__(self, api, groups, seed, pace, variants=VARIANTS):
        self.api = api
        self.thinking = groups / pace
        self.go = asyncio.Event()
        self.last_call = asyncio.Event()
        self.moves = 0
        """How many lobbies and boards they have answered."""
        self.clubs = [
            Club(self, number, options, Random(f"{seed}:{number}"))
            for number, options in zip(range(groups), cycle(variants))
        ]

    async def __aenter__(self):
        by_chat = {club.group: club for club in self.clubs}

        def notice(event):
            if is_write(event) and (club := by_chat.get(event.message.chat)):
                club.changed.set()

        self.api.subscribe(notice)
        self.go.set()
        self._tasks = [asyncio.create_task(club.play()) for club in self.clubs]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    @property
    def done(self):
        return all(club.done for club in self.clubs)

    def finish(self):
        """Play the running games to their end, without stopping to think."""
        self.last_call.set()
        self.go.set()


class Club:
    def __init__(self, crowd, number, options, random):
        self.users = [crowd.api.user(f"Player {number}{letter}") for letter in "abcd"]
        self.group = crowd.api.group(f"Club {number}", admins=self.users[:1])
        self.options = options
        self.sittings = []
        self.questions = []
        """Commands that are owed one reply each."""
        self.changed = asyncio.Event()
        self.done = False
        self._crowd = crowd
        self._random = random

    def copies(self, sitting):
        """The messages that show this game. There should be one, or in `declare` one a round."""
        return [message for message in self.group.bot_messages if game_key(message) == sitting.key]

    async def play(self):
        while not (self.sittings and self._crowd.last_call.is_set()):
            await self._think()
            self._say(self.users[0], "newgame", self.options)
            known = {None, *(sitting.key for sitting in self.sittings)}
            while not (keys := set(map(game_key, self.group.bot_messages)) - known):
                await self._change()
            self.sittings.append(Sitting(keys.pop()))
            await self._play_game(self.sittings[-1])
        self.done = True

    async def _play_game(self, sitting):
        answered = set()
        question_at = self._random.randint(1, 5)
        while not sitting.over:
            await self._think()
            self.changed.clear()
            # A repeated send leaves two copies for a while, and people use the one that moves.
            copies = self.copies(sitting)
            sitting.over = any(message.text.startswith("Game over") for message in copies)
            fresh = [m for m in copies if showing(m) not in answered]
            if fresh and not sitting.over:
                answered.add(showing(fresh[-1]))
                self._crowd.moves += 1
                await self._answer(sitting, fresh[-1])
                if len(answered) == question_at:
                    self.questions.append(self._say(self._random.choice(self.users), "score"))
            elif not sitting.over:
                await self._change()

    async def _answer(self, sitting, message):
        board = read_board(message)
        if board and "declare" in self.options:
            await self._declare(sitting, board)
        elif board:
            self._grab(sitting, board)
        elif "Join" in labels(message):
            for user in self.users[1:]:
                self.group.tap(user, message, "Join")
            self.group.tap(self.users[0], message, "Deal")
        else:
            for user in self.users:  # one of them is the dealer
                self.group.tap(user, message, "Deal")

    def _grab(self, sitting, board):
        """Several go for each right card at once. Now and then one misses, or a card is left."""
        random = self._random
        clumsy, *careful = random.sample(self.users, len(self.users))
        wanted = board.right[:1] if random.random() < 0.05 else board.right
        moves = [(u, card) for card in wanted for u in random.sample(careful, random.randint(1, 3))]
        if board.wrong and random.random() < 0.3:
            moves.append((clumsy, random.choice(board.wrong)))
        random.shuffle(moves)
        sitting.grabs += [Grab(board.round, card, board.tap(user, card)) for user, card in moves]

    async def _declare(self, sitting, board):
        """A typed claim names no round and may meet the one before, so it is typed again."""

        def moved_on():
            return any(showing(message) > board.round for message in self.copies(sitting))

        while True:
            for card in board.right:
                said = self._say(self._random.choice(self.users), "claim", card)
                sitting.declarations.append(Declaration(card, said))
            # Not at every reply: refusals would beget refusals, until the throttle drops /newgame.
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETYPE_AFTER):
                    while not moved_on():
                        await self._change()
            await self._crowd.go.wait()
            if moved_on():
                return

    def _say(self, user, command, words=""):
        return self.group.say(user, f"/{command}@{self._crowd.api.username} {words}".strip())

    async def _think(self):
        await _wait(self._crowd.last_call, self._random.uniform(0, 2 * self._crowd.thinking))
        await self._crowd.go.wait()

    async def _change(self):
        await self.changed.wait()
        self.changed.clear()


def showing(message):
    """How far the game has come on this message: 0, 1, 1.5 while the dealer is awaited, 2..."""
    if board := read_board(message):
        return board.round
    if "Join" in labels(message):
        return 0
    deals = [button for row in message.buttons for button in row if button.text == "Deal"]
    return int(deals[0].data.split(":")[3]) + 0.5 if deals else float("inf")


async def _wait(event, seconds):
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
