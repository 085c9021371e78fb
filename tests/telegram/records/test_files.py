import csv
import io
from datetime import date

import pytest

from edbot.language.i18n import translator
from edbot.pictures import fonts
from edbot.service.history import stats
from edbot.service.history.spreadsheet import as_text
from edbot.service.standings.periods import ALL_TIME, Season
from edbot.store.models.standings import Span
from edbot.telegram.features.stats.files import draw_standings
from tests.support.table import labels
from tests.telegram.records import reckoning
from tests.telegram.records.past import Past, at


@pytest.mark.slow
async def test_charts_arrive_as_pictures(bot, api, club, past, private, stine):
    assert "New game" in labels(await club.ask(stine, "/chart"))
    assert "New game" in labels(await private(stine).ask(stine, "/chart"))
    past.game(bot.now(), stine, api.user("$李$ <b>"))
    asked = [(club, ""), (club, "rating"), (club, "week"), (private(stine), "")]
    sent = [await talk.ask(stine, f"/chart {word}") for talk, word in asked]
    assert list(map(labels, sent)) == [["Leaderboard"]] * 3 + [["My statistics"]]
    pictures = {message.photo.data for message in sent}
    assert len(pictures) == 4
    assert all(picture.startswith(b"\x89PNG") for picture in pictures)


async def test_each_line_ends_where_the_table_stands(bot, past, stine, john, mia):
    for day in ("04-29", "04-30", "05-01", "05-02", "05-03", "05-31", "06-01", "06-02"):
        past.random_game(at(f"2027-{day}"), [stine, john, mia])
    games, names = bot.games(), dict(bot.query("SELECT id, name FROM players"))
    may = Season.around(Span.MONTH, date(2027, 5, 1))

    def ends(lines):
        return {names[player]: line[-1][1] for player, line in lines.items()}

    with bot.database.reading() as session:
        for season, table in (
            (may, reckoning.tables(games, reckoning.month)["May 2027"]),
            (ALL_TIME, reckoning.tables(games, reckoning.all_time)["All time"]),
        ):
            points = {name: row[1] for name, row in table.items()}
            assert ends(stats.points_over_time(session, 1, season, 6)) == points
        assert ends(stats.ratings_over_time(session, 1, 6)) == reckoning.ratings(games)


async def test_your_own_chart_has_each_games_time_and_accuracy(bot, past, stine, john):
    past.play(at("2027-05-01"), [stine] * 4, [john], misses={2: stine}, seconds=[1, 2, 3, 2])
    with bot.database.reading() as session:
        assert stats.form(session, 2) == [(at("2027-05-01"), 2.0, 0.8)]
        assert stats.form(session, 1) == [(at("2027-05-01"), None, None)]


async def test_an_admin_exports_the_groups_results(bot, api, club, past, stine, john):
    assert "No game has ended" in (await club.ask(stine, "/export")).text
    past.zone("Europe/Copenhagen", at("2027-01-01"))
    past.game(at("2027-05-01"), api.user('Søren "S", 李'), api.user("=1+1"), stine)
    Past(bot, api.group("Work", admins=[john])).game(at("2027-05-02"), john, stine)
    assert "Only an admin" in (await club.ask(john, "/export")).text
    file = (await club.ask(stine, "/export")).document
    assert file.filename == "results.csv"
    assert file.data.startswith(b"\xef\xbb\xbfgame,")
    assert file.data.count(b"\r\n") == file.data.count(b"\n") == 4
    rows = list(csv.DictReader(io.StringIO(file.data.decode("utf-8-sig"))))
    assert [(row["player"], row["place"], row["league_points"]) for row in rows] == [
        ('Søren "S", 李', "1", "2"),
        ("'=1+1", "2", "1"),
        ("Stine", "3", "0"),
    ]
    assert rows[0]["ended"] == "2027-05-01 02:00:00"


@pytest.mark.parametrize(
    "name",
    ["=A1", "+45", "-1", "@SUM(1)", "＝1", "007", "1e5", "$5", "(5)", "TRUE", "May 5", "#N/A"],
)
def test_a_name_that_excel_would_evaluate_is_kept_as_text(name):
    assert as_text(name) == "'" + name


def test_other_names_are_left_alone_but_for_a_formula_after_a_semicolon():
    assert list(map(as_text, ["Mary-Ann", "李", "🙂"])) == ["Mary-Ann", "李", "🙂"]
    assert as_text("Bo;=1+1") == "Bo;'=1+1"


@pytest.mark.slow
async def test_a_chart_without_fonts_is_english_under_a_caption_that_is_not(
    bot, club, past, stine, john, monkeypatch
):
    past.game(bot.now(), stine, john)
    await club.ask(stine, "/settings hindi")
    assert not (await club.ask(stine, "/chart")).text.startswith("The leading players")
    monkeypatch.setattr(fonts, "installed", lambda: fonts.Fonts([]))
    ((chat_id,),) = bot.query("SELECT DISTINCT chat_id FROM games")
    with bot.database.reading() as session:
        hindi, english, russian = (
            draw_standings(session, translator(code), chat_id, "rating", "2027-01-01")
            for code in ("hi", "en", "ru")
        )
    assert hindi == english != russian
