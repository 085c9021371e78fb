from zoneinfo import available_timezones

import pytest

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.service.schedule.zones import find_zone, label, require_zone

TYPED = {
    "Europe/Copenhagen": "europe/COPENHAGEN|København|koebenhavn|Odense|Odense, Denmark|Danmark",
    "America/Los_Angeles": "San Francisco|america / los angeles|PST",
    "America/Sao_Paulo": "São Paulo|sao_paulo",
    "Asia/Kolkata": "Mumbai|bombay|India|UTC+5:30",
    "Asia/Shanghai": "Beijing|北京",
    "Europe/Moscow": "Москва|St. Petersburg",
    "Europe/Berlin": "München|Muenchen|munich",
    "Europe/Madrid": "Madrid, Spain|Barcelona, Spanien|spain",
    "America/New_York": "New York, USA|Boston, United States",
    "Australia/Sydney": "Sydney, Australia",
    "Etc/GMT-2": "UTC+2|gmt +02:00|+2",
    "Etc/GMT+5": "UTC−5|etc/gmt+5",
    "UTC": "utc|GMT+0",
}


@pytest.mark.parametrize("zone", TYPED)
def test_a_zone_is_found_as_people_type_it(zone):
    spellings = TYPED[zone].split("|")
    assert {typed: find_zone(typed) for typed in spellings} == dict.fromkeys(spellings, zone)


def test_every_iana_name_means_itself_in_any_case():
    names = [name for name in available_timezones() if "/" in name]
    assert [find_zone(name.upper()) for name in names] == names


@pytest.mark.parametrize(
    ("typed", "help"),
    [
        ("Copenhagn", "Did you mean Europe/Copenhagen?"),
        ("Paris, Texas", "“Paris, Texas”"),
        *((typed, "nearest big city") for typed in ("UTC+25", "Mars/Xyzzy", "localtime", "", "?")),
        pytest.param("x" * 4000, "nearest big city", id="long"),
    ],
)
def test_anything_else_is_refused_with_help(typed, help):
    with pytest.raises(Refusal) as refusal:
        require_zone(typed)
    assert help in refusal.value.text(translator())


def test_an_offset_is_shown_with_the_sign_that_was_typed():
    assert [label(find_zone(typed)) for typed in ("utc+2", "utc-11")] == ["UTC+2", "UTC-11"]
