import re

import pytest

from edbot.browser.words import words
from edbot.language.i18n import languages, translator


@pytest.mark.parametrize("code", languages())
def test_a_language_names_every_card_apart_and_leaves_the_blanks_to_the_page(code):
    own, english = words(translator(code)), words(translator())
    assert len(set(own["cards"].values())) == 48
    for key, text in english.items():
        if isinstance(text, str):
            assert set(re.findall(r"{\w+}", own[key])) == set(re.findall(r"{\w+}", text)), key


def test_cards_are_named_as_they_are_spoken():
    names = words(translator())["cards"]
    assert [names["7H"], names["10S"], names["JC"]] == [
        "7 of hearts",
        "10 of spades",
        "jack of clubs",
    ]
