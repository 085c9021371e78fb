"""Playing a tournament, as its players do."""

from tests.support.table import read_board

SHORT = "race rounds=5"
"""The shortest game that is ranked."""


def showing(chat, start):
    return [message for message in chat.messages if message.text.startswith(start)]


def breaks(chat):
    return [message for message in chat.messages if "🏆 Tournament · after" in message.text]


async def begin(bot, chat, host, *others, terms="games=2"):
    chat.say(host, f"/tournament {terms} {SHORT}")
    await bot.idle()
    lobby = chat.messages[-1]
    for player in others:
        await chat.chat.tap(player, lobby, "Join")
    await chat.chat.tap(host, lobby, "Deal")


async def take_round(bot, chat, taker, *missers):
    await bot.idle()
    board = [board for board in map(read_board, chat.messages) if board][-1]
    for player in missers:
        await board.tap(player, board.wrong[0])
    for code in board.right:
        await board.tap(taker, code)


async def play(bot, chat, winner, *losers, rounds=5):
    """The winner takes every card, and the losers tie."""
    for number in range(rounds):
        await take_round(bot, chat, winner, *(() if number else losers))
    await bot.idle()


async def sit_out_break(bot):
    bot.skip(30)
    await bot.idle()


async def play_all(bot, chat, *games):
    """Each game is its winner and then its losers."""
    for number, players in enumerate(games):
        if number:
            await sit_out_break(bot)
        await play(bot, chat, *players)


def table(message):
    return [line for line in message.text.split("\n") if line.partition(". ")[0].isdecimal()]
