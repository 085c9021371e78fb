"""Cards as Danes type them, and chatter that is not a card."""

import pytest

from edbot.language import card_words
from edbot.language.card_words import Naming, name_cards
from edbot.language.i18n import languages, translator
from edbot.language.spelling import listed_in
from edbot.rules.cards import BY_CODE

DANISH_CARDS = {
    "hjerter to": "2H",
    "Hjerter 2!": "2H",
    "hjerter 2'er": "2H",
    "hjerter toer": "2H",
    "to af hjerter": "2H",
    "klør konge": "KC",
    "KLØR KONGE": "KC",
    "kloer konge": "KC",
    "klor konge": "KC",
    "klørkonge": "KC",
    "spar 10": "10S",
    "spar ti": "10S",
    "ruder dame": "QD",
    "ruder dronning": "QD",
    "spar damen": "QS",
    "hjerter knægt": "JH",
    "hjerter knaegt": "JH",
    "ruder bonde": "JD",
}
DANISH_CHATTER = ["vi er to", "I to!", "spar mig", "spar to minutter", "er", "og", "ej", "hjerter"]
ENGLISH_CHATTER = ["to", "fire", "tier", "otter", "dame", "to rude", "rude king", "er, to"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("typed", "code"), DANISH_CARDS.items())
def test_a_danish_card_is_read_in_every_chat(language, typed, code):
    card = BY_CODE[code]
    assert name_cards(translator(language), typed) == [Naming(card.rank, card.suit)]


def test_a_danish_rank_beside_a_sign_is_a_card_only_in_a_danish_chat():
    assert name_cards(translator("da"), "fire ❤️") == [Naming(4, BY_CODE["4H"].suit)]
    assert name_cards(translator("en"), "fire ❤️") == []


@pytest.mark.parametrize(("typed", "rank"), [("toer", 2), ("7'er", 7), ("Kongen", 13), ("ten", 10)])
def test_a_bare_rank_is_read_in_a_danish_chat(typed, rank):
    assert name_cards(translator("da"), typed) == [Naming(rank)]


def test_several_cards_can_be_named_at_once():
    assert len(name_cards(translator("da"), "hjerter to og spar to")) == 2


@pytest.mark.parametrize(("code", "chatter"), [("da", DANISH_CHATTER), ("en", ENGLISH_CHATTER)])
def test_chatter_is_no_card(code, chatter):
    assert [text for text in chatter if name_cards(translator(code), text)] == []


@pytest.mark.parametrize("language", languages())
def test_every_listed_word_names_its_own_card(language):
    """A word that is listed twice, or is also another English one, would name the wrong card."""
    t = translator(language)

    def spellings(listed):
        return [
            (part, w) for part in listed for w in listed_in(f"{listed[part]},{t(listed[part])}")
        ]

    for rank, rank_word in spellings(card_words._RANKS):
        for suit, suit_word in spellings(card_words._SUITS):
            typed = f"{suit_word} {rank_word}"
            assert name_cards(t, typed) == [Naming(rank, suit)], typed
