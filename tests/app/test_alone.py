"""What the private chat leads to: one's own table, and a room."""

import re

import pytest

from tests.support.apps import PUBLIC_URL, dismissal
from tests.support.rooms import Site
from tests.support.table import labels

pytestmark = pytest.mark.database
DAY = 24 * 60 * 60


async def test_the_home_screen_opens_a_race_and_a_sprint(bot, app, private, stine, win):
    home = await private(stine).ask(stine, "/start")
    await private(stine).press(stine, "Play alone")
    await bot.idle()
    assert [b.web_app for row in home.buttons for b in row if b.web_app] == [f"{PUBLIC_URL}/app"]
    phone = await app.enter(stine)
    assert phone.view["app"]["is_alone"]
    assert "cpu=medium" in phone.table["options"]
    assert "works in groups" in await phone.refusal("choose", games=2)
    assert "cannot be chosen" in await phone.refusal("choose", word="chat")
    await phone.send("choose", word="rounds=1")
    await phone.send("deal")
    await win(phone, [1])
    await phone.reach("over")
    await phone.send("sprint")
    await phone.until(lambda: phone.table.get("is_sprint"))
    await win(phone, range(1, phone.table["rounds"] + 1))
    await phone.reach("over")
    await bot.idle()
    assert [game["kind"] for game in bot.games()] == ["solo", "sprint"]
    assert private(stine).messages == [home]
    assert "for groups" in (await private(stine).ask(stine, "/newgame app")).text


@pytest.fixture
def hosted(app, private):
    async def hosted(user):
        told = await private(user).ask(user, "/room")
        code, secret = re.findall(rf"{PUBLIC_URL}/r/(\w+)#host=(\S+)", told.text)[-1]
        return told, Site(app.http, app.url, secret, code)

    return hosted


async def test_a_person_has_three_open_rooms(bot, hosted, stine):
    rooms = [(await hosted(stine))[1] for _ in range(3)]
    told, _ = await hosted(stine)
    assert "You have 3 open rooms" in told.text
    assert all(room.secret in told.text for room in rooms)
    host = await rooms[0].host()
    await host.ask("close", "csv")
    bot.skip(60)
    assert "Your room is open" in (await hosted(stine))[0].text
    assert "You have 3 open rooms" in await host.refusal("reopen")


async def test_a_room_is_erased_a_week_after_its_last_game(bot, hosted, stine, win):
    told, room = await hosted(stine)
    assert "7 days after its last game" in told.text
    bot.skip(3 * DAY)
    host, guests = await room.host(), await room.guests(2)
    assert host.latest["desk"]["address"] == f"{PUBLIC_URL}/r/{room.code}"
    await guests[1].send("sprint")
    await guests[1].see_round(1)
    await host.send("choose", word="rounds=1")
    await host.send("deal")
    await guests[0].until(lambda: guests[0].round)
    await win(guests[0], [1])
    assert guests[0].you["who"]["name"] in (await host.ask("ask_csv", "csv"))["content"]
    bot.skip(7 * DAY - 60)
    await bot.idle()
    assert bot.query("SELECT id FROM rooms")
    bot.skip(120)
    assert "closed" in await dismissal(host)
    assert bot.query("SELECT name FROM players") == [("Stine",)]
    for table in ("rooms", "guests", "games", "claims", "careers", "standings", "ratings"):
        assert not bot.query(f"SELECT * FROM {table}"), table


async def test_its_host_s_erasure_takes_the_room_along(bot, hosted, private, stine):
    _, room = await hosted(stine)
    guest = await room.guest()
    asked = await private(stine).ask(stine, "/forgetme")
    await private(stine).press(stine, labels(asked)[0])
    assert "closed" in await dismissal(guest)
    assert not bot.query("SELECT id FROM players WHERE name IS NOT NULL")
