"""Every game as a JSON object. docs/formats.md describes the format."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Session

from edbot.language.i18n import translator
from edbot.rules.flips import right_cards
from edbot.rules.places import Placed
from edbot.rules.state import Team
from edbot.service.names import computer_name
from edbot.service.play import results
from edbot.service.play.contests import opening
from edbot.store.models.games import CROWD, DealtRound, Game, Kind, LoggedClaim, Run, Seat
from edbot.store.models.people import Chat, Player

FORMAT = 1
_PAGE = 100
_ROWS_AT_ONCE = 1000

_ENCODE = json.JSONEncoder(ensure_ascii=False).encode
_IS_DEALT = Game.started_at.is_not(None) & (
    Game.kind.not_in([kind for kind in Kind if kind.is_personal])
    | select(Seat).where(Seat.game_id == Game.id).exists()
)
"""A sprint or duel starts as it is offered, and has a player only after Deal."""
_SEATS = (
    select(Seat.__table__, Player.name, Player.computer)
    .join(Player, Player.id == Seat.player_id)
    .order_by(Seat.place, Seat.joined_at, Seat.player_id)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)
_CLAIMS = (
    select(LoggedClaim.__table__)
    .order_by(LoggedClaim.position, LoggedClaim.at, LoggedClaim.player_id, LoggedClaim.card)
    .execution_options(yield_per=_ROWS_AT_ONCE)
)

Json = dict[str, Any]


def exported_text(session: Session, *conditions: ColumnElement[bool]) -> Iterator[str]:
    """A line for each dealt game that meets the conditions, oldest first, in small pieces."""
    query = (
        select(Game, Chat.public_id)
        .outerjoin(Chat, Game.chat_id == Chat.id)
        .where(_IS_DEALT, *conditions)
        .order_by(Game.id)
        .limit(_PAGE)
    )
    last_id = 0
    while page := session.execute(query.where(Game.id > last_id)).all():
        ids = [game.id for game, _ in page]
        small = [game.id for game, _ in page if _is_small(game)]
        rounds = _by_game(session, select(DealtRound.__table__).order_by(DealtRound.number), ids)
        seats, claims = _by_game(session, _SEATS, small), _by_game(session, _CLAIMS, small)
        for game, chat_id in page:
            facts = _game(game, chat_id)
            if _is_small(game):
                yield _ENCODE(facts | _whole(seats[game.id], rounds[game.id], claims[game.id]))
            else:
                yield from _in_pieces(session, game, facts, rounds[game.id])
            yield "\n"
        last_id = ids[-1]


def moment(at: float | None) -> str | None:
    if at is None:
        return None
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")


def _game(game: Game, chat_id: int | None) -> Json:
    options = opening.option_words(game)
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
        "tournament": game.tournament_id,
    }


def _is_small(game: Game) -> bool:
    """Such games are read a page at a time. Of a running one, the size is not known."""
    return game.seat_count is not None and game.seat_count <= CROWD


def _by_game(session: Session, rows: Select[Any], ids: list[int]) -> dict[int, list[Any]]:
    found: dict[int, list[Any]] = defaultdict(list)
    for row in session.execute(rows.where(rows.selected_columns.game_id.in_(ids))):
        found[row.game_id].append(row)
    return found


def _whole(seats: list[Any], rounds: list[Any], claims: list[Any]) -> Json:
    made: dict[int, list[Json]] = defaultdict(list)
    for claim in claims:
        made[claim.round].append(_claim(claim))
    return {
        "players": [_player(results.seat_place(seat), seat, seat.team) for seat in seats],
        "rounds": [_round(round) | {"claims": made[round.number]} for round in rounds],
    }


def _in_pieces(session: Session, game: Game, facts: Json, rounds: Sequence[Any]) -> Iterator[str]:
    """The text that `_whole` would give, without ever holding all the claims."""
    yield _opened(facts, "players")
    yield from _items(_players(session, game))
    yield '], "rounds": ['
    for index, round in enumerate(rounds):
        yield (", " if index else "") + _opened(_round(round), "claims")
        claims = _CLAIMS.where(LoggedClaim.game_id == game.id, LoggedClaim.round == round.number)
        yield from _items(map(_claim, session.execute(claims)))
        yield "]}"
    yield "]}"


def _opened(fields: Json, last: str) -> str:
    """An object, up to where the items of its last field begin."""
    return _ENCODE(fields | {last: []}).removesuffix("]}")


def _items(values: Iterable[Json]) -> Iterator[str]:
    rest, separator = iter(values), ""
    while some := list(islice(rest, _ROWS_AT_ONCE)):
        yield separator + _ENCODE(some)[1:-1]
        separator = ", "


def _players(session: Session, game: Game) -> Iterator[Json]:
    if game.ended_at is not None:
        for seat in session.execute(_SEATS.where(Seat.game_id == game.id)):
            yield _player(results.seat_place(seat), seat, seat.team)
        return
    standing, sides = _so_far(session, game)
    for start in range(0, len(standing), _ROWS_AT_ONCE):
        some = standing[start : start + _ROWS_AT_ONCE]
        named = select(Player.__table__).where(Player.id.in_([placed.player for placed in some]))
        players = {player.id: player for player in session.execute(named)}
        yield from (
            _player(placed, players[placed.player], sides.get(placed.player)) for placed in some
        )


def _so_far(session: Session, game: Game) -> tuple[list[Placed], dict[int, Team | None]]:
    if game.kind.is_contest:
        return results.contest_standing(session, game), {}
    play = session.scalar(select(Run.play).filter_by(game_id=game.id))
    if play is None:
        return [], {}
    return results.standing(play), {player: tally.team for player, tally in play.tallies.items()}


def _player(placed: Placed, player: Any, team: Team | None) -> Json:
    return {
        "id": placed.player,
        "name": computer_name(translator(), player.computer) if player.computer else player.name,
        "computer": player.computer is not None,
        "cards": placed.cards,
        "score": placed.score,
        "place": placed.place,
        "total_ms": placed.total_ms,
        **({"team": team} if team else {}),
    }


def _round(round: Any) -> Json:
    return {
        "number": round.number,
        "flip": round.flip,
        "table": [card and card.code for card in round.cards],
        "right": [card.code for card in right_cards(round.cards, round.flip)],
    }


def _claim(claim: Any) -> Json:
    return {
        "player": claim.player_id,
        "card": claim.card.code,
        "verdict": claim.verdict,
        "points": claim.points,
        "at": moment(claim.at),
        "response_ms": claim.response_ms,
    }
