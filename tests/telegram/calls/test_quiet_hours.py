from datetime import UTC, datetime

import pytest

from edbot.service.calls import quiet_hours
from edbot.store.models.calls import Call
from edbot.store.models.people import Chat
from edbot.telegram import addresses, quiet
from edbot.telegram.screens import Screen
from tests.support.table import labels

HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def zoned(zone, **more):
    return Chat(time_zone=zone, **more)


@pytest.mark.parametrize(
    ("now", "morning"),
    [
        ("2026-06-10 19:59:59", None),
        ("2026-06-10 20:00", "2026-06-11 06:00"),
        ("2026-06-11 05:59:59", "2026-06-11 06:00"),
        ("2026-06-11 06:00", None),
        ("2026-10-24 21:00", "2026-10-25 07:00"),  # the clocks go back
    ],
)
def test_they_last_from_22_to_8(now, morning):
    chat = zoned("Europe/Copenhagen")
    assert quiet_hours.manner(at(now), chat, None, asked=False) == (False, morning and at(morning))
    assert quiet_hours.manner(at(now), chat, None, asked=True) == (bool(morning), None)


@pytest.mark.parametrize(
    ("own", "group", "manner"),
    [
        (zoned("UTC"), zoned("UTC"), (True, None)),
        (zoned("UTC"), zoned("Asia/Tokyo"), (False, at("2026-06-10 23:00"))),
        (zoned("UTC", has_zone=True), zoned("Asia/Tokyo"), (False, None)),
        (zoned("UTC"), zoned("Asia/Tokyo", quiet_from=60, quiet_until=120), (False, None)),
        (
            zoned("UTC", quiet_from=0, quiet_until=90),
            zoned("Asia/Tokyo"),
            (False, at("2026-06-10 16:30")),
        ),
    ],
)
def test_the_group_stands_in_for_what_a_player_has_not_chosen(own, group, manner):
    assert quiet_hours.manner(at("2026-06-10 15:00"), own, group, asked=False) == manner


@pytest.fixture
async def called_at_night(bot, club, stine, john, private):
    await private(john).ask(john, "/start")
    await club.ask(stine, "/settings zone UTC")
    await club.ask(john, "/daily")
    bot.skip(13 * HOUR)

    def call(tx):
        player = addresses.player_for(tx, john.id, "John")
        group = addresses.find_chat(tx, club.chat.id)
        return quiet.call(
            tx, player.id, Call.NIGHT, lambda t: Screen("News"), asked=False, group=group
        )

    assert bot.transact(call)
    return call


@pytest.mark.slow
async def test_what_nobody_asked_for_waits_until_morning(called_at_night, bot, john, private):
    await private(john).ask(john, "/help")
    assert "News" not in [message.text for message in private(john).messages]
    bot.skip(9 * HOUR)
    news = await private(john).sees("News")
    assert (news.silent, labels(news)) == (False, ["🔕 No more of these"])


async def test_leaving_takes_a_waiting_call_back_and_returning_allows_new_ones(
    called_at_night, bot, club, john
):
    club.chat.leave(john)
    await bot.idle()
    assert bot.query("SELECT id FROM outbox") == []
    assert not bot.transact(called_at_night)
    club.chat.join(john)
    await bot.idle()
    assert bot.transact(called_at_night)


async def test_they_are_typed_as_people_do(bot, john, private):
    for typed, shown in {
        "quiet 23-7": "23:00 to 07:00",
        "quiet hours from 23:30 to 06.15": "23:30 to 06:15",
        "quiet 10pm – 9am": "22:00 to 09:00",
        "quiet 21:00 07:00": "21:00 to 07:00",
        "quiet hours: midnight until eight": "00:00 to 08:00",
        "quiet hours off": "off",
    }.items():
        bot.skip(60)
        answer = await private(john).ask(john, f"/settings {typed}")
        assert f"Quiet hours: {shown}" in answer.text


@pytest.mark.parametrize("typed", ["23", "25-7", "8-8", "soon", "1-2-3"])
async def test_bad_hours_change_nothing(bot, club, stine, typed):
    assert "a start and a different end" in (await club.ask(stine, f"/settings quiet {typed}")).text
    assert "Quiet hours: 22:00 to 08:00" in (await club.ask(stine, "/settings")).text


async def test_an_admin_chooses_them_by_buttons(bot, club, stine, john):
    await club.ask(stine, "/settings")
    await club.press(stine, "Quiet hours")
    assert "Only an admin" in (await club.press(john, "23:00 to 07:00")).text
    await club.press(stine, "23:00 to 07:00")
    assert "Time zone" in labels(await club.offers("✓ 23:00 to 07:00"))
