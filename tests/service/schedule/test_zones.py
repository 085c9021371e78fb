from zoneinfo import available_timezones

import pytest

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.service.zones import find_zone, label, look_up, require_zone

TYPED = {
    "Europe/Copenhagen": "europe/COPENHAGEN|København|koebenhavn|Odense|Odense, Denmark|Danmark",
    "America/Los_Angeles": "San Francisco|america / los angeles|PST",
    "America/Sao_Paulo": "São Paulo|America Sao Paulo|sao_paulo",
    "Asia/Kolkata": "Mumbai|bombay|India|UTC+5:30|मुंबई|लखनऊ",
    "Asia/Shanghai": "Beijing|北京",
    "Europe/Moscow": "Москва|St. Petersburg|Санкт-Петербург|Ростов-на-Дону",
    "Asia/Tehran": "مشهد|اصفهان|تبریز",
    "Asia/Riyadh": "جدة|مكة",
    "Europe/Berlin": "München|Muenchen|munich|Мюнхен",
    "Europe/Madrid": "Madrid, Spain|Barcelona, Spanien|spain",
    "America/New_York": "New York, USA|Boston, United States",
    "Australia/Sydney": "Sydney, Australia",
    "Etc/GMT-2": "UTC+2|gmt +02:00|+2",
    "Etc/GMT+5": "UTC−5|etc/gmt+5",
    "UTC": "utc|GMT+0",
}
WITH_THEIR_REGION = {
    "Europe/Madrid": "Valencia, Spain|valencia españa|Spain/Valencia|Córdoba (Spain)|Valencia, ES",
    "America/Caracas": "Valencia, Venezuela|Barcelona Venezuela",
    "Atlantic/Canary": "Santa Cruz de Tenerife, Spain|Las Palmas Spain",
    "Europe/Copenhagen": "Odense Denmark|Denmark, Odense|Vejle DK|I live in Odense, Denmark.",
    "America/Toronto": "London Canada|London, Ontario|london on canada",
    "Europe/London": "London UK|Birmingham, England|Perth, Scotland",
    "America/Chicago": "Birmingham USA|Paris, Texas|Birmingham, AL, U.S.A.|Springfield Illinois",
    "America/New_York": "Portland, Maine|Atlanta, Georgia|St. Petersburg, Florida|Washington DC",
    "America/Los_Angeles": "Portland USA|San Jose, CA|Vancouver, Washington",
    "America/Denver": "El Paso, Texas|Santa Fe New Mexico",
    "Asia/Tbilisi": "Tbilisi, Georgia",
    "Asia/Karachi": "Hyderabad Pakistan",
    "Europe/Moscow": "Москва, Россия",
    "Australia/Sydney": "Newcastle NSW|Newcastle, Australia",
}


@pytest.mark.parametrize("zone", TYPED)
def test_a_zone_is_found_as_people_type_it(zone):
    spellings = TYPED[zone].split("|")
    assert {typed: find_zone(typed) for typed in spellings} == dict.fromkeys(spellings, zone)


@pytest.mark.parametrize("zone", WITH_THEIR_REGION)
def test_a_town_with_its_country_or_state_is_that_town(zone):
    spellings = WITH_THEIR_REGION[zone].split("|")
    found = {typed: look_up(typed) for typed in spellings}
    assert found == dict.fromkeys(spellings, ((zone,), True))


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        *((usa, "America/Chicago") for usa in ("USA", "u.s.", "United States", "Xyzzy, USA")),
        ("Canada", "America/Vancouver"),
        ("Australia", "Australia/Perth"),
        ("Brasil", "America/Manaus"),
        ("Россия", "Asia/Yekaterinburg"),
        ("Mexico", "America/Tijuana"),
        ("Indonesia", "Asia/Makassar"),
        ("Georgia", "America/New_York"),
        ("Newcastle", "Europe/London"),
        ("Texas", "America/Denver"),
        ("Valencia", "Europe/Madrid"),
        ("MST", "America/Phoenix"),
        ("Mountain Standard Time", "America/Denver"),
        ("cst", "Asia/Shanghai"),
        ("IST", "Europe/Dublin"),
        ("GMT", "Europe/London"),
    ],
)
def test_a_name_for_several_clocks_is_not_guessed(typed, among):
    assert among in look_up(typed).zones
    with pytest.raises(Refusal, match="several time zones"):
        require_zone(typed)


def test_a_country_whose_zones_agree_is_one_zone():
    assert find_zone("Argentina") == "America/Argentina/Buenos_Aires"
    assert find_zone("Lille Skensved, Denmark") == "Europe/Copenhagen"


def test_small_talk_is_never_taken_for_a_sure_place():
    talk = "nice|general|Reading|split|wake|Christmas|central|man|ok|oh no|nice, thanks|tak|wet|hi"
    assert [typed for typed in talk.split("|") if look_up(typed).is_unmistakable] == []


def test_every_iana_name_means_itself_in_any_case():
    names = [name for name in available_timezones() if "/" in name]
    assert [find_zone(name.upper()) for name in names] == names


@pytest.mark.parametrize(
    ("typed", "help"),
    [
        ("Copenhagn", "Did you mean Europe/Copenhagen?"),
        ("Paris, Narnia", "“Paris, Narnia”"),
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
