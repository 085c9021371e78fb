"""Reading cards as people type them, in their languages. The words come from the catalogues."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType

from edbot.language import i18n
from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, translatable, translator
from edbot.language.spelling import folded, listed_in, normalized, outline, stems
from edbot.rules.cards import RANKS, Card, Suit, Table, face_up

MAX_CLAIM_LENGTH = 100

_SMILEY = re.compile(r"[:;=+-]\d")
"""Such as :3 and +10."""
_LETTER_SMILEY = re.compile(r"(?<!\S)[:;=]['-]?(D+|P+)[.!)]*(?!\S)|^(B-?\)+|D'?:)$", re.IGNORECASE)
"""Such as :D, :P and B), whose letters are ranks or suits in some language."""
_SUIT_SIGNS = {Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧", Suit.SPADES: "♠♤"}
_TOKEN = re.compile(rf"\d+|[^\W\d_]+|[{''.join(_SUIT_SIGNS.values())}]")
_HALF_SPACE = "\u200c"
_LONGEST_PHRASE = 4
_LONGEST_WORD = 40

Part = int | Suit
Parts = tuple[Part, ...]
Spellings = Mapping[Part | None, Iterable[str]]
"""The words for each rank and suit. Those under None add nothing, like "of"."""

SIGNS: Spellings = {
    **{rank: [str(rank), RANKS[rank]] for rank in RANKS},
    **{suit: list(_SUIT_SIGNS[suit]) for suit in Suit},
}
"""What the cards themselves show."""
CODES: Spellings = {rank: [RANKS[rank]] for rank in RANKS} | {suit: [suit] for suit in Suit}
"""The letters of `KD`."""


def tokens(text: str) -> list[str]:
    """Its words, numbers and suit signs, folded."""
    text = normalized(text)
    typed = (text[found.start() : found.end()] for found in _TOKEN.finditer(outline(text)))
    return [key for word in typed if (key := folded(word))]


def _has_accent(text: str) -> bool:
    """On a Latin letter. The Turkish i is typed with and without its dot."""
    others = (sign for sign in normalized(text) if not sign.isascii() and sign not in "ıİ")
    return any(unicodedata.name(sign, "").startswith("LATIN") for sign in others)


class Vocabulary:
    """Of several languages together. Where two give a word to different ranks, or to different
    suits, the later one decides. A word may be both a rank and a suit, as D is in German.
    """

    def __init__(self, *languages: Spellings) -> None:
        self._ranks: dict[str, int] = {}
        self._suits: dict[str, Suit] = {}
        self._fillers: set[str] = set()
        self._accented: set[str] = set()
        for spellings in languages:
            for part, words in spellings.items():
                for word in words:
                    self._add(part, word)

    def is_filler(self, key: str) -> bool:
        return key in self._fillers

    def has_stray_accent(self, text: str) -> bool:
        """An accent may be left out, but one too many makes another word: "tør" is no "toer"."""
        accented = filter(_has_accent, text.split())
        return any(self._accented.isdisjoint(tokens(word)) for word in accented)

    def readings(self, keys: Sequence[str], at: int) -> Iterator[tuple[int, Parts]]:
        """How many words are taken from there on and what they stand for, likeliest first."""
        for length in range(min(_LONGEST_PHRASE, len(keys) - at), 1, -1):
            for phrase in stems(" ".join(keys[at : at + length])):
                yield from ((length, parts) for parts in self._listed(phrase))
        for find in (self._listed, self._run_together):
            for stem in stems(keys[at]):
                if found := [(1, parts) for parts in find(stem)]:
                    yield from found
                    return

    def _add(self, part: Part | None, word: str) -> None:
        """A phrase may be typed as one word, and a half-space as a whole one."""
        apart = tokens(word.replace(_HALF_SPACE, " "))
        if _has_accent(word):
            self._accented.update(apart, ["".join(apart)])
        for key in {" ".join(apart), " ".join(tokens(word)), "".join(apart)}:
            if part is None:
                self._fillers.add(key)
            elif isinstance(part, Suit):
                self._suits[key] = part
            else:
                self._ranks[key] = part

    def _listed(self, key: str) -> Iterator[Parts]:
        if key in self._ranks:
            yield (self._ranks[key],)
        if key in self._suits:
            yield (self._suits[key],)
        if key in self._fillers:
            yield ()

    def _run_together(self, key: str) -> Iterator[Parts]:
        """Such as "ks" and "twoofhearts". But "kings" is not the king of spades."""
        if len(key) > _LONGEST_WORD:
            return
        yield from ((suit,) for suit in self._suits_spelled(key))
        for cut in range(1, len(key)):
            head, tail = key[:cut], key[cut:]
            if head in self._ranks:
                if len(key) == 2 and tail in self._suits:
                    yield self._ranks[head], self._suits[tail]
                yield from ((self._ranks[head], suit) for suit in self._suits_spelled(tail))
            if head in self._suits and tail in self._ranks and min(cut, len(tail)) > 1:
                yield self._suits[head], self._ranks[tail]

    def _suits_spelled(self, key: str) -> Iterator[Suit]:
        """In more than one letter, and perhaps after a filler."""
        for cut in range(len(key) - 1):
            if key[cut:] in self._suits and (not cut or key[:cut] in self._fillers):
                yield self._suits[key[cut:]]


@dataclass(frozen=True, slots=True)
class Naming:
    """A card as it was named: the suit may be left out."""

    rank: int
    suit: Suit | None = None

    def among(self, slots: Table) -> list[Card]:
        return [
            card
            for card in face_up(slots)
            if card.rank == self.rank and self.suit in (None, card.suit)
        ]


def read_cards(text: str, words: Vocabulary) -> list[Naming]:
    """The cards that the text names, in order; none if it holds anything else."""
    plain, keys = normalized(text), tokens(text)
    if "<3" in plain or _LETTER_SMILEY.search(plain):
        return []
    match max(_readings(keys, words), key=_is_whole, default=()):
        case [int(rank)]:
            is_chatter = _SMILEY.search(plain) or words.has_stray_accent(plain)
            return [] if is_chatter else [Naming(rank)]
        case parts if _is_whole(parts):
            ranks = (part for part in parts if isinstance(part, int))
            suits = (part for part in parts if isinstance(part, Suit))
            return list(map(Naming, ranks, suits))
    return []


def _readings(keys: Sequence[str], words: Vocabulary) -> list[Parts]:
    """The ways to read all the words as ranks and suits in pairs, likeliest first."""
    # Of readings that have come as far and can go on alike, only the first is followed.
    reached: list[dict[tuple[type, bool], Parts]] = [{} for _ in range(len(keys) + 1)]
    reached[0][NoneType, False] = ()
    for at, key in enumerate(keys):
        for so_far in reached[at].values():
            for length, more in words.readings(keys, at):
                parts = so_far + more
                if not _pair_up(parts, len(so_far)):
                    continue
                half = _half_card(parts)
                # In Portuguese, "2o" is a diamond, but "o 2" is only "the 2".
                if length == 1 and more and isinstance(half, Suit) and words.is_filler(key):
                    continue
                reached[at + length].setdefault((type(half), len(parts) > 1), parts)
    return list(reached[-1].values())


def _pair_up(parts: Parts, since: int) -> bool:
    """Whether each pair that was completed since then has one rank and one suit."""
    seconds = range(since | 1, len(parts), 2)
    return all(type(parts[at - 1]) is not type(parts[at]) for at in seconds)


def _half_card(parts: Parts) -> Part | None:
    return parts[-1] if len(parts) % 2 else None


def _is_whole(parts: Parts) -> bool:
    return bool(parts) and _half_card(parts) is None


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
_SPOKEN = {
    # Translators: a card's name, for a screen reader. The rank is a number, jack, queen or king.
    Suit.HEARTS: translatable("{rank} of hearts"),
    Suit.DIAMONDS: translatable("{rank} of diamonds"),
    Suit.CLUBS: translatable("{rank} of clubs"),
    Suit.SPADES: translatable("{rank} of spades"),
}
_FILLERS = translatable("of, the, and")
_READ_EVERYWHERE = "da"
"""The game's home language. Its cards are read in any chat, if they are spelled out whole."""
_SMALL_TALK = "vs, rs, ds, dc, vc, dp, вк, نه, sei, do, no, los dos, las dos, les deux"
"""It spells a card, but is far more often "versus", a laugh, "you", "no" or "both"."""
_CODES_IN_SMALL_TALK = {"pt": "kd, qd", "fr": "qd"}
"""Short for "where" and "when" in those languages, and cards in all others."""


def spoken(t: Translator, card: Card) -> str:
    """Its name in words that a screen reader says well, such as "jack of clubs"."""
    rank = card.rank if RANKS[card.rank].isdigit() else listed_in(t(_RANKS[card.rank]))[0]
    return t(_SPOKEN[card.suit], rank=rank)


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
