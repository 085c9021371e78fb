"""Options as words, as explanations, and as buttons."""

from collections.abc import Callable

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.rules.options import (
    CHOICES,
    MAX_ROUNDS,
    MORE_OR_FEWER,
    BadOption,
    ConflictingOption,
    Options,
    UnknownOption,
)
from edbot.service.people.names import shortened
from edbot.telegram.screens import Button, rows

FEWER_ROUNDS, MORE_ROUNDS = MORE_OR_FEWER

_ROUNDS_ROW = ("full", "rounds=5", "rounds=10")
_MEANINGS = {
    "8": translatable("eight cards on the table"),
    "6": translatable("six cards on the table: easy"),
    "12": translatable("twelve cards on the table: hard"),
    "nojokers": translatable("aces only"),
    "jokers": translatable("a joker asks for the highest and the lowest"),
    "replace": translatable("only taken cards are replaced"),
    "reshuffle": translatable("a whole new table every round"),
    "full": translatable("until all 48 cards are taken"),
    "freeze": translatable("a wrong card freezes you for 3 s"),
    "minus": translatable("a wrong card freezes you and costs a point"),
    "nopenalty": translatable("a wrong card costs nothing"),
    "race": translatable("only the first to a card scores"),
    "party": translatable("the first scores 2, all others who are right 1"),
    "auto": translatable("the bot deals"),
    "dealer": translatable("the round's first claimer deals the next"),
    "both": translatable("tap your card, or type it"),
    "grab": translatable("tap your card"),
    "declare": translatable("type your card"),
    "nohints": translatable("the cards are unmarked"),
    "hints": translatable("cards are marked odd or even: unranked"),
    "nocpu": translatable("no computer opponent"),
    "cpu=easy": translatable("a slow computer opponent: unranked"),
    "cpu=medium": translatable("a fair computer opponent: unranked"),
    "cpu=hard": translatable("a fast computer opponent: unranked"),
}


def meaning(t: Translator, options: Options, field: str) -> str:
    word = options.word(field)
    if word in _MEANINGS:
        return t(_MEANINGS[word])
    return t.plural("a short game of {n} round", "a short game of {n} rounds", options.rounds or 0)


def summary(options: Options) -> str:
    return " · ".join(options.words())


def explained(t: Translator, options: Options) -> str:
    return "\n".join(f"<b>{options.word(f)}</b>: {meaning(t, options, f)}" for f in CHOICES)


def all_words() -> str:
    """Every option word, a line for each choice, the default first."""
    choices = {**CHOICES, "rounds": ("full", "rounds=N")}
    return "\n".join(" · ".join(f"<code>{word}</code>" for word in row) for row in choices.values())


def picker(options: Options, make: Callable[[str, str], Button]) -> list[list[Button]]:
    """A row for each choice, and switches for those of two words. `make` takes label and word."""

    def choice(field: str, word: str) -> Button:
        label = word.removeprefix("cpu=") if field == "cpu" else word
        return make(f"✓ {label}" if options.word(field) == word else label, word)

    def switch(field: str) -> Button:
        off, on = CHOICES[field]
        return make(f"✓ {on}", off) if options.word(field) == on else make(on, on)

    keyboard = []
    for field, words in CHOICES.items():
        if field == "rounds":
            keyboard.append([choice(field, word) for word in _ROUNDS_ROW])
            keyboard.append([make("rounds −1", FEWER_ROUNDS), make("rounds +1", MORE_ROUNDS)])
        elif len(words) > 2:
            keyboard.append([choice(field, word) for word in words])
    return keyboard + rows((switch(field) for field in CHOICES if len(CHOICES[field]) == 2), 3)


def refusal_for(error: BadOption) -> Refusal:
    word = shortened(error.word, 40)
    if isinstance(error, UnknownOption):
        return Refusal(
            "I don't know the option “{word}”. Did you mean “{nearest}”? /help lists them all.",
            word=word,
            nearest=error.nearest,
        )
    if isinstance(error, ConflictingOption):
        return Refusal(
            "“{word}” conflicts with “{earlier}”. Keep just one of the two.",
            word=word,
            earlier=error.earlier,
        )
    return Refusal(
        "“{word}” won't do: rounds go from 1 to {most}, as in rounds=10.",
        word=word,
        most=MAX_ROUNDS,
    )
