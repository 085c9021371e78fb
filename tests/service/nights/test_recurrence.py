from datetime import datetime

import pytest

from edbot.language.reader.days import When
from edbot.service.nights.schedule import next_time


@pytest.mark.parametrize(
    ("code", "after", "times"),
    [
        ("w4-2000", "03-20T12:00+01", ["03-20T20:00+01", "03-27T20:00+01", "04-03T20:00+02"]),
        ("w0123456-0230", "03-28T12:00+01", ["03-29T03:00+02", "03-30T02:30+02"]),
        ("w0123456-0230", "10-24T12:00+02", ["10-25T02:30+02", "10-26T02:30+01"]),
        ("w6-0230", "10-25T02:10+01", ["11-01T02:30+01"]),
        ("w03-1900", "06-11T19:00+02", ["06-15T19:00+02", "06-18T19:00+02"]),
        ("d1-2000", "03-28T23:30+01", ["03-29T20:00+02"]),
        ("c4-2000", "06-12T21:00+02", ["06-19T20:00+02"]),
        ("n4-2000", "10-21T12:00+02", ["10-30T20:00+01"]),
    ],
)
def test_the_hour_stays_on_the_groups_clock(code, after, times):
    moment, *expected = (datetime.fromisoformat(f"2026-{at}").timestamp() for at in (after, *times))
    for following in expected:
        moment = next_time(When.parse(code), "Europe/Oslo", moment)
        assert moment == following
