"""Being forgotten, which must leave no trace in any table."""

import json

from sqlalchemy import inspect


def everything_stored(bot):
    tables = inspect(bot.database.engine).get_table_names()
    return "\n".join(
        f"{table} {row}" for table in tables for row in bot.query(f"SELECT * FROM {table}")
    )


def assert_no_trace(bot, user):
    traces = (user.name, json.dumps(user.name)[1:-1], str(user.id))
    rows = everything_stored(bot).split("\n")
    assert not [row for row in rows if any(trace in row for trace in traces)]


async def confirm_erasure(bot, question, user):
    await question.chat.tap(user, question, question.buttons[0][0])
    assert_no_trace(bot, user)


async def be_forgotten(bot, chat, user):
    await confirm_erasure(bot, await chat.ask(user, "/forgetme"), user)
