import re
import subprocess
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from matplotlib.colors import to_hex
from PIL import Image, ImageChops

from edbot.language.i18n import translator
from edbot.language.phrases import COURT_VALUES
from edbot.pictures import Paper
from edbot.pictures.canvas import WHITE
from edbot.pictures.card_art import EXAMPLE
from edbot.pictures.foldout import foldout_pdf, rules_picture
from edbot.rules.cards import RANKS
from edbot.rules.flips import Flip, right_cards

pytestmark = pytest.mark.slow

EN = translator("en")


def test_the_rules_picture_is_legible_on_a_phone(draw, t):
    picture = draw(rules_picture, t)
    assert Image.open(BytesIO(picture.data)).size == (1080, 1500)
    assert COURT_VALUES in picture.words
    assert picture.faults() == []


def test_each_goal_is_followed_by_an_example_with_its_right_cards_filled_in(draw):
    shown = [
        f"[{text.get_text()}]" if to_hex(text.get_color()) == WHITE else text.get_text()
        for text in draw(rules_picture, EN).texts
    ]
    assert (
        "A A Lowest even [4] [4] 7 Q K "
        "A A Highest even 4 4 7 [Q] K "
        "A A Lowest odd 4 4 [7] Q K "
        "A A Highest odd 4 4 7 Q [K] "
        "Joker Highest and lowest [4] [4] 7 Q [K]"
    ) in " ".join(shown)


def test_the_example_gives_every_flip_an_answer_of_its_own():
    assert len({right_cards(EXAMPLE, flip) for flip in Flip} - {()}) == len(Flip)


def test_every_word_is_translated(draw, wordy):
    words = draw(rules_picture, wordy).words + draw(foldout_pdf, wordy, Paper.A4).words
    left = {token for line in words if line != COURT_VALUES for token in line.split()}
    left = {token for token in left if not token.endswith("ø")}
    assert left <= {"Early", "Detection", "A", *RANKS.values()}


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_foldout_is_one_vector_page_of_the_paper_asked_for(paper, size):
    pdf = foldout_pdf(EN, Paper(paper))
    (page,) = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", pdf)
    assert tuple(round(float(side)) for side in page) == size
    assert b"/Subtype /Image" not in pdf
    assert b"/FontFile2" in pdf


@pytest.mark.parametrize("paper", Paper)
def test_the_foldout_leaves_half_an_inch_at_every_edge(draw, t, paper):
    sheet = draw(foldout_pdf, t, paper)
    image = sheet.image()
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= sheet.figure.dpi / 2
    assert sheet.faults() == []


@pytest.mark.parametrize("paper", Paper)
def test_both_sides_of_the_table_read_the_same_face_the_right_way_up(draw, paper):
    sheet = draw(foldout_pdf, EN, paper)
    far, ridge, near = sorted(
        text.get_window_extent().y0 for text in sheet.texts if text.get_text() == "fold"
    )[::-1]

    def face(low, high, rotation):
        return Counter(
            text.get_text()
            for text in sheet.texts
            if low + 1 < text.get_window_extent().y0 < high - 1 and text.get_rotation() == rotation
        )

    assert far - ridge == pytest.approx(ridge - near)
    assert face(ridge, far, 180) == face(near, ridge, 0)
    assert {"Lowest", "Joker", COURT_VALUES, "A game by the iGEM 2020 team SDU-Denmark"} <= set(
        face(near, ridge, 0)
    )


@pytest.mark.parametrize("module", ["edbot.pictures", "edbot.app"])
def test_neither_the_paper_sizes_nor_the_bot_load_matplotlib(module):
    code = f"import sys, {module}; print('matplotlib' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"False"
