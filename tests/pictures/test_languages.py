"""Pictures in each language, and in English where the fonts are lacking."""

import gettext
from datetime import UTC, datetime, timedelta

import pytest

from edbot.language.i18n import Translator, languages, translator
from edbot.pictures import fonts
from edbot.pictures.canvas import Canvas
from edbot.pictures.charts import GameForm, progress_chart
from edbot.pictures.foldout import rules_picture
from edbot.pictures.lettering import Block, legible
from edbot.pictures.poster import poster

GAMES = [GameForm(datetime(2026, 3, 3, tzinfo=UTC) + timedelta(n), 1.25, 0.5) for n in range(4)]
DEVANAGARI = "".join(map(chr, range(0x900, 0x980)))


class OneText(gettext.NullTranslations):
    def __init__(self, english, translated):
        super().__init__()
        self.texts = {english: translated}

    def gettext(self, message):
        return self.texts.get(message, message)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_bundled_font_draws_every_language_but_hindi(draw, language):
    picture = draw(rules_picture, translator(language))
    assert picture.faults() == []
    assert ("Lowest odd" in " ".join(picture.words)) == (language in ("en", "hi"))


@pytest.mark.slow
def test_one_text_without_a_font_turns_dates_and_numbers_english_too(draw, caplog):
    fonts._warn_once.cache_clear()
    german = Translator("de", OneText("Each dot is a game.", "Jeder Punkt ist ein 局."))
    assert draw(progress_chart, german, GAMES).words == (
        draw(progress_chart, translator(), GAMES).words
    )
    assert "No installed font can draw German" in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize(("shapes", "title"), [(True, "प्रगति"), (False, "Your progress")])
def test_hindi_needs_a_font_that_can_join_its_letters(draw, install_font, shapes, title):
    install_font("Devanagari", DEVANAGARI, shapes=shapes)
    hindi = Translator("hi", OneText("Your progress", "प्रगति"))
    assert title in draw(progress_chart, hindi, GAMES).words


@pytest.mark.slow
def test_a_poster_falls_back_with_its_warning(draw):
    hindi = Translator("hi", OneText("Anyone can look.", "कोई भी देख सकता है।"))
    words = draw(poster, hindi, "https://t.me/bot", lambda t: t("Anyone can look.")).words
    assert "Anyone can look." in words


def test_a_name_is_transliterated_rather_than_left_unjoined(install_font):
    install_font("Everything", DEVANAGARI + "ے李", shapes=False)
    assert legible("प्रिया").isascii()
    assert legible("بڑے").isascii()
    assert legible("李") == "李"


def test_direction_marks_need_no_font(draw):
    def picture():
        canvas = Canvas(200, 40)
        canvas.text(Block(["\u061c\u2068SDU\u2069 فريق"], 12, bold=True), 4, 20)
        return canvas.png()

    assert draw(picture).faults() == []


def test_a_right_to_left_paragraph_keeps_its_direction_and_its_right_edge(draw):
    def picture():
        canvas = Canvas(200, 60)
        canvas.text(Block(["لعبة من ابتكار فريق", "SDU في"], 12), 4, 30)
        return canvas.png()

    first, second = draw(picture).texts
    assert second.get_text().startswith("\N{RIGHT-TO-LEFT MARK}")
    assert first.get_window_extent().x1 == pytest.approx(second.get_window_extent().x1)
