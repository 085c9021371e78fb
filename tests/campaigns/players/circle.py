"""What all players do: wait for a screen, think, and race for its cards."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from edbot.playground.botapi import Message, Tap
from tests.campaigns.players.screens import game_key, saying, showing
from tests.support.table import labels, read_board

_AGAIN_AFTER = 2.0
_A_COMMAND_EVERY = 4.0
"""Anyone who keeps up a faster pace is throttled."""


class Grab(NamedTuple):
    round: int
    card: str
    tap: Tap


@dataclass(eq=False)
class Sitting:
    """One game, or one attempt, as its players saw it."""

    key: int
    chat: object
    users: list
    answered: set = field(default_factory=set)
    """The stages, by `showing`, that they have acted on."""
    boards: list = field(default_factory=list)
    grabs: list[Grab] = field(default_factory=list)
    declarations: list[tuple[str, Message]] = field(default_factory=list)
    result: str | None = None
    touches: set = field(default_factory=set)
    """This and the next two come from devices."""
    takers: set = field(default_factory=set)
    """The round, card and player's id of each card that a view gave to someone."""
    tables: list = field(default_factory=list)
    """The rows of the result, on each."""

    @property
    def was_played(self):
        return bool(self.result and (self.grabs or self.touches or self.declarations))

    @property
    def copies(self):
        """The messages that show it. There should be one, or in `declare` one a round."""
        return [message for message in self.chat.messages if game_key(message) == self.key]

    def is_past(self, stage):
        return bool(self.result) or any(showing(message) > stage for message in self.copies)


@dataclass(eq=False)
class Erasure:
    name: str
    player_id: int
    user: object
    """None for a room's guest."""
    told_at: float = inf
    read: int = 0
    """How many screens the circle had read by then."""


class Circle:
    """People who play one kind of game together. A subclass says how, in `_play_once`."""

    commands = 1
    """The most that one of them sends each time."""

    def __init__(self, crowd, name, options, random):
        self.name = name
        self.options = options
        self.sittings = []
        self.erasures = []
        self.read = []
        """The text of each screen that they have acted on."""
        self.task = None
        self._crowd = crowd
        self._api = crowd.api
        self._random = random
        self._thinking = crowd.thinking

    @property
    def where(self):
        """The calls that it is waiting in."""
        calls, awaited = [], self.task.get_coro()
        while frame := getattr(awaited, "cr_frame", None):
            calls.append(f"{frame.f_code.co_name}:{frame.f_lineno}")
            awaited = awaited.cr_await
        return calls

    async def prepare(self):
        """What has to be done before the faults begin."""

    async def play(self):
        while self._wants_more():
            await self._think()
            began_at = time.monotonic()
            await self._play_once()
            await self._rest(began_at + self.commands * _A_COMMAND_EVERY - time.monotonic())

    def _wants_more(self):
        return not (self.sittings and self._crowd.last_call.is_set())

    def _people(self, count, mark=""):
        return [self._api.user(f"{self.name}{mark}{letter}") for letter in "abcd"[:count]]

    async def _sit_down(self, chat, users):
        """At the next game that the chat shows."""
        known = {None, *(sitting.key for sitting in self.sittings)}
        keys = await self._until(chat, lambda: set(map(game_key, chat.messages)) - known)
        self.sittings.append(Sitting(min(keys), chat, users))
        return self.sittings[-1]

    async def _play_game(self, sitting):
        def fresh():
            # A repeated send leaves two copies for a while, and people use the one that moves.
            return [m for m in sitting.copies if showing(m) not in sitting.answered]

        while True:
            await self._until(sitting.chat, lambda: self._results(sitting) or fresh())
            if results := self._results(sitting):
                sitting.result = results[0].text
                self.read.append(sitting.result)
                return
            await self._think()
            if (messages := fresh()) and not self._results(sitting):
                sitting.answered.add(showing(messages[-1]))
                self.read.append(messages[-1].text)
                self._crowd.note_move()
                await self._answer(sitting, messages[-1])

    def _results(self, sitting):
        return [message for message in sitting.copies if message.text.startswith("Game over")]

    async def _answer(self, sitting, message):
        chat, (host, *others) = sitting.chat, sitting.users
        if board := read_board(message):
            moves = self._moves(sitting.users, board)
            sitting.boards.append(board)
            sitting.grabs += [
                Grab(board.round, card, board.tap(user, card)) for user, card in moves
            ]
        elif "Join" in labels(message):
            for user in others:
                chat.tap(user, message, "Join")
            chat.tap(host, message, "Deal")
        else:
            for user in sitting.users:  # one of them is the dealer
                chat.tap(user, message, "Deal")

    def _moves(self, users, board):
        choose = self._one_each if "crowd" in self.options else self._race
        moves = choose(users, board)
        self._random.shuffle(moves)
        return moves

    def _race(self, users, board):
        """Several go for each right card at once. Now and then one misses, or a card is left."""
        random = self._random
        careful, moves = random.sample(users, len(users)), []
        if board.wrong and random.random() < 0.3:
            moves.append((careful.pop(), random.choice(board.wrong)))
        for card in board.right[:1] if random.random() < 0.05 else board.right:
            moves += [(u, card) for u in random.sample(careful, random.randint(1, len(careful)))]
        return moves

    def _one_each(self, users, board):
        """Most are right. Now and then one tries a second card, or sits the round out."""
        random = self._random
        fickle, *others = random.sample(users, len(users))
        tries = 1 if self._crowd.last_call.is_set() else random.choice([0, 1, 1, 1, 2])
        moves = [(fickle, card) for card in random.sample(list(board.buttons), tries)]
        return moves + [(user, random.choice(board.right)) for user in others]

    async def _be_forgotten(self, user):
        chat = self._api.private(user)
        chat.say(user, "/forgetme")
        question = (await self._until(chat, lambda: saying(chat, "Erase your name")))[0]
        yes = question.buttons[0][0]
        erasure = self._begin_erasure(user.name, int(yes.data.split(":")[2]), user)
        await self._tap_until_told(user, question, yes)
        self._note_erased(erasure)

    def _begin_erasure(self, name, player_id, user=None):
        self.erasures.append(Erasure(name, player_id, user))
        return self.erasures[-1]

    def _note_erased(self, erasure):
        erasure.told_at, erasure.read = time.monotonic(), len(self.read)
        self._crowd.note_move()

    async def _tap_until_told(self, user, message, button=None, data=None):
        """For a tap that shows only in its toast, which a crash can lose."""
        taps = []

        def toast():
            return next((tap.toast for tap in taps if tap.toast), None)

        return await self._insist(
            lambda: taps.append(message.chat.tap(user, message, button, data=data)),
            lambda: self._watch(toast),
        )

    async def _insist(self, act, outcome):
        while True:
            act()
            with suppress(TimeoutError):
                return await asyncio.wait_for(outcome(), _AGAIN_AFTER)

    async def _watch(self, condition):
        """For what no write to a chat tells of."""
        while not (value := condition()):
            await asyncio.sleep(0.1)
        return value

    def _say(self, chat, user, command, words=""):
        return chat.say(user, f"/{command}@{self._api.username} {words}".strip())

    async def _think(self, longest=None):
        await self._rest(self._random.uniform(0, longest or 2 * self._thinking))

    async def _rest(self, seconds):
        with suppress(TimeoutError):
            await asyncio.wait_for(self._crowd.last_call.wait(), seconds)
        await self._crowd.go.wait()

    async def _until(self, chat, condition):
        """The condition's first true value. It is tried whenever the bot has written there."""
        changed = self._crowd.changes[chat]
        while not (value := condition()):
            changed.clear()
            await changed.wait()
        return value
