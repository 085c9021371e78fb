"""The teams. Each has a name and an animal, so that nobody needs to tell colours apart."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from typing import Any

from babel.numbers import format_decimal

from edbot.language.i18n import Translator, translatable
from edbot.rules import teams
from edbot.rules.options import Options
from edbot.rules.places import Placed
from edbot.rules.state import Team
from edbot.telegram.views import places

_NAMES = {Team.FOXES: translatable("🦊 Foxes"), Team.OWLS: translatable("🦉 Owls")}


def name(t: Translator, team: Team) -> str:
    return t(_NAMES[team])


def line(t: Translator, means: Mapping[Team, Fraction]) -> str:
    """Always in the same order. A team that has nobody yet has a dash."""
    shown = _told_apart(t, means)
    return " · ".join(f"{name(t, team)} {shown.get(team, '–')}" for team in Team)


def outcome(t: Translator, seats: Sequence[Any]) -> list[str]:
    """For an ended game's rows of `Seat`; empty unless it had two teams."""
    means = teams.means((seat.team, seat.score) for seat in seats)
    return [shown for said in verdict(t, means) for shown in (f"<b>{said}</b>", points(t, means))]


def verdict(t: Translator, means: Mapping[Team, Fraction]) -> list[str]:
    """Empty unless both teams have players."""
    if len(means) < len(Team):
        return []
    if len(set(means.values())) == 1:
        return [t("The teams are level.")]
    return [t("{team} win!", team=name(t, max(means, key=means.__getitem__)))]


def points(t: Translator, means: Mapping[Team, Fraction]) -> str:
    return t("Points a player: {teams}", teams=line(t, means))


def place_lines(
    t: Translator,
    standing: Sequence[Placed],
    sides: Mapping[int, Team | None],
    options: Options,
    asker: int | None = None,
    excluded: Container[int] = (),
) -> list[str]:
    """The places, each with its team. In a crowd, cards are too few to be worth a mention."""
    notes = {player: name(t, team) for player, team in sides.items() if team}
    return places.place_lines(
        t, standing, asker, notes=notes, cards=not options.crowd, excluded=excluded
    )


def _told_apart(t: Translator, means: Mapping[Team, Fraction]) -> dict[Team, str]:
    """With no more decimals than it takes to show who is ahead."""
    for pattern in ("0.#", "0.##", "0.######"):
        shown = {team: format_decimal(float(means[team]), pattern, t.locale) for team in means}
        if len(set(shown.values())) == len(set(means.values())):
            break
    return shown
