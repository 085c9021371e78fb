"""What is played in a browser, as the chat's screens and the owner see it."""

import re

from edbot.service import access
from tests.support.table import labels
from tests.telegram.test_owner import Desk


async def test_a_best_time_goes_by_its_own_clock(bot, club, gather, stine, john, win):
    _, phone, _ = await gather(stine, john)
    await phone.send("deal")
    await win(phone, [1, 2])
    await club.result()
    stats = (await club.ask(stine, "/stats")).text
    in_the_app = re.search(r"Best time in the app: [01]\..*", stats)[0]
    assert "Best response time" not in stats
    board = await club.deal(stine, "chat rounds=1", [john])
    await bot.idle()
    bot.skip(3)
    await club.take_all(stine, board)
    await bot.idle()
    stats = (await club.ask(stine, "/stats")).text
    assert in_the_app in stats
    assert "Best response time: 3." in stats


async def test_a_sprints_best_goes_by_its_own_clock(bot, app, private, stine, win):
    chat = private(stine)

    async def in_the_chat(seconds):
        board = await chat.ask(stine, "/sprint")
        await chat.press(stine, "Deal")
        for number in range(1, 11):
            shown = await chat.board(number)
            await bot.idle()
            bot.skip(seconds)
            await chat.take_all(stine, shown)
        await bot.idle()
        return board.text

    await in_the_chat(3)
    phone = await app.enter(stine)
    await phone.send("sprint")
    await win(phone, range(1, 11))
    await phone.reach("over")
    assert "your best by" in await in_the_chat(2)


async def test_a_room_is_no_group_and_its_guests_cannot_be_banned(bot, app, private, stine):
    chat = private(stine)
    await chat.ask(stine, f"/start owner-{bot.transact(access.new_owner_code)}")
    code, secret = re.search(r"/r/(\w+)#host=(\S+)", (await chat.ask(stine, "/room")).text).groups()
    host, guest = await app.connect(), await app.connect()
    await host.ask("hello", "guests", room=code, token=secret)
    await guest.ask("hello", "view", room=code)
    await guest.send("join")
    await guest.until(lambda: guest.you)
    await host.send("deal")
    await guest.see_round(1)
    desk = Desk(chat, stine)
    assert "Last day: players 1 · groups 0 · games 1" in (await chat.ask(stine, "/admin")).text
    assert labels(await desk.open("Ban a player")) == ["№1", "◀ Back"]
    bot.skip(30)
    assert "the 0 groups" in (await desk.announce("News")).text
