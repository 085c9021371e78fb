"""Options in plain words. The words that are typed appear only as code, where they are taught."""

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules import presets
from edbot.rules.options import CHOICES, PRESETS, Claiming, Options
from edbot.store.models.games import Game

_USUAL_ROUNDS, _SECONDS_A_ROUND = 33, 6

_IN_A_CROWD = {
    "penalty": translatable("In a crowd, a wrong card only ends your round."),
    "claiming": translatable("In a crowd you tap your card, since typing could be copied."),
}


def game_name(t: Translator, preset: str) -> str:
    return t(phrases.GAME_NAMES[preset])


def audience(t: Translator, preset: str) -> str:
    return t(phrases.AUDIENCES[preset])


def label(t: Translator, word: str) -> str:
    if word in phrases.OPTION_LABELS:
        return t(phrases.OPTION_LABELS[word])
    return t.plural("{n} round", "{n} rounds", int(word.removeprefix("rounds=")))


def meaning(t: Translator, options: Options, field: str) -> str:
    if options.crowd and field in presets.MOOT_IN_A_CROWD:
        return t(_IN_A_CROWD[field])
    if field == "scoring" and options.relaxed:
        return t(phrases.OPTION_MEANINGS["relaxed"])
    if field != "rounds":
        return t(phrases.OPTION_MEANINGS[options.word(field)])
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
    if options.relaxed:
        how = meaning(t, options, "relaxed")
    elif options.party or options.crowd:
        how = meaning(t, options, "scoring")
    elif options.claiming is Claiming.DECLARE:
        how = t("First to type a right card takes it.")
    else:
        how = t("First to tap a right card takes it.")
    differing = presets.differences(options, presets.nearest(options))
    told = ("scoring", "relaxed")
    others = " ".join(meaning(t, options, field) for field in differing if field not in told)
    return [f"{meaning(t, options, 'rounds')} {how}", *([others] if others else [])]


def summary(t: Translator, options: Options) -> str:
    """In one line."""
    preset = presets.nearest(options)
    fields = presets.differences(options, preset)
    if options.rounds != PRESETS[preset].rounds:
        fields.insert(0, "rounds")
    fields += ["app"] if options.app else []
    rival = [t("🤖 Computer")] if options.cpu else []
    return " · ".join([game_name(t, preset), *(label(t, options.word(f)) for f in fields), *rival])


def summary_of(t: Translator, game: Game) -> str:
    """Of a contest, only what means something there."""
    if not game.kind.is_contest:
        return summary(t, game.options)
    fields = ("rounds", "size", "jokers") if game.options.jokers else ("rounds", "size")
    return " · ".join(label(t, game.options.word(field)) for field in fields)


def all_words(*, has_app: bool) -> str:
    """Every option word, a line for each choice, the default first."""
    choices = {"preset": PRESETS, **CHOICES, "rounds": ("full", "rounds=N")}
    choices = {field: row for field, row in choices.items() if has_app or field != "app"}
    return "\n".join(" · ".join(f"<code>{word}</code>" for word in row) for row in choices.values())
