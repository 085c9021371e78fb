"""Options as people type them, turned into the words of `rules/options.py`."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain, pairwise

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.words import (
    Ambiguous,
    Misread,
    Terms,
    Unknown,
    Word,
    duals_counted,
    without,
)
from edbot.rules.options import CHOICES, MAX_ROUNDS, PRESETS, Level
from edbot.rules.places import MAX_GAMES


class Joint(Enum):
    """A word that is no option by itself."""

    ROUNDS = auto()
    CARDS = auto()
    COMPUTER = auto()
    PENALTY = auto()
    NO = auto()  # before an option, or after it
    OFF = auto()
    ON = auto()
    AND = auto()
    FILLER = auto()


Term = str | Joint
Scanned = Sequence[tuple[Term | None, Word]]

_LISTED: dict[Term, str] = {
    # Translators: this and each list below has every way to type a word of a game's options,
    # with commas between. English is understood anyway. No spelling may be in two of the lists.
    Joint.ROUNDS: translatable("rounds, round, rnds, turns"),
    Joint.CARDS: translatable("cards, card, size, table size"),
    Joint.COMPUTER: translatable("cpu, computer, bot, robot, ai"),
    Joint.PENALTY: translatable("penalty, penalties"),
    # Translators: as in "no jokers".
    Joint.NO: translatable("no, without, not, non"),
    # Translators: as in "jokers off".
    Joint.OFF: translatable("off, false, none, disabled"),
    # Translators: as in "jokers on".
    Joint.ON: translatable("on, yes, true, enabled"),
    # Translators: as in "jokers and hints".
    Joint.AND: translatable("and, or, nor"),
    # Translators: words between options that add nothing, as in "a quick game with jokers".
    Joint.FILLER: translatable(
        "with, plus, a, an, the, of, for, in, game, mode, only, against, vs, versus, please"
    ),
    "quick": translatable("quick, fast, short"),
    "classic": translatable("classic, standard, original"),
    "easy": translatable("easy, beginner, beginners"),
    "expert": translatable("expert, experts, advanced"),
    "big": translatable("big, big group, large group"),
    # Translators: this and the next are how well the computer plays.
    "medium": translatable("medium, normal"),
    "hard": translatable("hard, difficult, strong"),
    "jokers": translatable("jokers, wild cards"),
    "nojokers": translatable("no jokers, no joker"),
    "replace": translatable("replace, refill"),
    "reshuffle": translatable("reshuffle, reshuffling"),
    "full": translatable("full, full deck, whole deck, all rounds"),
    "freeze": translatable("freeze, freezing"),
    "minus": translatable("minus, minus points"),
    "nopenalty": translatable("no penalty, no penalties"),
    "race": translatable("race, racing"),
    "party": translatable("party, party game"),
    "crowd": translatable("crowd, crowd scoring"),
    "auto": translatable("auto, automatic"),
    "dealer": translatable("dealer, manual"),
    "both": translatable("both, tap or type"),
    "grab": translatable("grab, tap, tapping"),
    "declare": translatable("declare, typing, typed"),
    "hints": translatable("hints, hint, tips"),
    "nohints": translatable("no hints, no tips"),
    "teams": translatable("teams, team, two teams"),
    "noteams": translatable("no teams, no team"),
    "timed": translatable("timed, speed counts"),
    "relaxed": translatable("relaxed, relax, no hurry"),
    "chat": translatable("chat, inline buttons"),
    "app": translatable("app, mini app"),
    "sms": translatable("sms, by sms, text messages"),
}
_STORED: dict[str, Term] = {w: w for w in chain(*CHOICES.values(), PRESETS) if w.isalpha()}


class _OptionTerms(Terms[Term]):
    def _spell(self, t: Translator) -> dict[str, Term]:
        return super()._spell(t) | _STORED

    def _is_phrase(self, words: Sequence[Word]) -> bool:
        """In "jokers=no hints", the "no" is spoken for."""
        return super()._is_phrase(words) and not (len(words) > 1 and words[0].is_tied)


TERMS = _OptionTerms(_LISTED)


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


_LEVELS = tuple(Level)
_OPPOSITES: dict[Term | None, str] = {
    Joint.COMPUTER: "nocpu",
    Joint.PENALTY: "nopenalty",
    "freeze": "nopenalty",
    "minus": "freeze",
    "race": "party",
    "party": "race",
    "crowd": "race",
    **{
        word: other
        for words in CHOICES.values()
        if len(words) == 2
        for word, other in zip(words, reversed(words), strict=True)
    },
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


def option_words(t: Translator, words: Sequence[Word]) -> list[str]:
    """Raises a `Misread` for the first that it cannot tell. `sms` is among those that it can."""
    words = duals_counted(words, TERMS.keys(t, Joint.ROUNDS))
    scanned: Scanned = list(_numbers_told_apart(list(TERMS.scan(t, words))))
    scanned = [(term, word) for term, word in scanned if term is not Joint.FILLER]
    _require_plain_negation(scanned)
    scanned = [(term, word) for term, word in scanned if term is not Joint.AND]
    found: list[str] = []
    while scanned:
        read, length = counts(t, scanned) if is_count(*scanned[0]) else _choice(t, scanned)
        found += read
        scanned = scanned[length:]
    return found


def _numbers_told_apart(scanned: Scanned) -> Iterator[tuple[Term | None, Word]]:
    """The Turkish "on" is ten in "jokerli on tur", but not in "jokers on" or "... on rounds=5"."""
    for at, (term, word) in enumerate(scanned):
        follows_option = at > 0 and isinstance(scanned[at - 1][0], str)
        precedes_unit = any(unit is Joint.ROUNDS for unit, _ in scanned[at + 1 : at + 2])
        unit_has_value = any(value.is_tied for _, value in scanned[at + 2 : at + 3])
        if _counts_teams(scanned, at):
            continue
        if term is Joint.ON and follows_option and (unit_has_value or not precedes_unit):
            yield term, word._replace(number=None)
        else:
            yield term if word.number is None else None, word


def _counts_teams(scanned: Scanned, at: int) -> bool:
    """There are always two, so "2 teams" is "teams". But "rounds 2 teams" has two rounds."""
    match scanned[at : at + 2]:
        case [(_, Word(number=2) as two), ("teams", teams)]:
            before = [term or word.number for term, word in scanned[max(0, at - 2) : at]]
            is_rounds = before[-1:] == [Joint.ROUNDS] and not isinstance(before[0], int)
            return not (is_rounds or two.is_tied or two.is_negative or teams.is_apart)
    return False


def _require_plain_negation(scanned: Scanned) -> None:
    """Neither "-jokers" nor the end of "no hints and jokers" says whether jokers are wanted."""
    for at, (term, word) in enumerate(scanned):
        if term not in ("jokers", "hints", "teams"):
            continue
        before = scanned[max(0, at - 3) : at]
        negated = [term in (Joint.NO, "nojokers", "nohints", "noteams") for term, _ in before]
        is_joined = bool(before) and before[-1][0] is Joint.AND and not before[-1][1].is_apart
        if word.is_negative or (is_joined and any(negated)):
            raise Ambiguous([word], str(term), _OPPOSITES[term])


def _choice(t: Translator, scanned: Scanned) -> tuple[list[str], int]:
    """The option at the start, and how many words it takes."""
    (term, word), after = scanned[0], scanned[1:]
    other = after[0][0] if after and not after[0][1].is_apart else None
    if term is Joint.NO and other in _OPPOSITES:
        return [_OPPOSITES[other]], 2
    if term is Joint.COMPUTER and other in _LEVELS:
        return [f"cpu={other}"], 2
    has_own_level = any(level in _LEVELS and not named.is_apart for level, named in after[1:2])
    if term in _LEVELS and other is Joint.COMPUTER and not has_own_level:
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
        second = after[0][1]
        raise Unknown([word, second], *_meant_by_pair(t, term, word, second, is_on))
    meant = term or _guess(t, word)
    quoted = word._replace(typed=word.part_of or word.typed, gap="")
    raise Unknown([quoted], *_MEANT_ALONE.get(meant, (meant,) if isinstance(meant, str) else ()))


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


class _Unit(Enum):
    GAMES = auto()
    GAME = auto()  # often only a filler, as in "a quick game"


_UNITS = Terms(
    {
        # Translators: every way to type the word in "games=3", "3 games" and "best of 3".
        _Unit.GAMES: translatable("games, matches, best of"),
        # Translators: every way to type the word in "1 game".
        _Unit.GAME: translatable("game, match"),
    }
)

Reading = tuple[int | None, list[str]]


class WrongGames(Misread):
    pass


def games_and_options(t: Translator, words: Sequence[Word]) -> Reading:
    """The number of games, if one is given, and the option words. May raise a `Misread`."""
    scanned = list(_UNITS.scan(t, duals_counted(words, _UNITS.spellings(t))))
    words = [word for _, word in scanned]
    units = [at for at, (unit, _) in enumerate(scanned) if _counts_games(t, unit, words, at)]
    if len(units) > 1:
        raise WrongGames(words[max(units[0] - 1, 0) : units[-1] + 2])
    if units:
        return _around(t, words, units[0])
    if len(words) == 1 and words[0].number is not None:
        return _lone_number(words[0])
    for word, value in pairwise(words):
        if value.number and _UNITS.nearest(t, word.typed) is _Unit.GAMES:
            raise Unknown([word, value], f"games={min(value.number, MAX_GAMES)}")
    return None, option_words(t, words)


def is_unit(t: Translator, word: Word) -> bool:
    """Whether it says what a number beside it counts."""
    is_games = _UNITS.named(t, word.typed) is not None
    return is_games or TERMS.named(t, word.typed) in (Joint.ROUNDS, Joint.CARDS)


def has_lone_number(t: Translator, words: Sequence[Word]) -> bool:
    """Whether a number has no unit beside it."""
    return any(
        word.number is not None and not any(is_unit(t, w) for w in words[max(0, at - 1) : at + 2])
        for at, word in enumerate(words)
    )


def _counts_games(t: Translator, unit: _Unit | None, words: Sequence[Word], at: int) -> bool:
    has_value = any(word.is_tied for word in words[at + 1 : at + 2])
    # Many languages count in the singular: "3 oyun".
    number = words[at - 1].number if at > 0 and not words[at - 1].is_tied else None
    is_counted = number == 1 or (number is not None and not _UNITS.is_english(words[at]))
    if unit is _Unit.GAMES:
        # Indonesian has one word for the unit in "3 game" and the filler in "game cepat".
        is_filler = TERMS.named(t, words[at].typed) is Joint.FILLER
        return has_value or not is_filler or bool(_pairs(words, at))
    return unit is _Unit.GAME and (has_value or is_counted)


def _around(t: Translator, words: Sequence[Word], unit: int) -> Reading:
    """In "3 games 5 rounds", the right number is the one that leaves valid options."""
    readings: list[Reading] = []
    faults: list[Misread] = []
    for start in _pairs(words, unit):
        try:
            readings.append(_without_pair(t, words, start))
        except Misread as fault:
            faults.append(fault)
    if not readings:
        raise faults[0] if faults else WrongGames(words[unit : unit + 2])
    if readings[0] != readings[-1]:
        raise Ambiguous(words[unit - 1 : unit + 2], *(f"games={games}" for games, _ in readings))
    return readings[0]


def _pairs(words: Sequence[Word], unit: int) -> list[int]:
    """Where the unit and a number beside it begin."""
    after = words[unit + 1] if unit + 1 < len(words) else None
    if after and after.is_tied:
        return [unit] if after.number is not None else []
    follows = unit and words[unit - 1].number is not None and not words[unit].is_apart
    precedes = after and after.number is not None and not after.is_apart
    return [start for start, is_pair in ((unit - 1, follows), (unit, precedes)) if is_pair]


def _without_pair(t: Translator, words: Sequence[Word], start: int) -> Reading:
    pair, rest = list(words[start : start + 2]), words[start + 2 :]
    number = next(word for word in pair if word.number is not None)
    if rest and rest[0].number is not None and rest[0].gap in (".", "-", "–"):
        raise WrongGames([*pair, rest[0]])
    if number.is_negative or not 1 <= (number.number or 0) <= MAX_GAMES:
        raise WrongGames(pair)
    return number.number, option_words(t, without(words, start, start + 2))


def _lone_number(word: Word) -> Reading:
    is_games = 1 <= (word.number or 0) <= MAX_GAMES
    if word.is_negative or not (is_size(word) or is_games):
        raise WrongGames([word])
    if is_size(word) and is_games:
        raise Ambiguous([word], f"games={word.number}", f"{word.number} cards")
    return (word.number, []) if is_games else (None, [str(word.number)])
