"""Someone plays a run and passes its link to two friends, who play it at the same time."""

import asyncio
import re
from dataclasses import dataclass, field

from tests.campaigns.players.circle import Circle
from tests.campaigns.players.screens import game_key, saying

COMPARISON = "Round by round"
CARDS_TAKEN = r"\b\d+ (cards?|of \d+)\b"

_LONGEST_THOUGHT = 3.0
"""A duel takes 22 moves, one after another."""


@dataclass(eq=False)
class Duel:
    owner: object
    friends: list
    attempts: list = field(default_factory=list)
    over: bool = False


class Entrants(Circle):
    """People who each make an attempt, in a private chat that holds nothing else."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._thinking = min(self._thinking, _LONGEST_THOUGHT)

    async def _attempt(self, user, attempts):
        attempts.append(sitting := await self._sit_down(self._api.private(user), [user]))
        await self._play_game(sitting)

    def _results(self, sitting):
        ended = (m for m in sitting.chat.bot_messages if game_key(m) is None)
        return [message for message in ended if re.search(CARDS_TAKEN, message.text)]

    def _moves(self, users, board):
        """Every right card at once, and now and then a wrong one among them."""
        cards = board.right
        if board.wrong and self._random.random() < 0.2:
            cards.insert(self._random.randint(0, len(cards)), self._random.choice(board.wrong))
        return [(users[0], card) for card in cards]


class Duellists(Entrants):
    """Each duel has new people, so that a private chat holds just one."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.duels = []

    async def _play_once(self):
        owner, *friends = self._people(3, mark=f"-{len(self.duels)}")
        duel, chat = Duel(owner, friends), self._api.private(owner)
        self.duels.append(duel)
        chat.say(owner, "/duel")
        await self._attempt(owner, duel.attempts)
        passed_on = await self._until(chat, lambda: saying(chat, "challenges you to a duel"))
        start = "/start " + passed_on[0].buttons[0][0].url.partition("start=")[2]
        async with asyncio.TaskGroup() as together:
            for friend in friends:
                together.create_task(self._follow(duel, friend, start))
        duel.over = True

    async def _follow(self, duel, friend, start):
        """Twice at once, and again afterwards, in the hope of a second attempt."""
        chat = self._api.private(friend)
        chat.say(friend, start)
        chat.say(friend, start)
        await self._attempt(friend, duel.attempts)
        chat.say(friend, start)

    def _results(self, sitting):
        return saying(sitting.chat, COMPARISON) or saying(sitting.chat, "Your run:")
