"""The game rests on four words, so they are stated here apart from the catalogues."""

import re

import pytest

from edbot.language import phrases
from edbot.language.i18n import languages, translator
from edbot.rules.cards import BY_CODE
from edbot.rules.flips import Flip

MEANINGS = ("even", "odd", "lowest", "highest")
BEGINNINGS = {
    "en": ("even", "odd", "lowest", "highest"),
    "ar": ("(ال)?زوجي", "(ال)?فردي", "(و?ال)?(أصغر|أدنى|أقل)", "(و?ال)?(أكبر|أعلى)"),
    "da": ("lige", "ulige", "lavest", "højest"),
    "de": ("gerade", "ungerade", "niedrigst|kleinst", "höchst|größt"),
    "es": (r"par(es)?\b", "impar", "menor|más baj", "mayor|más alt"),
    "fa": ("زوج", "فرد", "کوچک|کمترین|پایین", "بزرگ|بیشترین|بالا"),
    "fr": ("pair", "impair", "plus (petit|bas|faible)", "plus (grand|haut|fort)"),
    "hi": ("सम", "विषम", "सबसे छोट", "सबसे बड़"),
    "id": ("genap", "ganjil", "terkecil|terendah", "terbesar|tertinggi"),
    "it": ("pari", "dispari", "più bass|minor", "più alt|maggior"),
    "pt": (r"par(es)?\b", "ímpar", "menor|mais baix", "maior|mais alt"),
    "ru": ("ч[её]т", "неч[её]т", "младш|наименьш|меньш", "старш|наибольш|больш"),
    "tr": ("çift", "tek", "en (küçük|küçüğ|düşük)", "en (büyük|büyüğ|yüksek)"),
    "uk": ("парн", "непарн", "найменш|наймолодш|молодш", "найбільш|найстарш|старш"),
}
"""How a word with each meaning starts. Model-translated."""
GOALS = {
    "♥": {"lowest", "even"},
    "♦": {"highest", "even"},
    "♣": {"lowest", "odd"},
    "♠": {"highest", "odd"},
    "🃏": {"lowest", "highest"},
}

pytestmark = pytest.mark.parametrize("code", languages())


def meant(code, text):
    table = zip(MEANINGS, BEGINNINGS[code], strict=True)
    return {meaning for meaning, start in table if re.search(rf"(?<!\w)({start})", text, re.I)}


def test_each_flip_asks_for_its_goal_and_for_no_other(code):
    shown = [phrases.flip_and_goal(translator(code), flip) for flip in Flip]
    signs = [next(sign for sign in GOALS if sign in text) for text in shown]
    assert {sign: meant(code, text) for sign, text in zip(signs, shown, strict=True)} == GOALS


def test_a_hint_says_whether_its_card_is_odd_or_even(code):
    t = translator(code)
    assert (meant(code, t("odd")), meant(code, t("even"))) == ({"odd"}, {"even"})


@pytest.mark.parametrize(
    ("card", "flip", "meanings"),
    [
        ("7C", Flip.LOWEST_EVEN, {"odd", "lowest", "even"}),
        ("8C", Flip.HIGHEST_ODD, {"even", "highest", "odd"}),
    ],
)
def test_a_miss_names_what_the_card_is_and_what_was_wanted(code, card, flip, meanings):
    assert meant(code, phrases.miss(translator(code), BY_CODE[card], flip)) == meanings
