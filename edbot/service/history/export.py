"""Every game as a JSON object. docs/export.md describes the format."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from edbot.language.i18n import translator
from edbot.rules.flips import right_cards
from edbot.rules.places import Placed, placings
from edbot.rules.state import Play
from edbot.service.people.names import computer_name
from edbot.service.play import contests, results
from edbot.store.models.games import DealtRound, Game, LoggedClaim, Run, Seat
from edbot.store.models.people import Chat, Player

FORMAT = 1
_PAGE = 100

Json = dict[str, Any]


def exported_games(session: Session, *conditions: ColumnElement[bool]) -> Iterator[Json]:
    """The dealt games that meet the conditions, oldest first, a page in memory at a time."""
    query = (
        select(Game, Chat.telegram_id)
        .outerjoin(Chat, Game.chat_id == Chat.id)
        .where(Game.started_at.is_not(None), *conditions)
        .order_by(Game.id)
        .limit(_PAGE)
    )
    last_id = 0
    while page := session.execute(query.where(Game.id > last_id)).all():
        games = [game for game, _ in page]
        players, rounds = _players(session, games), _rounds(session, games)
        for game, chat_id in page:
            yield _game(game, chat_id) | {"players": players[game.id], "rounds": rounds[game.id]}
        last_id = games[-1].id


def moment(at: float | None) -> str | None:
    if at is None:
        return None
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")


def _game(game: Game, chat_id: int | None) -> Json:
    options = contests.option_words(game)
    return {
        "format": FORMAT,
        "id": game.id,
        "kind": game.kind,
        "status": game.status,
        "chat_id": chat_id,
        "options": [*options, "sms"] if game.join_code else options,
        "rules_version": game.rules_version,
        "started_at": moment(game.started_at),
        "ended_at": moment(game.ended_at),
        "ranked": game.ended_at is not None and game.unranked is None,
        "voided": game.voided,
    }


def _players(session: Session, games: Sequence[Game]) -> dict[int, list[Json]]:
    seats: dict[int, list[Seat]] = defaultdict(list)
    players = {}
    seated = select(Seat, Player).join(Player).where(Seat.game_id.in_([g.id for g in games]))
    for seat, player in session.execute(seated.order_by(Seat.place, Seat.joined_at)):
        seats[seat.game_id].append(seat)
        players[player.id] = player
    live = [game.id for game in games if game.ended_at is None and not game.kind.is_contest]
    plays = dict(session.execute(select(Run.game_id, Run.play).where(Run.game_id.in_(live))).all())
    return {
        game.id: [
            _player(players[placed.player], placed)
            for placed in _places(game, seats[game.id], plays.get(game.id))
        ]
        for game in games
    }


def _places(game: Game, seats: list[Seat], play: Play | None) -> list[Placed]:
    if play:
        return results.standing(play)
    if game.ended_at is None:
        return placings(map(results.seat_score, seats))
    return [results.seat_place(seat) for seat in seats]


def _player(player: Player, placed: Placed) -> Json:
    return {
        "id": player.id,
        "name": computer_name(translator(), player.computer) if player.computer else player.name,
        "computer": player.computer is not None,
        "cards": placed.cards,
        "score": placed.score,
        "place": placed.place,
        "total_ms": placed.total_ms,
    }


def _rounds(session: Session, games: Sequence[Game]) -> dict[int, list[Json]]:
    ids = [game.id for game in games]
    claims: dict[tuple[int, int], list[Json]] = defaultdict(list)
    logged = select(LoggedClaim.__table__).where(LoggedClaim.game_id.in_(ids))
    for claim in session.execute(logged.order_by(LoggedClaim.position, LoggedClaim.at)):
        claims[claim.game_id, claim.round].append(
            {
                "player": claim.player_id,
                "card": claim.card.code,
                "verdict": claim.verdict,
                "points": claim.points,
                "at": moment(claim.at),
                "response_ms": claim.response_ms,
            }
        )
    rounds: dict[int, list[Json]] = defaultdict(list)
    dealt = select(DealtRound.__table__).where(DealtRound.game_id.in_(ids))
    for round in session.execute(dealt.order_by(DealtRound.game_id, DealtRound.number)):
        rounds[round.game_id].append(
            {
                "number": round.number,
                "flip": round.flip,
                "table": [card and card.code for card in round.cards],
                "right": [card.code for card in right_cards(round.cards, round.flip)],
                "claims": claims[round.game_id, round.number],
            }
        )
    return rounds
