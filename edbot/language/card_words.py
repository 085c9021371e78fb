"""Reading cards in the players' languages. The words come from the catalogues."""

from functools import cache

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, translatable, translator
from edbot.rules.cards import Suit
from edbot.rules.reading import Naming, Vocabulary, is_spelled_out, read_cards, vocabulary

_RANKS = {
    # Translators: this and each rank below lists every way to type it, with commas between.
    2: translatable("two, deuce"),
    3: translatable("three"),
    4: translatable("four"),
    5: translatable("five"),
    6: translatable("six"),
    7: translatable("seven"),
    8: translatable("eight"),
    9: translatable("nine"),
    10: translatable("ten"),
    11: translatable("jack, knave"),
    12: translatable("queen"),
    13: translatable("king"),
}
_SUITS = {
    # Translators: this and each suit below lists every way to type it, with commas between.
    Suit.HEARTS: translatable("hearts, heart, harts"),
    Suit.DIAMONDS: translatable("diamonds, diamond, dimonds"),
    Suit.CLUBS: translatable("clubs, club, cloves, clove, clovers, clover"),
    Suit.SPADES: translatable("spades, spade"),
}
_FILLERS = translatable("of, the, and")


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
