from datetime import UTC, datetime

import pytest

from edbot.service import quiet_hours
from edbot.store.models.people import Chat
from tests.support.table import labels


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def zoned(zone, **more):
    return Chat(time_zone=zone, **{"has_zone": zone != "UTC"} | more)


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
    assert quiet_hours.end(at(now), chat) == (morning and at(morning))
    assert quiet_hours.is_silent(at(now), chat) == bool(morning)


@pytest.mark.parametrize(
    ("own", "group", "silent_and_end"),
    [
        (zoned("UTC"), zoned("UTC"), (True, None)),
        (zoned("UTC"), zoned("Asia/Tokyo"), (True, at("2026-06-10 23:00"))),
        (zoned("UTC", has_zone=True), zoned("Asia/Tokyo"), (False, None)),
        (zoned("UTC"), zoned("Asia/Tokyo", quiet_from=60, quiet_until=120), (False, None)),
        (
            zoned("UTC", quiet_from=0, quiet_until=90),
            zoned("Asia/Tokyo"),
            (True, at("2026-06-10 16:30")),
        ),
    ],
)
def test_the_group_stands_in_for_what_a_player_has_not_chosen(own, group, silent_and_end):
    asked = (at("2026-06-10 15:00"), own, group)
    assert (quiet_hours.is_silent(*asked), quiet_hours.end(*asked)) == silent_and_end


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
