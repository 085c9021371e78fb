from datetime import date, timedelta

import pytest

from edbot.service.standings import daily_results


def days(calendar):
    return [date(2026, 1, 1) + timedelta(n) for n, mark in enumerate(calendar) if mark == "x"]


@pytest.mark.parametrize(
    ("calendar", "streak"),
    [
        ("", (0, 0, False)),
        ("xxx.x", (1, 3, False)),
        ("xxxxx.x", (1, 5, False)),
        ("xxxxxx.x", (7, 7, True)),
        ("xxxxxx..x", (1, 6, False)),
        ("xxxxxx.xxxxx.x", (1, 11, False)),
        ("xxxxxx.xxxxxx.xx", (14, 14, False)),
    ],
)
def test_one_missed_day_is_bridged_after_six_played_and_adds_nothing(calendar, streak):
    assert daily_results.streak_of(days(calendar)) == streak


@pytest.mark.parametrize(("calendar", "stake"), [("xx", 2), ("xx.", 0), ("xxxxxx.", 6), ("", 0)])
def test_what_is_at_stake_today(calendar, stake):
    *before, today = days(calendar + "x")
    assert daily_results.at_stake(before, today) == stake
