import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.language.card_words import name_cards
from edbot.language.i18n import translator
from edbot.rules.cards import DECK, Card


def read(text, language="en"):
    named = name_cards(translator(language), text)
    return " ".join(Card(n.rank, n.suit).code if n.suit else str(n.rank) for n in named)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2h", "2H"),
        ("2♥", "2H"),
        (" 2 ❤\ufe0f!! ", "2H"),
        ("Two of hearts", "2H"),
        ("the two of Hearts.", "2H"),
        ("two-of-hearts", "2H"),
        ("twoofhearts", "2H"),
        ("♥2", "2H"),
        ("2\ufe0f\u20e3♥\ufe0f", "2H"),
        ("２Ｈ", "2H"),
        ("king of cloves", "KC"),
        ("KC", "KC"),
        ("10 spades", "10S"),
        ("10♠\ufe0e", "10S"),
        ("🔟♠️", "10S"),
        ("12 diamonds", "QD"),
        ("Jack?", "11"),
        ("q", "12"),
        ("2h, 2s and ks", "2H 2S KS"),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ok",
        "kings",
        "tens",
        "hearts",
        "1h",
        "14s",
        "ace of spades",
        "2 3",
        "at 7",
        "<3",
        "<3 ❤️",
        ":3",
        "+10",
        "to the club",
        "fire ❤️",
        "the",
    ],
)
def test_chatter_is_no_card(text):
    assert read(text) == ""


@pytest.mark.parametrize("card", DECK, ids=lambda card: card.code)
def test_a_cards_own_code_and_label_are_read(card):
    assert read(card.code) == read(card.label) == card.code


@given(st.text(max_size=100) | st.text("0123456789jqkhdcs♥♠ of", max_size=30))
def test_any_text_gives_real_cards_or_none(text):
    assert all(2 <= naming.rank <= 13 for naming in name_cards(translator(), text))
