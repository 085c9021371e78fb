"""The options that are numbers: how many cards, and how many rounds."""

from collections.abc import Iterator

from edbot.language.i18n import Translator
from edbot.language.reader.option_words import TERMS, Joint, Scanned, Term
from edbot.language.reader.words import Ambiguous, Misread, Unknown, Word
from edbot.rules.options import CHOICES, MAX_ROUNDS

_COUNTED = (Joint.ROUNDS, Joint.CARDS)
_WITHIN_A_NUMBER = (".", "٫", "-", "–")
"""As in 6.8 and 6-8, which are not two numbers."""
_LONGEST_RUN = 6
"""In words. The ways to pair them up multiply with every few more."""


class WrongCount(Misread):
    """A number that is neither a table's size nor one of rounds."""


class WrongRounds(Misread):
    pass


def is_count(term: Term | None, word: Word) -> bool:
    return term in _COUNTED or word.number is not None


def is_size(word: Word) -> bool:
    return str(word.number) in CHOICES["size"]


def counts(t: Translator, scanned: Scanned) -> tuple[list[str], int]:
    """The numbers at the start with their units, which may stand on either side of them."""
    length = 1
    while length < len(scanned) and is_count(*scanned[length]) and not scanned[length][1].is_apart:
        length += 1
    run, typed = scanned[:length], [word for _, word in scanned[:length]]
    if [term for term, _ in scanned[:2]] == [Joint.ROUNDS, "full"]:
        return ["full"], 2
    if length == 1 and length < len(scanned) and typed[0].number is not None:
        _require_known_unit(t, typed[0], *scanned[1])
    readings = {frozenset(way): way for way in (_readings(run) if length <= _LONGEST_RUN else ())}
    if len(readings) == 1:
        return readings.popitem()[1], length
    if readings:
        raise Ambiguous(typed, *(" ".join(sorted(words)) for words in readings.values()))
    value = [word for _, word in scanned[length : length + 1] if word.is_tied]
    raise _fault_in(run, typed + value)


def _require_known_unit(t: Translator, number: Word, term: Term | None, unit: Word) -> None:
    """For "12 ronds" and "4 players". In "12 jokrs" the number is a size, and is in order."""
    if unit.is_apart:
        return
    if term is None and TERMS.nearest(t, unit.typed) is Joint.ROUNDS:
        meant = _count([(Joint.ROUNDS, number)])
        raise Unknown([number, unit], *filter(None, [meant]))
    if _count([(None, number)]) is None:
        raise Unknown([number, unit])


def _fault_in(run: Scanned, typed: list[Word]) -> Misread:
    units = {term for term, _ in run}
    numbers = [word.number for word in typed if word.number is not None]
    if Joint.ROUNDS in units and (any(map(is_size, typed)) or Joint.CARDS not in units):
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
        if rest and _belong_together(run[length - 1][1], rest[0][1]):
            continue
        if word := _count(run[:length]):
            yield from ([word, *others] for others in _readings(rest))


def _belong_together(word: Word, following: Word) -> bool:
    are_numbers = word.number is not None and following.number is not None
    return following.is_tied or (are_numbers and following.gap in _WITHIN_A_NUMBER)


def _count(pair: Scanned) -> str | None:
    numbers = [word for _, word in pair if word.number is not None]
    if len(numbers) != 1 or numbers[0].is_negative:
        return None
    number = numbers[0].number or 0
    if any(term is Joint.ROUNDS for term, _ in pair):
        return f"rounds={number}" if 1 <= number <= MAX_ROUNDS else None
    return str(number) if is_size(numbers[0]) else None
