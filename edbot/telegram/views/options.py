"""Options in plain words. The words that are typed appear only as code, where they are taught."""

from edbot.language.i18n import Translator, translatable
from edbot.rules import presets
from edbot.rules.options import CHOICES, PRESETS, Claiming, Options
from edbot.store.models.games import Game

_USUAL_ROUNDS, _SECONDS_A_ROUND = 33, 6

_GAME_NAMES = {
    "quick": translatable("Quick game"),
    "classic": translatable("Classic game"),
    "easy": translatable("Easy game"),
    "expert": translatable("Expert game"),
    "big": translatable("Big group"),
}
_AUDIENCES = {
    "quick": translatable("10 rounds, if time is short."),
    "classic": translatable("48 cards, for purists."),
    "easy": translatable("6 cards, for beginners."),
    "expert": translatable("12 cards, for old hands."),
    "big": translatable("10 rounds in which everyone scores, for six or more."),
}
_LABELS = {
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
}
_MEANINGS = {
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
}


_IN_A_CROWD = {
    "penalty": translatable("In a crowd, a wrong card only ends your round."),
    "claiming": translatable("In a crowd you tap your card, since typing could be copied."),
}


def game_name(t: Translator, preset: str) -> str:
    return t(_GAME_NAMES[preset])


def audience(t: Translator, preset: str) -> str:
    return t(_AUDIENCES[preset])


def label(t: Translator, word: str) -> str:
    if word in _LABELS:
        return t(_LABELS[word])
    return t.plural("{n} round", "{n} rounds", int(word.removeprefix("rounds=")))


def meaning(t: Translator, options: Options, field: str) -> str:
    if options.crowd and field in presets.MOOT_IN_A_CROWD:
        return t(_IN_A_CROWD[field])
    if field != "rounds":
        return t(_MEANINGS[options.word(field)])
    rounds = min(options.rounds or _USUAL_ROUNDS, _USUAL_ROUNDS)
    minutes = max(1, round(rounds * _SECONDS_A_ROUND / 60))
    time = (
        t("about a minute")
        if minutes == 1
        else t.plural("about {n} minute", "about {n} minutes", minutes)
    )
    length = label(t, options.word(field)) if options.rounds else t("All 48 cards")
    return t("{length}, {time}.", length=length, time=time)


def what_changed(t: Translator, options: Options, field: str) -> str:
    if field != "preset":
        return meaning(t, options, field)
    preset = presets.nearest(options)
    return f"{game_name(t, preset)}: {audience(t, preset)}"


def terms(t: Translator, options: Options) -> list[str]:
    """What a lobby says: the length, how to score, and what differs from the preset."""
    if options.party or options.crowd:
        how = meaning(t, options, "scoring")
    elif options.claiming is Claiming.DECLARE:
        how = t("First to type a right card takes it.")
    else:
        how = t("First to tap a right card takes it.")
    differing = presets.differences(options, presets.nearest(options))
    others = " ".join(meaning(t, options, field) for field in differing if field != "scoring")
    return [f"{meaning(t, options, 'rounds')} {how}", *([others] if others else [])]


def summary(t: Translator, options: Options) -> str:
    """In one line."""
    preset = presets.nearest(options)
    fields = presets.differences(options, preset)
    if options.rounds != PRESETS[preset].rounds:
        fields.insert(0, "rounds")
    rival = [t("🤖 Computer")] if options.cpu else []
    return " · ".join([game_name(t, preset), *(label(t, options.word(f)) for f in fields), *rival])


def summary_of(t: Translator, game: Game) -> str:
    """Of a contest, only what means something there."""
    if not game.kind.is_contest:
        return summary(t, game.options)
    fields = ("rounds", "size", "jokers") if game.options.jokers else ("rounds", "size")
    return " · ".join(label(t, game.options.word(field)) for field in fields)


def all_words() -> str:
    """Every option word, a line for each choice, the default first."""
    choices = {"preset": PRESETS, **CHOICES, "rounds": ("full", "rounds=N")}
    return "\n".join(" · ".join(f"<code>{word}</code>" for word in row) for row in choices.values())
