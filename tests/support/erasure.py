"""Being forgotten, which must leave no trace in any table."""

import json

from sqlalchemy import inspect


def everything_stored(bot):
    tables = inspect(bot.database.engine).get_table_names()
    return "\n".join(
        f"{table} {row}" for table in tables for row in bot.query(f"SELECT * FROM {table}")
    )


def holders(bot, *texts):
    """The table of each row that holds one of them, as it is or as JSON."""
    traces = {*texts, *(json.dumps(text)[1:-1] for text in texts)}
    rows = everything_stored(bot).split("\n")
    return [row.partition(" ")[0] for row in rows if any(trace in row for trace in traces)]


def assert_no_trace(bot, user):
    assert not holders(bot, user.name, str(user.id))


async def confirm_erasure(bot, question, user):
    await question.chat.tap(user, question, question.buttons[0][0])
    assert_no_trace(bot, user)


async def be_forgotten(bot, chat, user):
    await confirm_erasure(bot, await chat.ask(user, "/forgetme"), user)
