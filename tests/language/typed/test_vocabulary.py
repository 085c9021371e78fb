from edbot.language.card_words import Naming, Vocabulary, read_cards
from edbot.rules.cards import Suit


def test_a_phrase_has_up_to_four_words():
    words = Vocabulary({12: ["la dame de cour"], 13: ["le roi de la cour"]})
    assert read_cards("la dame de cour", words) == [Naming(12)]
    assert read_cards("le roi de la cour", words) == []


def test_words_that_run_together_are_parted_in_up_to_forty_letters():
    words = Vocabulary({2: ["t" * 34], 3: ["t" * 35], Suit.HEARTS: ["hearts"]})
    assert read_cards("t" * 34 + "hearts", words) == [Naming(2, Suit.HEARTS)]
    assert read_cards("t" * 35 + "hearts", words) == []
