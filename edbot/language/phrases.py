"""The words for goals, misses, options and places, shared by every channel and picture."""

from edbot.language.i18n import Translator, translatable
from edbot.rules.cards import RANKS, Card
from edbot.rules.flips import Flip, Miss, why_wrong
from edbot.rules.options import Level
from edbot.rules.state import Team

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
LESSON_ADVICE = {
    0: translatable(
        "The ace sets the goal. Red aces want an even card, and hearts the lowest. Tap it!"
    ),
    1: translatable(
        "Black aces want an odd card, and clubs the lowest. A card's own suit never counts."
    ),
    2: translatable(
        "Pointed suits point up: diamonds want the highest even. Court cards are numbers too."
    ),
    3: translatable("Spades are black and pointed, so they want the highest odd."),
    4: translatable("In a tie, every card of the right rank scores. Take both!"),
}
TEAM_NAMES = {Team.FOXES: translatable("🦊 Foxes"), Team.OWLS: translatable("🦉 Owls")}
COMPUTER_NAMES = {
    Level.EASY: translatable("CPU (easy)"),
    Level.MEDIUM: translatable("CPU (medium)"),
    Level.HARD: translatable("CPU (hard)"),
}
GAME_NAMES = {
    "quick": translatable("Quick game"),
    "classic": translatable("Classic game"),
    "easy": translatable("Easy game"),
    "expert": translatable("Expert game"),
    "big": translatable("Big group"),
}
AUDIENCES = {
    "quick": translatable("10 rounds, if time is short."),
    "classic": translatable("48 cards, for purists."),
    "easy": translatable("6 cards, for beginners."),
    "expert": translatable("12 cards, for old hands."),
    "big": translatable("10 rounds in which everyone scores, for six or more."),
}
OPTION_LABELS = {
    "6": translatable("6 cards"),
    "8": translatable("8 cards"),
    "12": translatable("12 cards"),
    "nojokers": translatable("Aces only"),
    "jokers": translatable("Jokers"),
    "replace": translatable("Same table"),
    "reshuffle": translatable("New tables"),
    "full": translatable("All cards"),
    "freeze": translatable("Wait 3 s"),
    "minus": translatable("Lose a point"),
    "nopenalty": translatable("No penalty"),
    "race": translatable("First only"),
    "party": translatable("All score"),
    "crowd": translatable("Crowd"),
    "auto": translatable("Bot deals"),
    "dealer": translatable("Players deal"),
    "both": translatable("Tap or type"),
    "grab": translatable("Tap only"),
    "declare": translatable("Type only"),
    "nohints": translatable("Plain cards"),
    "hints": translatable("Hints"),
    "nocpu": translatable("None"),
    "cpu=easy": translatable("Easy"),
    "cpu=medium": translatable("Medium"),
    "cpu=hard": translatable("Hard"),
    "noteams": translatable("No teams"),
    "teams": translatable("Two teams"),
    "timed": translatable("Speed counts"),
    "relaxed": translatable("Relaxed"),
    "chat": translatable("In the chat"),
    "app": translatable("In the app"),
}
OPTION_MEANINGS = {
    "6": translatable("6 cards lie on the table."),
    "8": translatable("8 cards lie on the table."),
    "12": translatable("12 cards lie on the table."),
    "nojokers": translatable("Only aces set the goal."),
    "jokers": translatable("A Joker may ask for the highest and the lowest."),
    "replace": translatable("Cards stay on the table until they are taken."),
    "reshuffle": translatable("Every round has a whole new table."),
    "freeze": translatable("A wrong card makes you wait 3 s."),
    "minus": translatable("A wrong card costs a point, and 3 s."),
    "nopenalty": translatable("A wrong card costs nothing."),
    "race": translatable("Only the first to a card scores."),
    "party": translatable("The first to a card scores 2, and all others who are right 1."),
    "crowd": translatable("One tap each a round. A right card scores 50 to 100, by speed."),
    "auto": translatable("The bot deals."),
    "dealer": translatable("Whoever takes a round's first card deals the next."),
    "both": translatable("You tap your card, or type it."),
    "grab": translatable("You tap your card. Typing does not count."),
    "declare": translatable("You type your card. Tapping does not count."),
    "nohints": translatable("The cards are unmarked."),
    "hints": translatable("Cards are marked odd or even, so the game is unranked."),
    "nocpu": translatable("No computer plays."),
    "cpu=easy": translatable("A slow computer plays too, so the game is unranked."),
    "cpu=medium": translatable("A fair computer plays too, so the game is unranked."),
    "cpu=hard": translatable("A fast computer plays too, so the game is unranked."),
    "noteams": translatable("Everyone plays for themselves."),
    "teams": translatable("You play in two even teams, drawn at the deal."),
    "timed": translatable("The quicker you are, the better."),
    "relaxed": translatable("You have 20 s, and every right card scores 100, so it is unranked."),
    "chat": translatable("You play here in the chat."),
    "app": translatable("You play in the app, where the first finger wins."),
}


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
    forms = ordinal_forms(t)
    form = forms.get(t.locale.ordinal_form(number)) or forms.get("other", "#")
    return form.replace("#", str(number))


def ordinal_forms(t: Translator) -> dict[str, str]:
    # Translators: how to write a place, with # for the number. List those of Unicode's ordinal
    # forms (zero, one, two, few, many, other) that your language has. Most need only "other".
    listed = t("one=#st, two=#nd, few=#rd, other=#th")
    return dict(entry.strip().partition("=")[::2] for entry in listed.split(","))
