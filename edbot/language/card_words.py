"""Reading cards in the players' languages. The words come from the catalogues."""

from functools import cache

from edbot.language import i18n
from edbot.language.card_reading import CODES, SIGNS, Naming, Part, Vocabulary, read_cards, tokens
from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, translatable, translator
from edbot.language.spelling import listed_in
from edbot.rules.cards import Suit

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
_READ_EVERYWHERE = "da"
"""The game's home language. Its cards are read in any chat, if they are spelled out whole."""
_SMALL_TALK = "vs, rs, ds, dc, vc, dp, вк, نه, sei, do, no, los dos, las dos, les deux"
"""It spells a card, but is far more often "versus", a laugh, "you", "no" or "both"."""
_CODES_IN_SMALL_TALK = {"pt": "kd, qd", "fr": "qd"}
"""Short for "where" and "when" in those languages, and cards in all others."""


def name_cards(t: Translator, text: str, *, app_language: str | None = None) -> list[Naming]:
    """The cards in a text, or none.

    A rank alone or a suit's Latin letter is read only in the chat's language and in English,
    since one language's rank is another's small talk: "fire" is four.
    """
    if _is_among(text, f"{_SMALL_TALK}, {_CODES_IN_SMALL_TALK.get(t.code, '')}"):
        return []
    if named := read_cards(text, _vocabulary(t.code)):
        return named
    code = i18n.shipped_language(app_language) or DEFAULT_LANGUAGE
    if code not in (t.code, DEFAULT_LANGUAGE, _READ_EVERYWHERE):
        named = _whole_cards(text, code)
    is_spelled_out = all(len(key) > 1 or key.isdecimal() for key in tokens(text))  # no ♥, no H
    return named or (_whole_cards(text, _READ_EVERYWHERE) if is_spelled_out else [])


def name_texted_cards(t: Translator, text: str) -> list[Naming]:
    """For a board that shows codes. `2C` is then a club, whatever C may be in the language."""
    if _is_among(text, _SMALL_TALK):
        return []
    return read_cards(text, _vocabulary(t.code, codes_first=True)) or name_cards(t, text)


def _is_among(text: str, small_talk: str) -> bool:
    """In capitals, two Latin letters are a card after all."""
    return tokens(text) in _phrases(small_talk) and not text.isupper()


@cache
def _phrases(listed: str) -> list[list[str]]:
    return [tokens(phrase) for phrase in listed_in(listed)]


def _whole_cards(text: str, code: str) -> list[Naming]:
    named = read_cards(text, _visitors_vocabulary(code))
    return named if named and named[0].suit else []


@cache
def _vocabulary(code: str, *, codes_first: bool = False) -> Vocabulary:
    english, own = _spellings(DEFAULT_LANGUAGE), _spellings(code)
    if codes_first:
        return Vocabulary(english, own, SIGNS, CODES)
    return Vocabulary(SIGNS, CODES, english, own)


@cache
def _visitors_vocabulary(code: str) -> Vocabulary:
    spellings = _spellings(code)
    for suit in Suit:
        spellings[suit] = [word for word in spellings[suit] if len(word) > 1 or not word.isascii()]
    return Vocabulary(spellings, SIGNS)


def _spellings(code: str) -> dict[Part | None, list[str]]:
    t = translator(code)
    lists: list[tuple[Part | None, str]] = [*_RANKS.items(), *_SUITS.items(), (None, _FILLERS)]
    return {part: listed_in(t(listed)) for part, listed in lists}
