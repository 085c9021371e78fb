"""Has a release play a little of everything, and saves all that it leaves behind.

Run it in a checkout of that release, whose code and test support it then imports:
    PYTHONPATH=. python PATH/TO/record.py PATH/TO/tests/releases/COMMIT
"""

import asyncio
import gzip
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from edbot.playground.botapi import BotApi
from edbot.playground.loopback import free_port
from edbot.playground.twilio_api import TwilioApi
from tests.sms.texting import Handset, accept_in_telegram, link_code, open_challenge
from tests.support.bots import Bot, run_edbot
from tests.support.postgres import Postgres
from tests.support.talk import Talk

PEOPLE = ("Stine", "John", "Mia")
GROUPS = ("ended", "lobby", "round", "paused", "challenge", "unsent", "parked")


async def end_games(bot, club, stine, john, mia):
    for options, winners in (
        ("", [stine, john, stine, mia, stine]),
        ("jokers minus", [john, john, mia, stine, john]),
    ):
        bot.skip(8 * 24 * 3600)
        await club.deal(stine, f"6 rounds=5 {options}", [john, mia])
        for number, winner in enumerate(winners, 1):
            board = await club.board(number)
            await bot.idle()
            bot.skip(1 + number / 4)
            await club.take_all(winner, board)
        await bot.idle()
    await club.take_all(mia, await club.deal(john))
    club.say(john, "/stop")
    await club.sees("stopped")
    for command in ("/leaderboard", "/history", "/stats", "/settings"):
        await club.ask(stine, command)


async def begin_games(chats, stine, john, mia):
    await chats["lobby"].ask(john, "/newgame rounds=1")
    await chats["round"].deal(john, "rounds=3", [mia])
    await chats["round"].play([john])
    board = await chats["round"].board(2)
    await board.tap(mia, board.wrong[0])
    await chats["paused"].deal(john, "rounds=2")
    await chats["paused"].play([mia])
    await chats["paused"].board(2)
    chats["paused"].say(john, "/pause")
    await chats["paused"].sees("Paused")


async def begin_attempts(twilio, chats, stine, john, mia):
    code = await open_challenge(chats["challenge"], stine, "2h rounds=2")
    await accept_in_telegram(chats["challenge"], chats["John"], john)
    await chats["John"].press(john, "Deal")
    await chats["John"].play([john])
    ada = Handset(twilio, "+12025550171")
    await ada.text(f"JOIN {code} Ada")
    await ada.text(" ".join((await ada.board()).right))
    await Handset(twilio, "+12025550172").text(f"LINK {await link_code(chats['Stine'], stine)}")
    await chats["Mia"].ask(mia, "/daily")
    await chats["Mia"].press(mia, "Deal")
    await chats["Mia"].play([mia] * 8)
    await chats["Stine"].ask(stine, "/remind 18")
    await chats["Stine"].ask(stine, "/learn")


async def leave_work_undone(api, bot, chats, stine, john):
    await chats["parked"].take_all(john, await chats["parked"].deal(john))
    await bot.idle()
    refusal = api.fail("sendMessage", 429, chat=chats["unsent"].chat, retry_after=30)
    chats["unsent"].say(john, "/score")
    await api.until(lambda: refusal.hits)
    api.fail("getChatMember", delay=60)
    chats["parked"].say(stine, "/stop")
    await api.until(lambda: bot.query("SELECT id FROM parked_updates"))


async def play(url):
    async with BotApi() as api, TwilioApi() as twilio:
        variables = twilio.connect(free_port())
        settings = {name.removeprefix("EDBOT_").lower(): variables[name] for name in variables}
        people = [api.user(name) for name in PEOPLE]
        chats = {user.name: Talk(api, api.private(user)) for user in people}
        chats |= {name: Talk(api, api.group(name, admins=people[:1])) for name in GROUPS}
        bot = await Bot(api, url, **settings).start()
        await end_games(bot, chats["ended"], *people)
        await begin_games(chats, *people)
        await begin_attempts(twilio, chats, *people)
        await leave_work_undone(api, bot, chats, *people[:2])
        await bot.stop()
        return {"at": bot.now(), "chats": {name: seen_in(chats[name].chat) for name in chats}}


def seen_in(chat):
    messages = [
        {
            "id": m.id,
            "text": m.text,
            "buttons": {b.data: b.text for r in m.buttons for b in r if b.data},
        }
        for m in chat.bot_messages
    ]
    return {"id": chat.id, "last_message_id": chat.last_message_id, "messages": messages}


def postgres_dump(server, url):
    """Without the lines that only `psql`, or only one version of PostgreSQL, can read."""
    command = [server.programs / "pg_dump", "--no-owner", "--inserts", url]
    return re.sub(
        r"(?m)^(--.*|\\.*|SET .*|SELECT .*set_config.*|)\n",
        "",
        subprocess.check_output(command, text=True),
    )


async def record(folder, scratch):
    async def edbot(*arguments, url):
        code, out, err = await run_edbot(*arguments, cwd=scratch, database_url=url)
        assert code == 0, err
        return out

    def save(name, text):
        (folder / name).write_text(text, "utf-8")

    url = f"sqlite:///{scratch}/edbot.db"
    save("chats.json", json.dumps(await play(url), ensure_ascii=False, indent=1) + "\n")
    save("export.jsonl", await edbot("export", url=url))
    await edbot("backup", "backup.gz", url=url)
    save("backup.jsonl", gzip.decompress((scratch / "backup.gz").read_bytes()).decode())
    with closing(sqlite3.connect(scratch / "edbot.db")) as database:
        save("sqlite.sql", "\n".join(database.iterdump()) + "\n")
    with Postgres() as server:
        url = server.new_database()
        await edbot("restore", "backup.gz", url=url)
        save("postgres.sql", postgres_dump(server, url))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(record(Path(sys.argv[1]), Path(scratch)))
