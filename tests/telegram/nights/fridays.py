"""Planning a game night, and waiting for it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.table import labels, read_board

FRIDAY = datetime(2026, 6, 12, 20, tzinfo=ZoneInfo("Europe/Oslo")).timestamp()
MINUTE, HOUR, DAY, WEEK = 60, 60 * 60, 24 * 60 * 60, 7 * 24 * 60 * 60
SHORT = "games=1 race rounds=1"


async def say(bot, chat, user, text, **how):
    """Returns the bot's newest message, once it has done all that follows."""
    chat.say(user, text, **how)
    await bot.idle()
    return chat.messages[-1]


async def tap(bot, message, user, label):
    toast = await message.chat.tap(user, message, label)
    await bot.idle()
    return toast


async def plan(bot, chat, admin, when, *coming, terms=SHORT):
    card = await say(bot, chat, admin, f"/night {when} {terms}")
    for user in coming:
        await tap(bot, card, user, "I'm in")
    return card


async def choose(bot, message, user, *choices):
    """Tap these in turn on one message, and return it."""
    for label in choices:
        await tap(bot, message, user, label)
    return message


async def change(bot, chat, admin, *choices):
    await tap(bot, cards(chat)[-1], admin, "🔒 Change")
    return await choose(bot, chat.messages[-1], admin, *choices)


async def turn_off(bot, chat, admin):
    return await choose(bot, await say(bot, chat, admin, "/night off"), admin, "Yes, end it")


async def wait_until(bot, moment):
    bot.skip(moment - bot.now())
    await bot.idle()


def cards(chat):
    return [message for message in chat.messages if "Can't" in labels(message)]


def time_on(message):
    """The moment that each reader sees on their own clock."""
    (shown,) = (e for e in message.to_json()["entities"] if e["type"] == "date_time")
    return shown["unix_time"]


def is_dealt(chat):
    return any(map(read_board, chat.messages))


def tournaments(bot):
    return bot.query("SELECT count(*) FROM tournaments")[0][0]
