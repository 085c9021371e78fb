"""No text makes a reader fail, or work out of proportion to its length."""

import sys
from random import Random
from unicodedata import normalize

import pytest

from edbot.language.i18n import languages
from tests.language.fuzzing import READERS, filled, pieces, read

MOST_CALLS = 120_000


def calls(name, language, text):
    made = 0

    def count(frame, event, argument):
        nonlocal made
        made += event in ("call", "c_call")
        assert made <= MOST_CALLS, (name, text)

    sys.setprofile(count)
    try:
        read(name, language, text)
    finally:
        sys.setprofile(None)
    return made


def require_linear(name, language, parts):
    read(name, language, "".join(parts))  # what is loaded once does not count
    half, whole = (calls(name, language, filled(*parts, length)) for length in (128, 256))
    short, long = (len(normalize("NFKC", filled(*parts, length))) for length in (128, 256))
    growth = long / short
    # A time is searched for among 16 words at most, and the search may end early in one text.
    fixed = 25_000 if name == "night" else 2000
    assert whole <= 1.2 * growth * half + fixed, (name, parts)


@pytest.mark.parametrize(
    ("name", "language", "parts"),
    [
        ("quiet hours", "en", ("", "a ", "")),
        ("setting", "en", ("", "a ", "")),
        ("night", "en", ("", "at ", "")),
        ("night", "en", ("", "fri ", "")),
        ("options", "tr", ("", "6 tur 6 ", "99")),
        ("night", "tr", ("", "1 ", "sonra")),
    ],
)
def test_texts_that_invite_more_than_linear_work(name, language, parts):
    require_linear(name, language, parts)


@pytest.mark.parametrize("language", languages())
def test_twice_the_text_is_at_most_twice_the_work(language):
    chance = Random(language)
    for name in [*READERS] * 2:
        require_linear(name, language, pieces(chance, language))
