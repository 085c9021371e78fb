"""Lists of places and scores."""

from collections.abc import Container, Mapping, Sequence

from babel.lists import format_list
from babel.numbers import format_decimal

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service.names import mention

MOST_LISTED = 30
"""With the longest names this stays well within a message's 4,096 characters."""

ROUND_MARKS = {(True, False): "✅", (True, True): "➖", (False, True): "❌"}
"""By whether a card was taken, and whether one was missed."""

MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


def place_line(
    t: Translator,
    placed: Placed,
    note: str | None = None,
    *,
    cards: bool = True,
    excluded: bool = False,
) -> str:
    line = f"{placed.place}. {mention(placed.player)}: {placed.score}"
    if cards and placed.cards != placed.score:
        line += " · " + t.plural("{n} card", "{n} cards", placed.cards)
    if placed.total_ms is not None:
        line += " · " + seconds(t, placed.total_ms)
    if note:
        line += " · " + note
    if excluded:
        return line + " · " + t("excluded")
    return line + MEDALS.get(placed.place, "") if placed.score > 0 else line


def place_lines(
    t: Translator,
    standing: Sequence[Placed],
    asker: int | None = None,
    *,
    notes: Mapping[int, str] | None = None,
    cards: bool = True,
    excluded: Container[int] = (),
) -> list[str]:
    """The leaders, and the asker however far down."""

    def line(placed: Placed) -> str:
        note = notes.get(placed.player) if notes else None
        return place_line(t, placed, note, cards=cards, excluded=placed.player in excluded)

    lines = [line(placed) for placed in standing[:MOST_LISTED]]
    if rest := standing[MOST_LISTED:]:
        lines.append(t.plural("…and {n} more player", "…and {n} more players", len(rest)))
        lines += [line(placed) for placed in rest if placed.player == asker]
    return lines


def name_list(t: Translator, players: Sequence[int]) -> str:
    names = [mention(player) for player in players[:MOST_LISTED]]
    if len(players) > MOST_LISTED:
        names.append(t.plural("{n} more", "{n} more", len(players) - MOST_LISTED))
    return t.listed(names)


def seconds(t: Translator, milliseconds: float, *, exactly: bool = False) -> str:
    pattern = "0.000" if exactly else "0.0"
    return t("{seconds} s", seconds=format_decimal(milliseconds / 1000, pattern, t.locale))


def winners(t: Translator, first: Sequence[int]) -> str:
    if len(first) > 3:
        return t.plural("{n} player shares the win.", "{n} players share the win.", len(first))
    names = format_list([mention(player) for player in first], locale=t.locale)
    return t.plural("{names} wins!", "{names} share the win!", len(first), names=names)
