"""What all games share: being created, seats, the log, and seals made from its seed."""

import hashlib
import hmac
import secrets
from bisect import insort
from collections.abc import Sequence, Sized
from dataclasses import replace

from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.orm.attributes import set_committed_value

from edbot.errors import Refusal
from edbot.rules.cards import Card
from edbot.rules.deals import Deal
from edbot.rules.options import Options
from edbot.rules.state import Play, Ruling, Verdict
from edbot.service import directory, measures
from edbot.service.play import tables
from edbot.store.models.games import DealtRound, Game, Kind, LoggedClaim, Phase, Run, Seat, Status
from edbot.writer.transaction import RUN, Fact, Tx

MAX_PLAYERS = 500

# Seats come and go at once, so that reading them need not flush the rest of the batch.
_SEAT = insert(Seat)
_SEATED = select(Seat.joined_at, Seat.player_id).where(Seat.game_id == bindparam("game"))
_IN_LOBBY: Fact[list[tuple[float, int]]] = Fact(
    lambda connection, game: sorted(map(tuple, connection.execute(_SEATED, {"game": game})))
)
"""Every tap on a lobby asks who is in, and so does every drawing of it."""


def create(tx: Tx, game: Game, phase: Phase, venue_id: int | None) -> Run:
    """Store a new game, and return its shared run."""
    game.seed, game.created_at = secrets.token_hex(16), tx.now
    set_options(tx, game, game.options)
    nobody: list[tuple[float, int]] = []
    tx.learn(_IN_LOBBY, nobody, tx.insert(game).id)
    return add_run(tx, game, Run(phase=phase, venue_id=venue_id))


def set_options(tx: Tx, game: Game, options: Options) -> None:
    """A choice of the app falls back to the chat wherever there is none."""
    if options.app and not (game.kind in (Kind.LIVE, Kind.SOLO) and tables.app_is_on(tx)):
        options = replace(options, app=False)
    game.options, game.on_devices = options, options.app or game.kind.traits.on_devices


def add_run(tx: Tx, game: Game, run: Run) -> Run:
    run.game_id, run.active_at = game.id, tx.now
    tx.remember(RUN, tx.insert(run))
    set_committed_value(run, "game", game)
    return run


def play_of(run: Run) -> Play:
    if run.play is None:
        raise LookupError(f"Run {run.id} has not been dealt")
    return run.play


def seated(tx: Tx, game: Game) -> list[int]:
    """The players, in order of joining."""
    if game.status is Status.LOBBY:
        return [player_id for _, player_id in tx.know(_IN_LOBBY, game.id)]
    tx.forget(_IN_LOBBY, game.id)
    return [player_id for _, player_id in _IN_LOBBY.read(tx.session.connection(), game.id)]


def find_seat(tx: Tx, game: Game, player_id: int | None) -> Seat | None:
    with tx.session.no_autoflush:
        return None if player_id is None else tx.session.get(Seat, (game.id, player_id))


def most_people(options: Options) -> int:
    """The computer has one of the seats."""
    return MAX_PLAYERS - bool(options.cpu)


def check_room(tx: Tx, game: Game, others: Sized | None = None) -> None:
    """A lobby keeps the computer's seat."""
    if not game.kind.traits.limits_players:
        return
    kept = game.options.cpu is not None and game.computer_id is None
    if len(seated(tx, game) if others is None else others) + kept >= MAX_PLAYERS:
        raise Refusal("This game is full: it has its {limit} players.", limit=MAX_PLAYERS)


def seat(tx: Tx, game: Game, player_id: int, others: Sized | None = None) -> None:
    """Seat someone who has no seat yet. Pass the `others` if they have just been read."""
    measures.admit(tx, game, player_id)
    check_room(tx, game, others)
    if game.chat_id is not None:
        directory.note_member(tx, game.chat_id, player_id)
    taken = {"game_id": game.id, "player_id": player_id, "joined_at": tx.now}
    seats = tx.know(_IN_LOBBY, game.id) if game.status is Status.LOBBY else []
    tx.session.connection().execute(_SEAT, taken)
    insort(seats, (tx.now, player_id))


def seat_again(tx: Tx, game: Game, players: Sequence[int]) -> None:
    """Fill a new game with players of the group's last one."""
    seats = [{"game_id": game.id, "player_id": who, "joined_at": tx.now} for who in players]
    tx.session.connection().execute(_SEAT, seats)
    tx.forget(_IN_LOBBY, game.id)


def unseat(tx: Tx, seat: Seat) -> None:
    tx.forget(_IN_LOBBY, seat.game_id)
    tx.delete(seat)


def log_deal(tx: Tx, game: Game, number: int, deal: Deal) -> None:
    tx.session.append(DealtRound, game_id=game.id, number=number, flip=deal.flip, cards=deal.table)


def log_late(tx: Tx, game: Game, player_id: int, card: Card, number: int) -> None:
    """A claim on a round that the run no longer keeps. A player's first in it is taking part."""
    tx.session.flush()
    in_round = {"game_id": game.id, "round": number}
    counts = select(func.count(), func.count().filter(LoggedClaim.player_id == player_id))
    claims, theirs = tx.session.execute(counts.select_from(LoggedClaim).filter_by(**in_round)).one()
    dealt = None if theirs else tx.session.get(DealtRound, (game.id, number))
    if dealt and card in dealt.cards:
        late = {"verdict": Verdict.LATE, "points": 0, "at": tx.now, "response_ms": None}
        tx.session.append(
            LoggedClaim, **in_round, player_id=player_id, card=card, position=claims + 1, **late
        )


def log_claim(tx: Tx, game: Game, player_id: int, ruling: Ruling, made_at: float | None) -> None:
    """`made_at` is None where that says nothing of how quick the player was."""
    if not (ruling.logged and ruling.round):
        return
    if ruling.displaced:
        tx.session.flush()
        theirs = {"game_id": game.id, "player_id": ruling.displaced, "round": ruling.round.number}
        tx.session.execute(update(LoggedClaim).filter_by(**theirs).values(verdict=Verdict.SHARED))
    seconds = None if made_at is None else ruling.round.response_time(made_at, tx.up_since)
    tx.session.append(
        LoggedClaim,
        game_id=game.id,
        player_id=player_id,
        round=ruling.round.number,
        card=ruling.card,
        position=len(ruling.round.claims),
        verdict=ruling.verdict,
        points=ruling.points,
        at=tx.now,
        response_ms=None if seconds is None else round(seconds * 1000),
    )


def round_seal(run: Run, number: int) -> str:
    """Cannot be guessed, so a button that carries it proves that its round was shown."""
    return _seal(run.game, f"round:{run.id}:{number}")


def invitation_seal(game: Game, player_id: int) -> str:
    """Makes a link to a challenge work for one person."""
    return _seal(game, f"invitation:{player_id}")


def link_seal(game: Game) -> str:
    """Makes a link to a duel work for whoever is given it."""
    return _seal(game, "link")


def account_seal(game: Game, account: str) -> str:
    """Stands for an account within one game, without holding its id."""
    return _seal(game, f"account:{account}")


def seal_matches(offered: str, seal: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), seal.encode())


def _seal(game: Game, subject: str) -> str:
    return hashlib.blake2s(subject.encode(), digest_size=8, key=game.seed.encode()).hexdigest()
