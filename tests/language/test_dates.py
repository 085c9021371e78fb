"""Dates that Telegram shows on the reader's own clock."""

import re
from datetime import UTC, datetime
from functools import cache
from types import SimpleNamespace
from zoneinfo import ZoneInfo, available_timezones

import pytest

from edbot.language.i18n import languages, translator
from edbot.playground.botapi.formatting import parse
from edbot.telegram import direction
from edbot.telegram.views import figures

DAY = 24 * 60 * 60
NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC).timestamp()


@cache
def longest_zone():
    """A zone adds only its name to a date, so the longest name stands for all."""

    def width(zone):
        seasons = (datetime(2027, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        names = [local.tzname() for local in seasons]
        return min(len(name if name.isalpha() else f"UTC{name}") for name in names), zone

    return max(available_timezones(), key=width)


def assert_is_a_date(t, html):
    entities = parse(direction.ordered(t, html), "HTML").entities
    assert "date_time" in [entity["type"] for entity in entities], html


@pytest.mark.parametrize("language", languages())
def test_every_day_in_every_zone_is_short_enough(language):
    t, chat = translator(language), SimpleNamespace(time_zone=longest_zone())
    for day in range(366):
        at = NEW_YEAR + day * DAY
        assert_is_a_date(t, figures.moment(t, chat, at))
        assert_is_a_date(t, figures.deadline(t, chat, at))
    for power in range(80):
        assert_is_a_date(t, figures.countdown(t, NEW_YEAR, NEW_YEAR + 1.25**power))


async def test_a_persian_challenge_in_tehran_has_its_date(bot, api, club, stine):
    await club.ask(stine, "/settings Asia/Tehran")
    await club.ask(stine, "/settings فارسی")
    bot.skip(datetime(2027, 9, 15, 12, tzinfo=UTC).timestamp() - bot.now())
    assert (await club.ask(stine, "/challenge 7d")).marked("date_time")
    assert not api.counts["sendMessage", 400]


@pytest.mark.parametrize(("language", "form"), [("فارسی", ""), ("Deutsch", "wdt")])
async def test_no_app_may_rewrite_a_persian_date_in_another_calendar(
    bot, club, stine, language, form
):
    await club.ask(stine, f"/settings {language}")
    challenge = await club.ask(stine, "/challenge")
    (closing,) = (e for e in challenge.to_json()["entities"] if e["type"] == "date_time")
    assert closing.get("date_time_format", "") == form
    assert re.search("11.*(ژوئن|Juni)", challenge.marked("date_time")[0])
