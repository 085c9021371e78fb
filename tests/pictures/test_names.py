import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from matplotlib.font_manager import findfont, get_font
from matplotlib.textpath import text_to_path

from edbot.language.i18n import translator
from edbot.pictures import fonts
from edbot.pictures.canvas import Canvas
from edbot.pictures.lettering import legible, name_labels

EN = translator("en")


def labels(*names):
    return [" ".join(label.lines) for label in name_labels(EN, names, 92, 12)]


def picture(*names):
    canvas = Canvas(100, 60 * len(names))
    for row, label in enumerate(name_labels(EN, names, 92, 12)):
        canvas.text(label, 4, 30 + 60 * row)
    return canvas.png()


def glyphs_from_the_left(text):
    font = get_font(findfont(fonts.installed().choose(text, size=12)))
    placed, _, _ = text_to_path.get_glyphs_with_font(font, text)
    return [glyph for glyph, *_ in sorted(placed, key=lambda item: item[1])]


@pytest.mark.parametrize("name", ["Søren", "Ελένη", "Дима", "محمد", "שרה", "_x", "$x$", r"$\nope$"])
def test_names_in_the_bundled_font_are_drawn_as_typed(draw, name):
    assert draw(picture, name).words == [name]


def test_dollar_signs_take_up_room_instead_of_starting_a_formula(draw):
    dollars, plain = draw(picture, "$x$", "x").texts
    assert dollars.get_window_extent().width > 2.5 * plain.get_window_extent().width


@pytest.mark.parametrize(
    ("name", "spelled"),
    [
        ("李小龙", "LiXiaoLong"),
        ("Søren 李", "Søren Li"),
        ("Søren🔥", "Søren"),
        ("🎉 Mia 💥", "Mia"),
        ("🔥" * 64, ":fire:"),
        ("🔥 №3", ":fire: №3"),
        ("👍🏽", ":thumbsup:"),
    ],
)
def test_what_no_font_covers_is_transliterated(name, spelled):
    assert legible(name) == spelled


def test_installed_fonts_are_chosen_by_the_glyphs_they_hold(draw, install_font):
    install_font("SansCJK", "李")
    whole, korean = install_font("Plain", "李小龙"), install_font("Other", "김")
    drawn = draw(picture, "李小龙 김 Bo", "王")
    assert drawn.words == ["李小龙 김 Bo", "Wang"]
    assert drawn.texts[0].get_fontfamily()[:-1] == [whole, korean]


def test_a_mark_is_dropped_if_no_font_has_both_it_and_its_letter(draw, install_font):
    install_font("Tibetan", "ཀ\u0f72")
    assert draw(picture, "Bø\u0f72 ཀ\u0f72").words == ["Bø ཀ\u0f72"]


def test_the_lines_of_a_tall_script_move_apart(draw, install_font):
    install_font("Tall", "က", height=1600)
    drawn = draw(picture, "ကကကကက ကကကကက")
    assert len(drawn.words) == 2
    assert drawn.faults() == []


@pytest.mark.parametrize("start", ["", "i", "ii", "iii"])
def test_a_long_name_is_never_cut_between_a_letter_and_its_vowel_sign(install_font, start):
    install_font("Devanagari", "का")
    (label,) = name_labels(EN, [start + "का" * 20], 92, 12)
    assert [line[-2:] for line in label.lines] == ["का", "ा…"]


def test_damaged_and_last_resort_fonts_are_passed_over(install_font, system_fonts, tmp_path):
    install_font("LastResort", "李")
    (tmp_path / "damaged.ttf").write_text("not a font")
    system_fonts += [str(tmp_path / "damaged.ttf"), str(tmp_path / "removed.ttf")]
    assert legible("李") == "Li"


def test_hebrew_runs_from_right_to_left():
    letters = [glyphs_from_the_left(letter)[0] for letter in "שרה"]
    assert glyphs_from_the_left(legible("שרה")) == letters[::-1]


def test_arabic_letters_join():
    initial, medial, final = (glyphs_from_the_left(form)[0] for form in "\ufe91\ufe92\ufe90")
    assert glyphs_from_the_left(legible("ببب")) == [final, medial, initial]


def test_a_persian_name_keeps_its_non_joiner():
    assert legible("علی\u200cرضا") == "علی\u200cرضا"


@pytest.mark.parametrize(
    "name", ["", " \n", "\u3164", "\u2800", "\u200b\u200d", "\ufe0f", "\u0301", "\ue000", "\x00"]
)
def test_an_invisible_name_gets_a_label(name):
    assert labels(name) == ["Unnamed"]


def test_direction_overrides_and_piles_of_accents_are_dropped():
    assert legible("\u202eBo\nx" + "\u0301" * 40) == "Bo x" + "\u0301" * 5


def test_players_of_one_name_are_told_apart():
    assert labels("Bo", "Bo (2)", "Bo\u200b") == ["Bo", "Bo (2)", "Bo (3)"]


def test_names_that_differ_only_past_the_cut_are_told_apart():
    first, second = labels("😀" * 64, "😀" * 63 + "x")
    assert first.endswith("😀…")
    assert second.endswith("… (2)")


@settings(
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(name=st.text(st.characters(max_codepoint=0x1FAFF), max_size=64))
def test_any_name_is_drawn_within_its_room_and_without_boxes(draw, name):
    drawn = draw(picture, name, name)
    assert drawn.image().getextrema()[0] < 128
    assert all(label.width <= 92 for label in name_labels(EN, [name, name], 92, 12))
