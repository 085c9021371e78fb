"""How far players have come: their careers, and a daily game that has yet to be counted in them."""

from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import BindParameter, bindparam, select
from sqlalchemy.orm import Session

from edbot.service.badges import ways
from edbot.service.badges.catalogue import Measure, Progress, Way
from edbot.service.standings import outcomes, streaks
from edbot.service.standings.careers import Figures, least
from edbot.service.standings.outcomes import Entrant, Outcome, Try
from edbot.store.models.games import Game, Kind, Phase, Run, Seat
from edbot.store.models.standings import NO_GROUP, Career

_PLAYERS: BindParameter[list[int]] = bindparam("players", expanding=True)
_CAREERS = select(Career.player_id, Career.chat_id, Career.figures).where(
    Career.player_id.in_(_PLAYERS)
)
_KIND = select(Game.kind).where(Game.id == Seat.game_id).scalar_subquery()
_PHASE = select(Run.phase).where(Run.game_id == Seat.game_id, Run.player_id == Seat.player_id)
_UNCOUNTED = select(Seat.player_id, Seat.game_id).where(
    Seat.player_id.in_(_PLAYERS),
    Seat.ended_at.is_(None),
    _KIND.in_([Kind.DAILY]),
    _PHASE.scalar_subquery() == Phase.OVER,
)


@dataclass
class Past:
    careers: dict[int, Figures] = field(default_factory=lambda: defaultdict(Figures))
    """By group."""
    uncounted: dict[int, Figures] = field(default_factory=dict)
    """By game: finished attempts at a daily game, which reaches the careers only as it closes."""

    def measured(self) -> Progress:
        parts = [*self.careers.values(), *self.uncounted.values()]
        in_groups = (career for chat, career in self.careers.items() if chat != NO_GROUP)
        return {
            Measure.GAMES: sum(part.games for part in parts),
            Measure.RUN: max((part.longest_run for part in parts), default=0),
            Measure.FASTEST: least(*(part.fastest_ms for part in parts)),
            Measure.WINS: sum(career.wins for career in in_groups),
        }


def pasts(session: Session, players: list[int]) -> dict[int, Past]:
    run, theirs = session.connection().execute, {"players": players}
    found = {player: Past() for player in players}
    for player, chat_id, figures in run(_CAREERS, theirs):
        found[player].careers[chat_id] = Figures(**figures)
    if uncounted := run(_UNCOUNTED, theirs).all():
        tries = outcomes.read_tries(session, list({game for _, game in uncounted}), players)
        for player, game in uncounted:
            found[player].uncounted[game] = _of_attempt(tries[game, player])
    return found


def of(session: Session, player_id: int) -> Progress:
    past = pasts(session, [player_id])[player_id]
    tried = ways.tried(session, player_id) + [Way.DAILY] * bool(past.uncounted)
    days = streaks.of(streaks.days_played(session, player_id)).best
    return {**past.measured(), Measure.DAYS: days, **dict.fromkeys(tried, 1)}


def _of_attempt(tries: list[Try]) -> Figures:
    figures = Figures()
    figures.enter(Outcome(0.0, False, 1, []), Entrant(0, 1, 0, tries))
    return figures
