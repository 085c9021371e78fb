"""Playing sprints and duels as people do."""

from functools import partial

from tests.support.table import read_board

HOUR = 3600
DAY = 24 * HOUR


def start_of(message, label="Beat my run"):
    """What Telegram sends when that link button is opened."""
    (url,) = (button.url for row in message.buttons for button in row if button.text == label)
    return "/start " + url.partition("?start=")[2]


class Duelling:
    def __init__(self, bot, private):
        self.bot = bot
        self.private = private
        self.tables = {}
        """What each player saw in their latest attempt."""

    async def play(self, user, *, misses=0, seconds=0, rounds=10):
        """From Deal on. Returns the message, which has become the result if all were played."""
        chat, until = self.private(user), self.bot.api.until
        message = await chat.offers("Deal")
        await chat.chat.tap(user, message, "Deal")
        self.tables[user] = []
        for number in range(1, rounds + 1):
            board = await until(partial(_showing, message, number))
            self.tables[user].append((board.flip, *board.buttons))
            if seconds:
                await self.bot.idle()
                self.bot.skip(seconds)
            if number <= misses:
                await board.tap(user, board.wrong[0])
            else:
                await chat.take_all(user, board)
        await self.bot.idle()
        return message

    async def sprint(self, user, **how):
        await self.private(user).ask(user, "/sprint")
        return await self.play(user, **how)

    async def open(self, owner, **how):
        """Returns the message to pass on."""
        await self.private(owner).ask(owner, "/duel")
        await self.play(owner, **how)
        return await self.private(owner).sees("challenges you")

    async def follow(self, user, passed_on, label="Beat my run"):
        return await self.private(user).ask(user, start_of(passed_on, label))

    async def answer(self, user, passed_on, **how):
        await self.follow(user, passed_on)
        return await self.play(user, **how)

    def told(self, user, words):
        return [message for message in self.private(user).messages if words in message.text]


def _showing(message, number):
    board = read_board(message)
    return board if board and board.round == number else None
