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
from edbot.playground.faults import Fault
from edbot.playground.loopback import free_port
from edbot.playground.twilio_api import TwilioApi
from tests.sms.texting import Handset, accept_in_telegram, link_code, open_challenge
from tests.support.bots import Bot, run_edbot
from tests.support.inline import Posted
from tests.support.postgres import Postgres
from tests.support.talk import Talk
from tests.telegram.duels.duelling import DAY, Duelling
from tests.telegram.nights import fridays
from tests.telegram.tournaments import evenings

PEOPLE = ("Stine", "John", "Mia", "Ola", "Per", "Eva", "Liv", "Tor")
GROUPS = (
    *("ended", "lobby", "round", "paused", "challenge", "unsent", "parked"),
    *("oddities", "crowd", "tournament", "draft", "zoneless", "flood"),
)
NIGHT_TOPIC, GAME_TOPIC = 7, 9


async def end_odd_games(bot, duels, club, stine, ola, per, eva):
    """Games that a later release may well judge otherwise."""
    await club.deal(ola, "6 race rounds=5")
    first = await club.board(1)
    await club.take_all(ola, first)
    await first.tap(per, first.right[0])
    await club.play([ola] * 4, first=2)
    await bot.idle()

    await club.deal(ola, "6 race minus rounds=5", [per, eva])
    for number in range(1, 6):
        board = await club.board(number)
        await bot.idle()
        for user in (ola, per) if number < 5 else (per,):
            await board.tap(user, board.wrong[0])
        bot.skip(4)
        await board.tap(ola, board.wrong[1])
        await board.tap(per, board.wrong[1])
        bot.skip(4)
        await club.take_all(per if number == 1 else ola, board)
    await bot.idle()

    await evenings.begin(bot, club, ola, per, eva, terms="games=2 teams")
    await evenings.play_all(bot, club, (ola, per), (per, ola))

    await club.deal(eva, "6 race rounds=5", [ola])
    await club.play([eva, eva, ola, eva, eva])
    await bot.idle()
    await club.press(per, "🔔 Next time")
    await club.ask(stine, "/exclude", reply_to=club.say(eva, "Hello"))
    for command in ("/leaderboard all", "/leaderboard rating"):
        await club.ask(stine, command)

    link = await duels.open(ola, misses=2, seconds=1)
    await duels.follow(eva, link)
    await duels.play(eva, rounds=3)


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


async def keep_a_streak(bot, duels, eva):
    for pause in (0, DAY):
        bot.skip(pause)
        await duels.private(eva).ask(eva, "/daily")
        await duels.play(eva)
    await duels.private(eva).ask(eva, "/start tomorrow")


async def begin_duels(bot, duels, ola, per, liv, tor):
    """Liv's invitation to the rematch is held until her quiet hours end."""
    for command in ("/settings Europe/London", "/settings quiet 9-15"):
        await duels.private(liv).ask(liv, command)
    link = await duels.open(ola, misses=1, seconds=1)
    await duels.answer(liv, link, misses=3, seconds=1)
    await duels.private(ola).press(ola, "Rematch")
    await duels.play(ola, seconds=1)
    await duels.follow(per, link)
    await duels.play(per, rounds=4)
    await duels.private(tor).ask(tor, "/sprint")
    await duels.play(tor, rounds=8)
    assert bot.query("SELECT id FROM notices")


async def plan_nights(api, bot, chats, stine, ola, per, eva):
    nights = Talk(api, chats["forum"].chat, NIGHT_TOPIC)
    for chat in (nights, chats["draft"]):
        await fridays.say(bot, chat, stine, "/settings Europe/Oslo")
    card = await fridays.plan(bot, nights, stine, "daily 15:00", ola, eva)
    await fridays.tap(bot, card, per, "Can't")
    await fridays.plan(bot, chats["draft"], stine, "fri 8", terms="games=2")
    await fridays.plan(bot, chats["zoneless"], stine, "fri 20:00", terms="games=3")


async def begin_other_games(api, bot, chats, ola, per, eva):
    await evenings.begin(bot, chats["tournament"], ola, per)
    await evenings.play(bot, chats["tournament"], ola, per)

    await chats["crowd"].deal(ola, "6 crowd rounds=3", [per, eva])
    for number, answering in ((1, (ola, per, eva)), (2, (ola,))):
        board = await chats["crowd"].board(number)
        await bot.idle()
        for user in answering:
            bot.skip(0.8)
            await board.tap(user, board.right[0])
        bot.skip(number == 1)

    topic = Talk(api, chats["forum"].chat, GAME_TOPIC)
    await topic.deal(per, "6 rounds=2", [eva])
    await topic.play([eva])

    query = chats["friends"].chat.query(ola, "6 rounds=3")
    await query
    race, _untouched = Posted(api, query.choose(0)), query.choose(0)
    await race.begin(ola, per)
    await race.play([ola])


async def leave_work_undone(api, bot, chats, stine, john):
    await chats["parked"].take_all(john, await chats["parked"].deal(john))
    await bot.idle()
    refusal = api.fail("sendMessage", 429, chat=chats["oddities"].chat, retry_after=30)
    chats["oddities"].say(john, "/history")
    await api.until(lambda: refusal.hits)
    refusal = api.fail("sendMessage", 429, chat=chats["unsent"].chat, retry_after=30)
    chats["unsent"].say(john, "/score")
    await api.until(lambda: refusal.hits)
    api.fail("getChatMember", delay=60)
    chats["parked"].say(stine, "/stop")
    await api.until(lambda: bot.query("SELECT id FROM inbox"))

    # A full page with a flood in it is put aside until the next page, which never comes.
    await api.until(lambda: api.updates.polling and not api.updates.pending)
    api.privacy = False
    api.fault_hook = lambda method, _: Fault(delay=60) if method == "getUpdates" else None
    for text in ["Hello"] * 74 + ["/score"] * 25:
        chats["flood"].say(stine, text)
    chats["flood"].say(john, "/newgame 6 rounds=1")
    await api.until(lambda: bot.query("SELECT id FROM inbox WHERE NOT begun"))


async def play(url):
    async with BotApi() as api, TwilioApi() as twilio:
        variables = twilio.connect(free_port())
        settings = {name.removeprefix("EDBOT_").lower(): variables[name] for name in variables}
        people = [api.user(name) for name in PEOPLE]
        stine, john, mia, ola, per, eva, liv, tor = people
        chats = {user.name: Talk(api, api.private(user)) for user in people}
        chats |= {name: Talk(api, api.group(name, admins=[stine])) for name in GROUPS}
        chats["forum"] = Talk(api, api.group("forum", admins=[stine], forum=True))
        chats["friends"] = Talk(api, api.friends(ola, per))
        bot = await Bot(api, url, **settings).start()
        duels = Duelling(bot, lambda user: chats[user.name])
        await end_odd_games(bot, duels, chats["oddities"], stine, ola, per, eva)
        await end_games(bot, chats["ended"], stine, john, mia)
        await keep_a_streak(bot, duels, eva)
        await begin_duels(bot, duels, ola, per, liv, tor)
        await plan_nights(api, bot, chats, stine, ola, per, eva)
        await begin_other_games(api, bot, chats, ola, per, eva)
        await begin_games(chats, stine, john, mia)
        await begin_attempts(twilio, chats, stine, john, mia)
        api.date = lambda: int(bot.now())
        await leave_work_undone(api, bot, chats, stine, john)
        await bot.stop()
        assert len(bot.query("SELECT DISTINCT begun FROM inbox")) == 2
        return {"at": bot.now(), "chats": {name: seen_in(chats[name].chat) for name in chats}}


def seen_in(chat):
    def seen(message):
        buttons = [button for row in message.buttons for button in row]
        seldom = {
            "links": {button.url: button.text for button in buttons if button.url},
            "topic": message.topic,
            "inline_id": message.inline_id,
        }
        return {
            "id": message.id,
            "text": message.text,
            "buttons": {button.data: button.text for button in buttons if button.data},
            **{key: value for key, value in seldom.items() if value},
        }

    messages = [seen(m) for m in chat.messages if m.sender.is_bot or m.inline_id]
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
