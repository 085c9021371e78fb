from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from edbot.pictures.plot import Timeline


def timeline(*moments, zone="Europe/Copenhagen", locale="da"):
    local = [datetime.fromisoformat(moment).astimezone(ZoneInfo(zone)) for moment in moments]
    return Timeline(local, Locale.parse(locale))


def finest(axis):
    return [label for _, label in next(axis.tick_options())]


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2026-03-03T18:07Z", "2026-03-03T18:07Z", ["19:07"]),
        ("2026-03-03T18:07Z", "2026-03-03T18:41Z", ["19:10", "19:20", "19:30", "19:40"]),
        ("2026-12-31T22:40Z", "2026-12-31T23:15Z", ["23:40", "23:50", "1. jan.", "00:10"]),
        ("2026-10-20T12:00Z", "2027-02-03T12:00Z", ["nov.", "dec.", "2027", "feb."]),
        ("2026-03-03T12:00Z", "2030-09-25T12:00Z", ["2027", "2028", "2029", "2030"]),
    ],
)
def test_ticks_fall_on_round_local_moments(first, last, labels):
    assert finest(timeline(first, last)) == labels


def test_the_hour_that_spring_skips_has_no_tick():
    axis = timeline("2026-03-29T00:00Z", "2026-03-29T02:00Z")
    assert finest(axis) == ["01:00", "01:30", "03:00", "03:30", "04:00"]


def test_the_hour_that_autumn_repeats_runs_forwards():
    axis = timeline("2026-10-25T00:45Z", "2026-10-25T01:20Z")
    assert finest(axis) == ["02:50", "02:00", "02:10", "02:20"]
    assert [round(axis.share(at) * 35) for at, _ in next(axis.tick_options())] == [5, 15, 25, 35]


def test_dates_are_those_of_the_moments_own_zone():
    moment = "2026-12-31T20:00Z"
    assert timeline(moment, zone="Asia/Tokyo", locale="en").dates == "Jan 1, 2027"
    assert timeline(moment, zone="America/Lima", locale="en").dates == "Dec 31, 2026"


@pytest.mark.parametrize(
    ("last", "labels"),
    [
        ("2026-03-04T14:06Z", ["20:00", "4. mar.", "04:00", "08:00", "12:00"]),
        ("2026-03-04T14:07Z", ["3. mar.", "4. mar."]),
        ("2026-03-05T20:00Z", ["4. mar.", "5. mar."]),
    ],
)
def test_from_twenty_hours_on_the_labels_are_dates(last, labels):
    assert finest(timeline("2026-03-03T18:07Z", last)) == labels
