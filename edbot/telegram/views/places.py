"""Lists of places, scores and teams. A team has an animal, so nobody need tell colours apart."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal

from edbot.language.i18n import Translator
from edbot.language.phrases import TEAM_NAMES
from edbot.rules import teams
from edbot.rules.options import Options
from edbot.rules.places import Placed
from edbot.rules.state import Team
from edbot.service.names import NAME_WIDTH, mention
from edbot.service.play import results
from edbot.store.models.games import Game
from edbot.writer.transaction import Tx

MOST_LISTED = 30
"""With the longest names this stays well within a message's 4,096 characters."""

_ROUND_MARKS = {(True, False): "✅", (True, True): "➖", (False, True): "❌"}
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
        lines.append(and_more(t, len(rest)))
        lines += [line(placed) for placed in rest if placed.player == asker]
    return lines


def and_more(t: Translator, players: int) -> str:
    return t.plural("…and {n} more player", "…and {n} more players", players)


def name_list(
    t: Translator, players: Sequence[int], width: int = NAME_WIDTH, most: int = MOST_LISTED
) -> str:
    names = [mention(player, width) for player in players[:most]]
    if len(players) > most:
        names.append(t.plural("{n} more", "{n} more", len(players) - most))
    return t.listed(names)


def seconds(t: Translator, milliseconds: float, *, exactly: bool = False) -> str:
    pattern = "0.000" if exactly else "0.0"
    return t("{seconds} s", seconds=format_decimal(milliseconds / 1000, pattern, t.locale))


def winners(t: Translator, first: Sequence[int]) -> str:
    if len(first) > 3:
        return t.plural("{n} player shares the win.", "{n} players share the win.", len(first))
    names = format_list([mention(player) for player in first], locale=t.locale)
    return t.plural("{names} wins!", "{names} share the win!", len(first), names=names)


def team_name(t: Translator, team: Team) -> str:
    return t(TEAM_NAMES[team])


def team_line(t: Translator, means: Mapping[Team, Fraction]) -> str:
    """Always in the same order. A team that has nobody yet has a dash."""
    shown = _told_apart(t, means)
    return " · ".join(f"{team_name(t, team)} {shown.get(team, '–')}" for team in Team)


def team_means(seats: Sequence[Any]) -> Mapping[Team, Fraction]:
    """For an ended game's rows of `Seat`."""
    return teams.means((seat.team, seat.score) for seat in seats)


def team_outcome(t: Translator, seats: Sequence[Any]) -> list[str]:
    """Empty unless the game had two teams."""
    means = team_means(seats)
    return [f"<b>{said}</b>" for said in team_verdict(t, means)] + team_points(t, means)


def team_verdict(t: Translator, means: Mapping[Team, Fraction]) -> list[str]:
    """Empty unless both teams have players."""
    if len(means) < len(Team):
        return []
    if len(set(means.values())) == 1:
        return [t("The teams are level.")]
    return [t("{team} win!", team=team_name(t, max(means, key=means.__getitem__)))]


def team_points(t: Translator, means: Mapping[Team, Fraction]) -> list[str]:
    """Empty unless both teams have players."""
    if len(means) < len(Team):
        return []
    return [t("Points a player: {teams}", teams=team_line(t, means))]


def team_place_lines(
    t: Translator,
    standing: Sequence[Placed],
    sides: Mapping[int, Team | None],
    options: Options,
    asker: int | None = None,
    excluded: Container[int] = (),
) -> list[str]:
    """The places, each with its team. In a crowd, cards are too few to be worth a mention."""
    notes = {player: team_name(t, team) for player, team in sides.items() if team}
    return place_lines(t, standing, asker, notes=notes, cards=not options.crowd, excluded=excluded)


def _told_apart(t: Translator, means: Mapping[Team, Fraction]) -> dict[Team, str]:
    """With no more decimals than it takes to show who is ahead."""
    for pattern in ("0.#", "0.##", "0.######"):
        shown = {team: format_decimal(float(means[team]), pattern, t.locale) for team in means}
        if len(set(shown.values())) == len(set(means.values())):
            break
    return shown


def round_marks(tx: Tx, game: Game, player_id: int) -> str:
    """A sign for each round that they played of a contest."""
    splits = results.splits(tx.session, game, player_id)
    return "".join(_ROUND_MARKS[split.cards > 0, split.missed] for split in splits)
