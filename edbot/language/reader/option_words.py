"""Every way to type an option. The stored words of `rules/options.py` need no listing."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain

from edbot.language.i18n import Translator, translatable
from edbot.language.reader.words import Terms, Word
from edbot.rules.options import CHOICES, PRESETS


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
