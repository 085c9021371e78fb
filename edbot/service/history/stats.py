"""Reading players' careers."""

from sqlalchemy import select, text
from sqlalchemy.orm import Session

from edbot.service.standings import outcomes
from edbot.service.standings.careers import Figures, HeadToHead
from edbot.store.models.games import IS_CROWDED, Game, Seat
from edbot.store.models.standings import Career


def career(session: Session, player_id: int, chat_id: int | None) -> Figures:
    """In that group or, without one, everywhere."""
    stored = select(Career.figures).filter_by(player_id=player_id)
    if chat_id is None:
        return Figures.combined(Figures(**figures) for figures in session.scalars(stored))
    return Figures(**session.scalar(stored.filter_by(chat_id=chat_id)) or {})


def head_to_head(session: Session, chat_id: int, player_id: int, other_id: int) -> HeadToHead:
    """The kept totals, and the crowded games, for which none are kept."""
    places = [
        select(Seat.place).where(Seat.game_id == Game.id, Seat.player_id == who).scalar_subquery()
        for who in (player_id, other_id)
    ]
    crowded = select(*places).select_from(Game).where(Game.chat_id == chat_id, text(IS_CROWDED))
    total = career(session, player_id, chat_id).against(other_id)
    for place, other_place in session.execute(crowded.where(outcomes.COUNTS)):
        if place and other_place:
            total = total.after(place, other_place)
    return total
