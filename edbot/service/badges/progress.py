"""How far players have come, by their careers."""

from collections import defaultdict

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from edbot.service.badges import ways
from edbot.service.badges.catalogue import Measure, Progress, Way
from edbot.service.standings import streaks
from edbot.service.standings.careers import Figures, least
from edbot.store.models.standings import NO_GROUP, Career

Past = dict[int, Figures]
"""One player's careers, by group."""

_CAREERS = select(Career.player_id, Career.chat_id, Career.figures).where(
    Career.player_id.in_(bindparam("players", expanding=True))
)


def pasts(session: Session, players: list[int]) -> dict[int, Past]:
    found: dict[int, Past] = {player: defaultdict(Figures) for player in players}
    for player, chat_id, figures in session.connection().execute(_CAREERS, {"players": players}):
        found[player][chat_id] = Figures(**figures)
    return found


def measured(past: Past) -> dict[Measure | Way, int | None]:
    return {
        Measure.GAMES: sum(career.games for career in past.values()),
        Measure.RUN: max((career.longest_run for career in past.values()), default=0),
        Measure.FASTEST: least(*(career.fastest_ms for career in past.values())),
        Measure.WINS: sum(career.wins for chat, career in past.items() if chat != NO_GROUP),
    }


def of(session: Session, player_id: int) -> Progress:
    past = pasts(session, [player_id])[player_id]
    days = streaks.of(streaks.days_played(session, player_id)).best
    tried: Progress = dict.fromkeys(ways.tried(session, player_id), 1)
    return {**measured(past), Measure.DAYS: days, **tried}
