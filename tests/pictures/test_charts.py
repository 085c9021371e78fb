import re
from datetime import datetime, timedelta
from io import BytesIO
from random import Random
from zoneinfo import ZoneInfo

import pytest
from matplotlib.lines import Line2D
from PIL import Image

from edbot.language.i18n import translator
from edbot.pictures.charts import GameForm, Line, progress_chart, standings_chart

START = datetime(2026, 3, 3, 19, 7, tzinfo=ZoneInfo("Europe/Copenhagen"))
DAY = timedelta(days=1)
NAMES = ["Stine", "John", "Søren", "Maja", "Ali", "Bo"]
HISTORIES = {
    "one game": (1, DAY),
    "one instant": (3, timedelta(0)),
    "one hour": (8, timedelta(minutes=7)),
    "a thousand games": (1000, DAY),
    "ten thousand games": (10_000, timedelta(hours=4)),
}
EN = translator("en")


@pytest.fixture(params=HISTORIES)
def moments(request):
    games, step = HISTORIES[request.param]
    return [START + n * step for n in range(games)]


@pytest.fixture
def standings(draw):
    def chart(lines, t=EN, title="Standings"):
        return draw(standings_chart, t, lines, title=title, y_label="League points")

    return chart


def level(names, value=7.5):
    return [Line(name, [(START, 0), (START + DAY, value)]) for name in names]


def strokes(chart):
    """The lines that are heavier than the grid, in the order drawn."""
    lines = chart.figure.findobj(Line2D)
    return [line for line in lines if line.get_linewidth() > 1.5]


def test_standings_are_legible_on_a_phone_for_any_history(standings, t, moments):
    random = Random(1)
    lines = [Line(name, [(at, random.gauss(1000, 40)) for at in moments]) for name in NAMES]
    chart = standings(lines, t)
    assert Image.open(BytesIO(chart.data)).size == (1080, 1260)
    assert set(NAMES) <= set(chart.words)
    assert chart.faults() == []
    assert chart.smallest_size >= 11


@pytest.mark.parametrize("value", [-3, 0, 0.5, 250_000])
def test_six_level_players_with_long_names_get_labels_apart(standings, value):
    chart = standings(level([f"{name} Wolfeschlegelsteinhausen" for name in NAMES], value))
    assert set(NAMES) <= set(chart.words)
    assert chart.faults() == []


def test_the_six_who_end_highest_are_labelled_from_the_top_down(standings):
    lines = [Line(f"P{n}", [(START + DAY, n), (START, 9 - n)]) for n in range(9)]
    chart = standings([*lines, Line("Pending", [])])
    labels = [text for text in chart.texts if text.get_text().startswith("P")]
    labels.sort(key=lambda text: text.get_position()[1])
    assert [text.get_text() for text in labels] == ["P8", "P7", "P6", "P5", "P4", "P3"]


def test_lines_differ_in_marker_and_in_dashes_as_well_as_colour(standings):
    chart = standings(level(NAMES))
    markers = {line.get_marker() for line in chart.figure.findobj(Line2D)} - {"None"}
    dashes = {str(line._unscaled_dash_pattern) for line in strokes(chart)}
    assert len(markers) == len(dashes) == 6


def test_a_line_stays_level_through_the_games_its_player_missed(standings):
    regular = Line("Stine", [(START + n * DAY, 2 * n) for n in range(5)])
    absent = Line("John", [(START, 0), (START + 4 * DAY, 4)])
    john, stine = strokes(standings([regular, absent]))
    fourth_game = sorted(set(stine.get_xdata()))[3]
    assert [fourth_game, john.get_ydata()[0]] in john.get_xydata().tolist()


@pytest.mark.parametrize("title", ["The Friday club " * 8, "W" * 128, "李" * 128, "$5 and $6\n"])
def test_any_group_name_fits_in_the_title(standings, title):
    chart = standings(level(["Stine"]), title=title)
    assert chart.faults() == []
    assert chart.smallest_size >= 11


def test_numbers_and_dates_follow_the_language(standings, wordy):
    assert {"1.234,5", "3.–4. mar. 2026"} <= set(standings(level(["Bo"], 1234.5), wordy).words)


@pytest.mark.parametrize("hours", [23, 30, 47, 60, 75, 100, 170])
def test_a_chart_over_a_few_days_has_dates_along_its_axis(standings, hours):
    points = [(START, 0), (START + timedelta(hours=hours), 1000)]
    chart = standings([Line("Wolfeschlegelsteinhausen", points)])
    assert len([word for word in chart.words if re.fullmatch(r"Mar \d+", word)]) >= 2
    assert chart.faults() == []


def test_charts_without_games_say_so(draw, standings):
    assert "No games to show yet." in standings([Line("Stine", [])]).words
    assert "No games to show yet." in draw(progress_chart, EN, []).words


def test_progress_is_legible_on_a_phone_for_any_history(draw, t, moments):
    random = Random(1)
    games = [GameForm(at, random.lognormvariate(1, 0.6), random.random()) for at in moments]
    chart = draw(progress_chart, t, games)
    assert Image.open(BytesIO(chart.data)).width == 1080
    assert {t("Response time"), t("Accuracy")} <= set(chart.words)
    assert chart.faults() == []
    assert chart.smallest_size >= 10


def test_progress_names_the_latest_known_values_whatever_the_order(draw):
    games = [
        GameForm(START + 2 * DAY, None, 0),
        GameForm(START + DAY, 1.254, None),
        GameForm(START, 3, 1),
    ]
    assert {"latest: 1.25 s", "latest: 0%"} <= set(draw(progress_chart, EN, games).words)


def test_an_unknown_measure_is_explained_and_never_drawn_as_zero(draw):
    chart = draw(progress_chart, EN, [GameForm(START, None, None)])
    assert "No response times are known" in " ".join(chart.words)
    assert "You made no claims" in " ".join(chart.words)
    assert strokes(chart) == []


@pytest.mark.parametrize("others", [1, 2, 4, 40])
def test_a_game_left_overnight_does_not_flatten_the_others(draw, others):
    games = [GameForm(START + n * DAY, 2, 1) for n in range(others)]
    chart = draw(progress_chart, EN, [GameForm(START - DAY, 30_000, 1), *games])
    assert "2 s" in chart.words
    assert "off the scale" in " ".join(chart.words)
