import asyncio
import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.service.standings.periods import SPANS, Calendar
from edbot.service.standings.recounts import rebuild
from tests.support.forks import run_edbot
from tests.support.table import labels
from tests.telegram.records import reckoning
from tests.telegram.records.past import Past, at, dump, travel
from tests.telegram.records.reckoning import read_movement, read_ratings, read_table

# Year ends, a week 53, and the clock changes of both hemispheres.
EDGES = ["2026-10-25", "2026-10-26", "2026-11-01", "2026-11-02", "2026-12-28", "2027-01-01"]
EDGES += ["2027-01-04", "2027-03-15", "2027-03-29", "2027-04-01", "2027-04-05"]
NOW = at("2027-06-16 12:00")


@pytest.mark.slow
@pytest.mark.parametrize("zone", ["Europe/Copenhagen", "America/New_York", "Australia/Lord_Howe"])
async def test_every_table_agrees_with_a_calculation_over_the_export(
    bot, api, group, club, stine, john, turn, zone, tmp_path
):
    past = Past(bot, group, seed=zone)
    users = [stine, john, *map(api.user, ["Anna", "Anna", "Bo <b>&", "Zoë"])]
    past.zone(zone, at("2026-01-01"))
    for edge in EDGES:
        for offset in (-3600, -1, 0, 1800):
            past.random_game(at(edge, zone) + offset, users)
        john.name = f"John {edge[-2:]}"
    travel(bot, NOW)
    _, out, _ = await run_edbot("export", cwd=tmp_path, database_url=bot.database_url)
    games = [json.loads(line) for line in out.splitlines()]
    assert 20 < len(reckoning.counted(games)) < len(games)

    screen = await club.ask(stine, "/leaderboard")
    for tab, period_of in (("Week", reckoning.week), ("Month", reckoning.month)):
        expected = list(reckoning.tables(games, period_of, zone).items())
        await turn(stine, screen, tab)
        while expected:
            (heading, table), text = expected.pop(), await turn(stine, screen, "◀")
            assert text.startswith(f"🏆 {heading}\n")
            assert read_table(text) == table
            champions = text.split("👑")[1].split("\n")[0]
            assert all(name in champions for name in table if table[name][0] == 1)
            before = expected[-1][1] if expected else {}
            assert read_movement(text) == reckoning.movement(table, before)
        assert "◀" not in labels(screen)
    (table,) = reckoning.tables(games, reckoning.all_time).values()
    assert read_table(await turn(stine, screen, "All time")) == table
    assert any(row[1] % 1 for row in table.values()), "the history has ties"
    assert read_ratings(await turn(stine, screen, "Rating")) == reckoning.ratings(games)

    played = dump(bot)
    with bot.database.writing() as session:
        for table in played:
            session.connection().exec_driver_sql(f"DELETE FROM {table}")
    assert await asyncio.to_thread(rebuild, bot.database) == len(games)
    assert dump(bot) == played


async def test_an_empty_table_says_how_to_fill_it(bot, club, stine):
    screen = await club.ask(stine, "/leaderboard")
    assert screen.text.startswith("🏆 June 2026")
    assert labels(screen) == ["Week", "Month", "All time", "Rating", "Champions", "New game"]


async def test_a_table_can_be_named_as_people_would(bot, club, stine):
    for typed, heading in {"Weekly": "Week ", "all-time": "All time", "RATINGS": "Rating"}.items():
        assert (await club.ask(stine, f"/leaderboard {typed}")).text.startswith(f"🏆 {heading}")
    assert "Try week, month" in (await club.ask(stine, "/leaderboard <year>")).text


async def test_a_long_table_pages_and_shows_whoever_asks(bot, api, club, past, turn):
    users = [api.user(f"Player {number}") for number in range(25)]
    past.play(bot.now() - 1, [users[0]] * 4 + [users[1]], users)
    screen = await club.ask(users[24], "/leaderboard all")
    assert list(read_table(screen.text)) == [user.name for user in (*users[:10], users[24])]
    assert read_table(screen.text)["Player 24"] == (3, 11, 0, 1, 0)
    second = read_table(await turn(users[1], screen, "▼ 11–20"))
    assert list(second) == [user.name for user in (users[1], *users[10:20])]
    assert len(read_table(await turn(users[22], screen, "▼ 21–25"))) == 5


@pytest.mark.slow
async def test_buttons_name_their_period_and_work_months_later(bot, club, past, stine, john, turn):
    past.game(at("2027-01-10"), stine, john)
    past.game(at("2027-03-10"), john, stine)
    travel(bot, at("2027-03-11"))
    screen = await club.ask(stine, "/leaderboard")
    assert read_movement(screen.text) == {"John": "▲1", "Stine": "▼1"}
    past.game(at("2027-05-10"), john, stine)
    await bot.restart(downtime=200 * 86400)
    assert "January 2027\n👑 Champion: Stine" in await turn(john, screen, "◀")
    for heading in ("March 2027", "May 2027", "September 2027"):
        assert heading in await turn(john, screen, "▶")
    assert "▶" not in labels(screen)


async def test_all_time_and_ratings_move_since_the_month_began(
    bot, club, past, stine, john, mia, turn
):
    past.game(at("2027-05-10"), stine, john)
    for day in (1, 2):
        past.game(at(f"2027-06-0{day}"), john, stine, mia)
        past.game(at(f"2027-06-0{day} 12:00"), john, mia)
    travel(bot, NOW)
    screen = await club.ask(stine, "/leaderboard all")
    assert read_movement(screen.text) == {"John": "▲1", "Stine": "▼1", "Mia": "new"}
    rows = [line for line in (await turn(stine, screen, "Rating")).split("\n") if ". " in line]
    assert [row.split()[-1] for row in rows] == ["▲1", "▼1", "new"]
    assert ["?" in row for row in rows] == [False, True, True]


@pytest.mark.slow
async def test_a_new_zone_leaves_closed_periods_as_they_were(bot, club, past, stine, john, turn):
    past.game(at("2027-05-31 23:00"), stine, john)
    past.game(at("2027-06-01 01:00"), john, stine)
    travel(bot, at("2027-06-01 02:00"))
    await club.ask(stine, "/settings zone San Francisco")  # where it is still May
    past.game(at("2027-06-01 03:00"), john, stine)
    past.game(at("2027-07-01 03:00"), john, stine)  # and here still June
    travel(bot, at("2027-07-01 04:00"))
    await club.ask(stine, "/settings zone Tokyo")  # which ends June at once
    past.game(at("2027-07-01 05:00"), stine, john)
    travel(bot, at("2027-07-01 06:00"))
    played = dump(bot)
    await asyncio.to_thread(rebuild, bot.database)
    assert dump(bot) == played
    screen = await club.ask(stine, "/leaderboard")
    months = [screen.text, await turn(stine, screen, "◀"), await turn(stine, screen, "◀")]
    assert [text.split()[1] for text in months] == ["July", "June", "May"]
    assert [read_table(text)["John"][2:4] for text in months] == [(0, 1), (3, 3), (0, 1)]


ZONES = st.sampled_from(["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "America/Santiago"])


@given(st.lists(st.tuples(ZONES, st.integers(0, 4), st.integers(-30, 30)), max_size=12))
def test_periods_never_overlap_whatever_the_zone_and_the_order(visits):
    stored = []
    for zone, weeks, hours in visits:
        moment = at("2027-02-01") + timedelta(weeks=weeks, hours=hours).total_seconds()
        calendar = Calendar(zone, stored)
        seasons = [calendar.at(span, moment) for span in SPANS]
        stored = sorted([*stored, *calendar.added])
        assert {b.season for b in stored if b.starts_at <= moment < b.ends_at} == set(seasons)
        assert len({bounds.season for bounds in stored}) == len(stored)


@pytest.mark.slow
async def test_champions_are_listed_newest_first_and_page(bot, club, past, stine, john, turn):
    assert "Nothing yet" in (await club.ask(stine, "/champions")).text
    for week in range(20):
        past.game(NOW - (19 - week) * 7 * 86400 - 60, *((stine, john), (john, stine))[week % 2])
    travel(bot, NOW)
    screen = await club.ask(stine, "/champions")
    assert "May 2027\n\u2003\u200eStine, John: 2 pts" in screen.text
    assert "June" not in screen.text
    pages = [await turn(stine, screen, label) for label in ("Week", "Older ▶", "Older ▶")]
    weeks = [line for page in pages for line in page.split("\n") if line.startswith("Week")]
    assert weeks == [f"Week {number}, 2027" for number in range(23, 4, -1)]
    assert "Older ▶" not in labels(screen)
    assert [await turn(stine, screen, "◀ Newer") for _ in range(2)] == [pages[1], pages[0]]


async def test_a_group_sees_its_own_games_and_a_player_all_of_theirs(
    bot, api, club, past, private, stine, john, mia, turn
):
    past.game(at("2027-05-10"), stine, john)
    Past(bot, api.group("Work", admins=[mia])).game(at("2027-05-11"), mia, stine)
    travel(bot, NOW)
    assert set(read_table((await club.ask(stine, "/leaderboard all")).text)) == {"Stine", "John"}
    own = await private(stine).ask(stine, "/leaderboard all")
    assert "Club\u2069\n\u2003Place 1 of 2 · 1 pt" in own.text
    assert "Work\u2069\n\u2003Place 2 of 2 · 0 pts" in own.text
    assert "Place 2 of 2 · 947?" in await turn(stine, own, "Rating")
    finishes = (await private(john).ask(john, "/champions")).text
    assert "May 2027 · \u2068Club\u2069\n\u2003Place 2 of 2" in finishes
    assert "Work" not in finishes


async def test_the_tables_follow_a_group_that_becomes_a_supergroup(
    bot, group, club, past, stine, john
):
    past.game(bot.now() - 1, stine, john)
    club.chat = group.migrate()
    club.say(stine, f"/leaderboard@{bot.api.username} all")
    await bot.api.until(lambda: not bot.api.updates.pending)
    bot.skip(1)  # a new supergroup is left alone for a moment
    assert set(read_table((await club.sees("All time")).text)) == {"Stine", "John"}


async def test_odd_button_data_is_turned_down_or_brought_into_range(bot, club, stine, turn):
    screen = await club.ask(stine, "/leaderboard")
    for data in ("lb:year:0:0", "lb:week:5:0", "lb:week:99999999:0", "lc:all:0:0", "hx:1:2:1"):
        await turn(stine, screen, data=f"1:{data}")
        assert "out of date" in turn.toast
    far = date.max.toordinal()
    assert "No ranked games" in await turn(stine, screen, data=f"1:lb:month:{far}:99999")
    assert "9999" not in screen.text
