"""Reading cards in the players' languages. The words come from the catalogues."""

from functools import cache

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, later, translator
from edbot.rules.cards import Suit
from edbot.rules.reading import Naming, Vocabulary, is_spelled_out, read_cards, vocabulary

_RANKS = {
    # Translators: this and each rank below lists every way to type it, with commas between.
    2: later("two, deuce"),
    3: later("three"),
    4: later("four"),
    5: later("five"),
    6: later("six"),
    7: later("seven"),
    8: later("eight"),
    9: later("nine"),
    10: later("ten"),
    11: later("jack, knave"),
    12: later("queen"),
    13: later("king"),
}
_SUITS = {
    # Translators: this and each suit below lists every way to type it, with commas between.
    Suit.HEARTS: later("hearts, heart, harts"),
    Suit.DIAMONDS: later("diamonds, diamond, dimonds"),
    Suit.CLUBS: later("clubs, club, cloves, clove, clovers, clover"),
    Suit.SPADES: later("spades, spade"),
}
_FILLERS = later("of, the, and")


def name_cards(t: Translator, text: str) -> list[Naming]:
    """The cards in a text, or none.

    A card that is spelled out whole is read in any language. Anything less is read only in the
    chat's own and in English, since one language's rank is another's small talk: "fire" is four.
    """
    if named := read_cards(text, _vocabulary(DEFAULT_LANGUAGE, t.code)):
        return named
    for code in languages() if is_spelled_out(text) else ():
        named = read_cards(text, _vocabulary(code))
        if named and named[0].suit:
            return named
    return []


@cache
def _vocabulary(*codes: str) -> Vocabulary:
    def words(listed: str) -> list[str]:
        spellings = (translator(code)(listed) for code in codes)
        return [word.strip() for word in ",".join(spellings).split(",")]

    return vocabulary(
        {rank: words(listed) for rank, listed in _RANKS.items()},
        {suit: words(listed) for suit, listed in _SUITS.items()},
        words(_FILLERS),
    )
