"""What all players do: wait for a screen, think, and race for its cards."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from edbot.playground.botapi import Message, Tap
from tests.campaigns.players.screens import game_key, showing
from tests.support.table import labels, read_board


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

    @property
    def copies(self):
        """The messages that show it. There should be one, or in `declare` one a round."""
        return [message for message in self.chat.messages if game_key(message) == self.key]

    def is_past(self, stage):
        return bool(self.result) or any(showing(message) > stage for message in self.copies)


class Circle:
    """People who play one kind of game together. A subclass says how, in `_play_once`."""

    def __init__(self, crowd, name, options, random):
        self.name = name
        self.options = options
        self.sittings = []
        self.done = False
        self._crowd = crowd
        self._api = crowd.api
        self._random = random
        self._thinking = crowd.thinking

    async def play(self):
        while self._wants_more():
            await self._think()
            await self._play_once()
        self.done = True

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
                return
            await self._think()
            if (messages := fresh()) and not self._results(sitting):
                sitting.answered.add(showing(messages[-1]))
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

    def _say(self, chat, user, command, words=""):
        return chat.say(user, f"/{command}@{self._api.username} {words}".strip())

    async def _think(self, longest=None):
        with suppress(TimeoutError):
            async with asyncio.timeout(self._random.uniform(0, longest or 2 * self._thinking)):
                await self._crowd.last_call.wait()
        await self._crowd.go.wait()

    async def _until(self, chat, condition):
        """The condition's first true value. It is tried whenever the bot has written there."""
        changed = self._crowd.changes[chat]
        while not (value := condition()):
            changed.clear()
            await changed.wait()
        return value
