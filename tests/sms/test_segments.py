"""Every text is one GSM-7 segment, whatever the language."""

import gettext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.language.i18n import Translator, languages, translator
from edbot.rules.cards import cards, table
from edbot.rules.flips import Flip
from edbot.rules.state import Round, Ruling, Verdict
from edbot.sms import gsm, views
from edbot.sms.gsm import for_texting
from tests.sms.texting import GSM, is_one_segment, read_board

WIDEST = "10H 10D 10C 10S KH KD KC KS 2H 2D 2C 2S"


class Wordy(gettext.NullTranslations):
    def gettext(self, message):
        return f"{message} Ещё несколько слов… “€” ♥️ " * 4


def longest_verdict(t):
    *right, last = cards(WIDEST)
    ends = (Verdict.WRONG, Verdict.NOT_ON_TABLE)
    return max((views.verdict(t, Ruling(end, last, None, len(right))) for end in ends), key=len)


def test_a_board_has_its_verdict_first():
    round = Round(2, Flip.LOWEST_EVEN, table("4S 7H 10S JH KD KC 2D 9C"))
    t = translator()
    verdict = views.verdict(t, Ruling(Verdict.RIGHT, cards("2H")[0], None, 1))
    assert (
        views.board(t, round, 10, verdict)
        == "Right, +1. R2/10 AH lowest even: 4S 7H 10S JH KD KC 2D 9C"
    )


@pytest.mark.parametrize("flip", Flip)
@pytest.mark.parametrize("language", languages())
def test_the_widest_board_fits_whole_in_every_language(language, flip):
    t = for_texting(translator(language))
    text = views.board(t, Round(48, flip, table(WIDEST)), 48, longest_verdict(t))
    board = read_board(text)
    assert is_one_segment(text)
    assert (board.round, board.rounds, board.flip, board.cards) == (48, 48, flip, WIDEST.split())
    assert board.verdict == gsm.plain(longest_verdict(t))


@pytest.mark.parametrize("flip", Flip)
def test_a_wordy_language_loses_words_and_never_a_card(flip):
    t = Translator("en", Wordy())
    text = views.board(t, Round(48, flip, table(WIDEST)), 48, longest_verdict(t))
    assert is_one_segment(text)
    assert text.startswith("Right, +11.")
    assert read_board(text).cards == WIDEST.split()


@pytest.mark.parametrize("view", [views.rules, views.commands])
def test_the_english_guides_fit_whole(view):
    assert gsm.segment(view(translator())) == view(translator())


def test_every_letter_of_the_alphabet_stays_itself():
    assert gsm.plain(GSM.replace("\r", "")) == GSM.replace("\r", "")
    assert gsm.plain("Ra\u030ad [“Łukasz”]") == 'Råd ("Lukasz")'


def test_lines_that_do_not_fit_are_left_out_whole():
    assert gsm.segment(f"{'a' * 150}\n1. Ada: 9\n2. Bo: 8") == f"{'a' * 150}\n1. Ada: 9"


@given(st.text(max_size=400))
def test_anything_becomes_one_segment(text):
    assert is_one_segment(gsm.segment("x" + text))
