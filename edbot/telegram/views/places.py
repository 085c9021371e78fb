"""Lists of places and scores."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service.people.names import mention

MOST_LISTED = 30
"""With the longest names this stays well within a message's 4,096 characters."""

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_line(t: Translator, placed: Placed) -> str:
    line = f"{placed.place}. {mention(placed.player)}: {placed.score}"
    if placed.cards != placed.score:
        line += " · " + t.plural("{n} card", "{n} cards", placed.cards)
    if placed.total_ms is not None:
        line += " · " + seconds(t, placed.total_ms)
    return (
        f"{line} {_MEDALS[placed.place]}" if placed.place in _MEDALS and placed.score > 0 else line
    )


def place_lines(t: Translator, standing: Sequence[Placed], asker: int | None = None) -> list[str]:
    """The leaders, and the asker however far down."""
    lines = [place_line(t, placed) for placed in standing[:MOST_LISTED]]
    if rest := standing[MOST_LISTED:]:
        lines.append(t.plural("…and {n} more player", "…and {n} more players", len(rest)))
        lines += [place_line(t, placed) for placed in rest if placed.player == asker]
    return lines


def seconds(t: Translator, milliseconds: float) -> str:
    return t("{seconds} s", seconds=format_decimal(milliseconds / 1000, "0.0", t.locale))
