"""The words for goals, misses and places, shared by every channel and picture."""

from edbot.language.i18n import Translator, translatable
from edbot.rules.cards import RANKS, Card
from edbot.rules.flips import Flip, Miss, why_wrong

_GOALS = {
    Flip.LOWEST_EVEN: translatable("lowest even"),
    Flip.HIGHEST_EVEN: translatable("highest even"),
    Flip.LOWEST_ODD: translatable("lowest odd"),
    Flip.HIGHEST_ODD: translatable("highest odd"),
    Flip.JOKER: translatable("highest and lowest"),
}
_MISSES = {
    Miss.ODD: translatable("{card} is odd, and the goal is {goal}."),
    Miss.EVEN: translatable("{card} is even, and the goal is {goal}."),
    Miss.NOT_LOWEST: translatable("{card} is not the {goal}: there is a lower one."),
    Miss.NOT_HIGHEST: translatable("{card} is not the {goal}: there is a higher one."),
    Miss.IN_BETWEEN: translatable("{card} is neither the highest nor the lowest."),
}
COURT_VALUES = "J = 11, Q = 12, K = 13"


def goal(t: Translator, flip: Flip) -> str:
    return t(_GOALS[flip])


def flip_label(t: Translator, flip: Flip) -> str:
    return f"A{flip.suit.emoji}" if flip.suit else "🃏 " + t("Joker")


def flip_and_goal(t: Translator, flip: Flip) -> str:
    return f"{flip_label(t, flip)} {goal(t, flip)}"


def miss(t: Translator, card: Card, flip: Flip) -> str:
    """A sentence that says why the card is wrong, with a court card's value spelled out."""
    named = card.label if RANKS[card.rank].isdigit() else f"{card.label} ({card.rank})"
    return t(_MISSES[why_wrong(card, flip)], card=named, goal=goal(t, flip))


def ordinal(t: Translator, number: int) -> str:
    """1st, 2nd, 3rd. Gettext knows only the plurals of counts, so Babel chooses the form."""
    # Translators: how to write a place, with # for the number. List those of Unicode's ordinal
    # forms (zero, one, two, few, many, other) that your language has. Most need only "other".
    listed = t("one=#st, two=#nd, few=#rd, other=#th")
    forms = dict(entry.strip().partition("=")[::2] for entry in listed.split(","))
    form = forms.get(t.locale.ordinal_form(number)) or forms.get("other", "#")
    return form.replace("#", str(number))
