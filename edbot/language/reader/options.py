"""Options as people type them, turned into the words of `rules/options.py`."""

from collections.abc import Iterator, Sequence
from itertools import islice

from edbot.language.i18n import Translator
from edbot.language.reader.option_words import FIELD_OF, TERMS, Joint, Term
from edbot.language.reader.words import Ambiguous, Misread, Unknown, Word
from edbot.rules.options import CHOICES, MAX_ROUNDS, Level

Scanned = Sequence[tuple[Term | None, Word]]

_COUNTED = (Joint.ROUNDS, Joint.CARDS)
_LEVELS = tuple(Level)
_OPPOSITES: dict[Term | None, str] = {
    Joint.COMPUTER: "nocpu",
    Joint.PENALTY: "nopenalty",
    "freeze": "nopenalty",
} | {
    word: other
    for words in CHOICES.values()
    if len(words) == 2
    for word, other in zip(words, reversed(words), strict=True)
}
_MEANT_ALONE: dict[Term | None, tuple[str, ...]] = {
    Joint.COMPUTER: ("cpu=medium",),
    Joint.PENALTY: ("freeze", "minus"),
    Joint.ROUNDS: ("rounds=10",),
    "medium": ("cpu=medium",),
    "hard": ("expert", "cpu=hard"),
}
_RELATED = {"shuffle": "reshuffle", "long": "full", "noshuffle": "replace"}
"""Near in meaning, but not near enough to act on."""
_MOST_READINGS = 16


class WrongCount(Misread):
    """A number that is neither a table's size nor one of rounds."""


class WrongRounds(Misread):
    pass


def option_words(t: Translator, words: Sequence[Word]) -> list[str]:
    """Raises a `Misread` for the first that it cannot tell. `sms` is among those that it can."""
    scanned: Scanned = [
        (None if word.number is not None else term, word) for term, word in TERMS.scan(t, words)
    ]
    scanned = [(term, word) for term, word in scanned if term is not Joint.FILLER]
    found: list[str] = []
    while scanned:
        read, length = _counts(scanned) if _is_count(*scanned[0]) else _choice(t, scanned)
        found += read
        scanned = scanned[length:]
    return found


def _choice(t: Translator, scanned: Scanned) -> tuple[list[str], int]:
    """The option at the start, and how many words it takes."""
    (term, word), after = scanned[0], scanned[1:]
    other = after[0][0] if after and not after[0][1].is_apart else None
    if term is Joint.NO and other in _OPPOSITES:
        return [_OPPOSITES[other]], 2
    if term is Joint.COMPUTER and other in _LEVELS:
        return [f"cpu={other}"], 2
    if term in _LEVELS and other is Joint.COMPUTER and not _starts_with_level(after[1:]):
        return [f"cpu={term}"], 2
    for heading, value in ((term, other), (other, term)):
        if heading is Joint.PENALTY and value in CHOICES["penalty"]:
            return [str(value)], 2
    is_on = _switch(after)
    if is_on is False and term in _OPPOSITES:
        return [_OPPOSITES[term]], 2
    if isinstance(term, str) and term not in _MEANT_ALONE and is_on is not False:
        return [term], 2 if is_on else 1
    if is_on is False or (after and (term is Joint.NO or after[0][1].is_tied)):
        value = after[0][1]
        raise Unknown([word, value], *_meant_by_pair(t, term, word, value, is_on))
    meant = term or _guess(t, word)
    raise Unknown([word], *_MEANT_ALONE.get(meant, (meant,) if isinstance(meant, str) else ()))


def _meant_by_pair(
    t: Translator, term: Term | None, word: Word, value: Word, is_on: bool | None
) -> list[str]:
    """Such as "no jokrs", "jokrs=off" and "cpu=hardd". A suggestion must keep the "no"."""
    first, second = term or _guess(t, word), _guess(t, value)
    if first is Joint.COMPUTER and second in _LEVELS:
        return [f"cpu={second}"]
    if first is Joint.ROUNDS and value.number:
        return [f"rounds={min(value.number, MAX_ROUNDS)}"]
    negated = second if first is Joint.NO else first if is_on is False else None
    return [_OPPOSITES[negated]] if negated in _OPPOSITES else []


def _guess(t: Translator, word: Word) -> Term | None:
    return _RELATED.get(word.key) or TERMS.nearest(t, word.typed)


def _starts_with_level(scanned: Scanned) -> bool:
    return bool(scanned) and scanned[0][0] in _LEVELS and not scanned[0][1].is_apart


def _switch(after: Scanned) -> bool | None:
    """Whether what follows an option turns it on or off. In "jokers no hints", it does neither."""
    if not after or after[0][1].is_apart:
        return None
    term, word = after[0]
    if word.is_tied and word.key in ("0", "1"):
        return word.key == "1"
    if term is Joint.NO:
        return False if word.is_tied or len(after) == 1 or after[1][1].is_apart else None
    return {Joint.ON: True, Joint.OFF: False}.get(term) if isinstance(term, Joint) else None


def _is_count(term: Term | None, word: Word) -> bool:
    return term in _COUNTED or word.number is not None


def _counts(scanned: Scanned) -> tuple[list[str], int]:
    """The numbers at the start with their units, which may stand on either side of them."""
    length = 1
    while length < len(scanned) and _is_count(*scanned[length]) and not scanned[length][1].is_apart:
        length += 1
    run, typed = scanned[:length], [word for _, word in scanned[:length]]
    if [term for term, _ in scanned[:2]] == [Joint.ROUNDS, "full"]:
        return ["full"], 2
    readings = {frozenset(words): words for words in islice(_readings(run), _MOST_READINGS)}
    if len(readings) == 1:
        return readings.popitem()[1], length
    if readings:
        raise Ambiguous(typed, *(" ".join(sorted(words)) for words in readings.values()))
    value = [word for _, word in scanned[length : length + 1] if word.is_tied]
    raise _fault_in(run, typed + value)


def _fault_in(run: Scanned, typed: list[Word]) -> Misread:
    units = {term for term, _ in run}
    numbers = [word.number for word in typed if word.number is not None]
    has_size = any(str(number) in CHOICES["size"] for number in numbers)
    if Joint.ROUNDS in units and (has_size or Joint.CARDS not in units):
        return WrongRounds(typed)
    if len(numbers) != 1 or not 1 <= numbers[0] <= MAX_ROUNDS:
        return WrongCount(typed)
    sizes = [size for size in CHOICES["size"] if abs(int(size) - numbers[0]) <= 2]
    nearest = sorted(sizes, key=lambda size: abs(int(size) - numbers[0]))[:1]
    return WrongCount(typed, *(nearest if Joint.CARDS in units else [f"rounds={numbers[0]}"]))


def _readings(run: Scanned) -> Iterator[list[str]]:
    """Each way to pair numbers with units that gives valid options. A number alone is a size."""
    if not run:
        yield []
        return
    for length in (1, 2)[: len(run)]:
        rest = run[length:]
        if rest and (rest[0][1].is_tied or rest[0][1].gap in (".", "٫")):
            continue
        if word := _count(run[:length]):
            yield from ([word, *others] for others in _readings(rest))


def _count(pair: Scanned) -> str | None:
    numbers = [word for _, word in pair if word.number is not None]
    if len(numbers) != 1 or numbers[0].is_negative:
        return None
    number = numbers[0].number or 0
    if any(term is Joint.ROUNDS for term, _ in pair):
        return f"rounds={number}" if 1 <= number <= MAX_ROUNDS else None
    return str(number) if FIELD_OF.get(str(number)) == "size" else None
