"""Groups where things are taken back: a player is forgotten, or a lobby or a night called off."""

from dataclasses import dataclass

from tests.campaigns.players.clubs import Club, Group
from tests.campaigns.players.screens import saying
from tests.support.table import labels, read_board

_NEXT_TIME = "1:kn"
_UNCHECKED = "try again"


class Leavers(Club):
    """Each game has a newcomer, who takes the first round and is forgotten before the third."""

    commands = 3

    async def _play_once(self):
        (newcomer,) = self._people(1, mark=f"-{len(self.sittings)}")
        self._say(self.group, self.users[0], "newgame", self.options)
        await self._play_game(await self._sit_down(self.group, [*self.users[:3], newcomer]))
        for command in ("leaderboard", "history"):
            self.questions.append(asked := self._say(self.group, self.users[1], command))
            replies = await self._until(self.group, lambda asked=asked: self.replies(asked))
            self.read.append(replies[0].text)

    async def _answer(self, sitting, message):
        if (board := read_board(message)) and board.round == 3:
            await self._be_forgotten(sitting.users.pop())
        await super()._answer(sitting, message)

    def _moves(self, users, board):
        if board.round == 1:
            return [(users[-1], card) for card in board.right]
        return super()._moves(users, board)


@dataclass(eq=False)
class Call:
    """A private call that Telegram keeps refusing, until its subject is gone."""

    chat: object
    words: str
    refusals: object = None


class Ditherers(Group):
    """By turns they open a lobby and plan a night, and call it off while a fan's call waits."""

    commands = 5

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.calls = []

    def _wants_more(self):
        return not (self.calls and self._crowd.last_call.is_set())

    async def _play_once(self):
        for offer in (self._offer_lobby, self._offer_night):
            (fan,) = self._people(1, mark=f"-{len(self.calls)}")
            chat = self._api.private(fan)
            chat.say(fan, "/start")
            await self._until(chat, lambda chat=chat: chat.bot_messages)
            await offer(fan, chat)

    async def _offer_lobby(self, fan, chat):
        group, host = self.group, self.users[0]
        asked = self._say(group, host, "help")
        await self._until(group, lambda: saying(group, "", asked))
        await self._tap_until_told(fan, group.bot_messages[-1], data=_NEXT_TIME)
        call = self._hold(chat, "has opened")
        self._say(group, host, "newgame")
        sitting = await self._sit_down(group, [host])
        await self._until_refused(call)
        self._say(group, host, "stop")
        closed = await self._until(group, lambda: saying(group, "lobby closed", asked))
        sitting.result = closed[0].text
        self._let_through(call)

    async def _offer_night(self, fan, chat):
        group, host = self.group, self.users[0]
        card = await self._ask_as_admin("in 9m", button="I'm in")
        call = self._hold(chat, "is about to start")
        group.tap(fan, card, "I'm in")
        await self._until_refused(call)
        question = await self._ask_as_admin("off", button="Yes, end it")
        yes = question.buttons[0][0]
        while _UNCHECKED in (await self._tap_until_told(host, question, yes)).text:
            pass
        await self._until(group, lambda: saying(group, "night is off", card))
        self._let_through(call)

    async def _ask_as_admin(self, words, button):
        """The answer that has this button. A fault can outlast the check for an admin."""
        group = self.group
        asked = self._say(group, self.users[0], "night", words)

        def answers():
            return [m for m in saying(group, "", asked) if button in labels(m)]

        def is_refused():
            return any(message.reply_to is asked for message in saying(group, _UNCHECKED))

        await self._until(group, lambda: answers() or is_refused())
        return answers()[-1] if answers() else await self._ask_as_admin(words, button)

    def _hold(self, chat, words):
        self.calls.append(call := Call(chat, words))
        call.refusals = self._api.fail("sendMessage", 429, times=None, chat=chat)
        return call

    async def _until_refused(self, call):
        await self._watch(lambda: call.refusals.hits)

    def _let_through(self, call):
        """One more is refused, since it may have left before its subject was gone."""
        call.refusals.times = call.refusals.hits + 1
