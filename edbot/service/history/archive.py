"""Which ended games a chat may see, a page at a time, and voiding one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Select, exists, func, select, tuple_
from sqlalchemy.orm import Session

from edbot.service import tournaments
from edbot.service.standings import recounts
from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim, Seat
from edbot.store.models.standings import Exclusion
from edbot.writer.transaction import Tx

PAGE = 8


class Entry(NamedTuple):
    game: Game
    seats: list[Seat]
    """The winners', unless excluded. In a daily game, played among strangers, the reader's own."""


class Page(NamedTuple):
    entries: list[Entry]
    newer: Game | None
    """The game at the top of the page before, if there is one; `older` is that of the next."""
    older: Game | None


@dataclass(frozen=True, slots=True)
class Archive:
    """A group's own games or, without a group, one player's games everywhere."""

    session: Session
    chat_id: int | None
    player_id: int | None

    def find(self, game_id: int) -> Game | None:
        """None also for a game that the reader can still play, or is none of their business."""
        return self.session.scalar(self._games().where(Game.id == game_id))

    def page(self, top: Game | None = None) -> Page:
        """From that game downwards, or from the newest."""
        at, id = (Game.ended_at, Game.id) if self.chat_id else (Seat.ended_at, Seat.game_id)
        downwards = self._games().order_by(at.desc(), id.desc()).limit(PAGE + 1)
        above: list[Game] = []
        if top:
            position = (self.ended_at(top), top.id)
            downwards = downwards.where(tuple_(at, id) <= position)
            upwards = self._games().where(tuple_(at, id) > position)
            above += self.session.scalars(upwards.order_by(at, id).limit(PAGE))
        games = list(self.session.scalars(downwards))
        older = games.pop() if len(games) > PAGE else None
        return Page(self._entries(games), above[-1] if above else None, older)

    def tournament_of(self, game: Game) -> list[Game]:
        """Those games of its tournament that the reader may see, in order."""
        same = self._games().where(Game.tournament_id == game.tournament_id)
        return list(self.session.scalars(same.order_by(Game.id)))

    def ended_at(self, game: Game) -> float | None:
        """A duel or a daily game ends for each player as they finish it."""
        seat = self.own_seat(game) if game.kind in (Kind.DUEL, Kind.DAILY) else None
        return seat.ended_at if seat else game.ended_at

    def own_seat(self, game: Game) -> Seat | None:
        return self.session.get(Seat, (game.id, self.player_id)) if self.player_id else None

    def _games(self) -> Select[Game]:
        if self.chat_id:
            return select(Game).where(Game.chat_id == self.chat_id, Game.ended_at.is_not(None))
        theirs = (Seat.player_id == (self.player_id or 0)) & Seat.ended_at.is_not(None)
        return select(Game).join(Seat).where(theirs)

    def _entries(self, games: list[Game]) -> list[Entry]:
        seats: dict[int, list[Seat]] = defaultdict(list)
        shared = [game.id for game in games if game.kind is not Kind.DAILY]
        excluded = exists().where(
            Exclusion.chat_id == Game.chat_id, Exclusion.player_id == Seat.player_id
        )
        winners = select(Seat).join(Game).where(Game.id.in_(shared), Seat.place == 1, ~excluded)
        for seat in self.session.scalars(winners.order_by(Seat.joined_at, Seat.player_id)):
            seats[seat.game_id].append(seat)
        for game in games:
            if game.kind is Kind.DAILY and (own := self.own_seat(game)):
                seats[game.id].append(own)
        return [Entry(game, seats[game.id]) for game in games]


def set_voided(tx: Tx, game: Game, voided: bool) -> None:
    """A void game stays in the history, and counts for nothing, also in closed periods."""
    if game.chat_id is not None and game.voided != voided:
        game.voided = voided
        recounts.revise(tx, game.chat_id)
        tournaments.show_again(tx, game)


class Replay(NamedTuple):
    dealt: DealtRound
    rounds: int
    """How many the game has."""
    claims: Sequence[LoggedClaim]
    """In order of arrival; in a contest, where each has a clock of their own, fastest first."""


def replay(session: Session, game: Game, number: int, reader_id: int | None) -> Replay | None:
    """Of a daily game, only the reader's own claims."""
    dealt = session.get(DealtRound, (game.id, number))
    if dealt is None:
        return None
    claims = select(LoggedClaim).filter_by(game_id=game.id, round=number)
    if game.kind is Kind.DAILY:
        claims = claims.filter_by(player_id=reader_id)
    if game.kind.is_contest:
        claims = claims.order_by(LoggedClaim.response_ms.nulls_last(), LoggedClaim.at)
    rounds = session.scalar(select(func.max(DealtRound.number)).filter_by(game_id=game.id))
    in_order = session.scalars(claims.order_by(LoggedClaim.position)).all()
    return Replay(dealt, rounds or 0, in_order)
