"""Who signed up for each past night, and who came."""

from typing import NamedTuple

from sqlalchemy import exists, select

from edbot.service.nights import schedule
from edbot.store.models.games import Game, LoggedClaim, Seat, Status, Tournament
from edbot.store.models.nights import Night, PastNight, SignUp
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import Tx

PAGE = 6


class Turnout(NamedTuple):
    signed_up: list[int]
    played: list[int]
    new: list[int]
    """They had never played in the group before."""
    came_back: list[int]


def record(tx: Tx, night: Night, tournament_id: int | None = None) -> None:
    """Call as its time comes, before it goes on."""
    at = night.starts_at
    past = tx.insert(PastNight(chat_id=night.chat_id, starts_at=at, tournament_id=tournament_id))
    signed_up = schedule.players(tx, night)
    tx.session.add_all(SignUp(night_id=past.id, player_id=one, night_at=at) for one in signed_up)


def is_on(tx: Tx, chat: Chat) -> bool:
    """Whether the latest night that was dealt is still being played."""
    dealt = select(Tournament.status).join(PastNight).where(PastNight.chat_id == chat.id)
    return tx.session.scalar(dealt.order_by(PastNight.id.desc()).limit(1)) is Status.RUNNING


def past(tx: Tx, chat: Chat, newest_id: int = 0) -> list[PastNight]:
    """A page, newest first. 0 begins with the latest."""
    theirs = select(PastNight).filter_by(chat_id=chat.id).order_by(PastNight.id.desc()).limit(PAGE)
    return list(
        tx.session.scalars(theirs.where(PastNight.id <= newest_id) if newest_id else theirs)
    )


def turnout(tx: Tx, night: PastNight) -> Turnout:
    """All who are in get a seat, so only a claim shows that someone was there."""
    signed_up = select(SignUp.player_id).filter_by(night_id=night.id).order_by(SignUp.player_id)
    claimed = exists().where(LoggedClaim.made_from(Seat))
    seats = select(Seat.player_id).join(Game, Game.id == Seat.game_id).where(claimed)
    that_night = seats.where(
        Game.chat_id == night.chat_id, Game.tournament_id == (night.tournament_id or 0)
    )
    before = seats.where(
        Seat.player_id == Player.id,
        Game.chat_id == night.chat_id,
        Game.started_at < night.starts_at,
    )
    people = select(Player.id, before.exists()).where(
        Player.id.in_(that_night.correlate(None)), Player.computer.is_(None)
    )
    rows = tx.session.execute(people.order_by(Player.id)).all()
    return Turnout(
        list(tx.session.scalars(signed_up)),
        [player for player, _ in rows],
        [player for player, is_known in rows if not is_known],
        [player for player, is_known in rows if is_known],
    )
