"""The single words that commands take, and the commands that a wrong one may stand for."""

from collections.abc import Iterable
from enum import Enum, auto

from edbot.language.i18n import Translator, languages, translatable, translator
from edbot.language.reader.words import Terms, key_of, nearest, split


class Setting(Enum):
    ZONE = auto()
    LANGUAGE = auto()
    OPTIONS = auto()
    QUIET = auto()
    RECAP = auto()


TABS = Terms(
    {
        # Translators: this and the three below list ways to name a table, with commas between.
        "week": translatable("week, weeks, weekly, this week, the week"),
        "month": translatable("month, months, monthly, this month, the month"),
        "all": translatable("all, all time, all times, ever, overall, total"),
        "rating": translatable("rating, ratings, elo, skill"),
    }
)
# Translators: as in "/champions tournaments". Commas go between.
_TOURNAMENTS = Terms({True: translatable("tournaments, tournament, cups, series")})
# Translators: ways to turn something off, as in "/remind off". Commas go between.
_OFF = Terms({True: translatable("off, turn off, no, none, stop, never, cancel, disable, remove")})
# Translators: ways to turn something on, as in "/settings recap on". Commas go between.
_ON = Terms({True: translatable("on, turn on, yes, enable, enabled")})
_SETTINGS = Terms(
    {
        # Translators: this and those below list ways to name a setting, with commas between.
        Setting.ZONE: translatable("time zone, zone, tz, time, city"),
        Setting.LANGUAGE: translatable("language, lang"),
        Setting.QUIET: translatable("quiet hours, quiet, quiet time, silence, do not disturb, dnd"),
        Setting.RECAP: translatable("weekly recap, recap, recaps, weekly summary, summary"),
        Setting.OPTIONS: translatable("options, option, defaults, default, game type"),
    }
)
# Translators: as in "time zone to Oslo". Commas go between.
_TO = Terms({True: translatable("to, is")})
_COMMANDS = Terms(
    {
        # Translators: this and those below list what people may try for a command, with commas.
        "newgame": translatable("new, game, play, start game, deal, join, begin, rematch"),
        "stop": translatable("end, end game, stop game, cancel, abort"),
        "leave": translatable("quit, exit"),
        "resume": translatable("continue, unpause"),
        "leaderboard": translatable("top, score, scores, scoreboard, rank, ranking, standings"),
        "stats": translatable("statistics, me, profile"),
        "settings": translatable("options, config, setup, language, lang, time zone"),
        "rules": translatable("how to play, instructions"),
        "help": translatable("commands, menu, info, about"),
        "remind": translatable("reminder, remind me, notify"),
    }
)


def is_on(t: Translator, text: str) -> bool:
    return bool(_ON.named(t, text))


def is_off(t: Translator, text: str) -> bool:
    return bool(_OFF.named(t, text))


def names_tournaments(t: Translator, text: str) -> bool:
    return bool(_TOURNAMENTS.named(t, text))


def named_setting(t: Translator, text: str) -> tuple[Setting | None, str]:
    """The setting that the text starts with, and the rest of it as it was typed."""
    words = split(text)
    setting, length = _SETTINGS.leading(t, words)
    if setting is None:
        return None, text
    rest = words[length:]
    if len(rest) > 1 and _TO.named(t, rest[0].typed):
        rest = rest[1:]
    return setting, "".join(word.gap + word.typed for word in rest).lstrip(" \n=:,")


def named_language(t: Translator, text: str) -> str | None:
    """Its code, or its name in itself, in English or in the chat's language."""
    key = key_of(text)
    for code in languages():
        other = translator(code)
        names = (code, other.name, *map(other.locale.get_display_name, ("en", t.code)))
        if key in (key_of(name) for name in names if name):
            return code
    return None


def nearest_command(t: Translator, name: str, commands: Iterable[str]) -> str | None:
    """The command that means the same, or that it is a slip for."""
    offered = {key_of(command): command for command in commands}
    synonyms = {key: c for key, c in _COMMANDS.spellings(t).items() if c in offered}
    return (synonyms | offered).get(key_of(name)) or nearest(key_of(name), offered)
