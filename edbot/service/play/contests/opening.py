"""Opening a contest, and a challenge's invitations and early close."""

import secrets

from edbot.errors import Refusal
from edbot.rules.deals import fresh_deals
from edbot.rules.options import Options
from edbot.service import measures
from edbot.service.directory import Asker
from edbot.service.play import deadlines, games, runs
from edbot.service.play.contests import attempts, closing
from edbot.store.models.games import Game, Kind, Phase, Run, Status, Venue
from edbot.writer.transaction import PLAYER, VENUE, Tx

DEFAULT_ROUNDS = 10
MAX_OPEN_CHALLENGES = 10

# No letter or digit that passes for another. Eight of them make 36 bits.
_CODE_ALPHABET = "ACDEFHJKMNPRTUVWXY34679"
CODE_LENGTH = 8


def new_code() -> str:
    """Easy to type on a phone, and hard to guess."""
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(CODE_LENGTH))


def option_words(game: Game) -> list[str]:
    """In a contest, only those that mean something there."""
    return game.options.words(("size", "jokers", "rounds") if game.kind.is_contest else None)


def open_challenges(tx: Tx, venue: Venue) -> list[Run]:
    return [run for run in runs.open_at(tx, venue) if run.game.kind is Kind.CHALLENGE]


def open_challenge(
    tx: Tx, venue: Venue, host_id: int | None, options: Options, seconds: float, sms: bool
) -> Run:
    if host_id is not None:
        measures.require_unblocked(tx.get(PLAYER, host_id), venue.chat_id)
    if len(open_challenges(tx, venue)) >= MAX_OPEN_CHALLENGES:
        raise Refusal(
            "{limit} challenges are open here, which is the limit. Close one first.",
            limit=MAX_OPEN_CHALLENGES,
        )
    game = Game(
        kind=Kind.CHALLENGE,
        chat_id=venue.chat_id,
        host_id=host_id,
        options=options,
        closes_at=tx.now + seconds,
        join_code=new_code() if sms else None,
    )
    return open_contest(tx, game, venue.id)


def repeat_challenge(tx: Tx, closed: Run, host_id: int) -> None:
    """The same terms with a new deal. When everyone asks at once, there is one."""
    venue = tx.get(VENUE, closed.venue_id)
    if open_challenges(tx, venue):
        raise Refusal("A challenge is open here already.")
    game = closed.game
    seconds = (game.closes_at or tx.now) - game.created_at
    open_challenge(tx, venue, host_id, game.options, seconds, bool(game.join_code))


def open_contest(tx: Tx, game: Game, venue_id: int | None = None) -> Run:
    game.status, game.started_at = Status.RUNNING, tx.now
    run = games.create(tx, game, Phase.PLAYING, venue_id)
    deals = fresh_deals(game.options, game.seed, game.options.rounds or DEFAULT_ROUNDS)
    for number, deal in enumerate(deals, 1):
        games.log_deal(tx, game, number, deal)
    deadlines.schedule(tx, run)
    runs.changed(tx, run)
    return run


def invite(tx: Tx, game: Game, player_id: int) -> str:
    """The seal with which this player, and nobody else, can enter."""
    measures.admit(tx, game, player_id)
    attempts.require_open(game)
    if not games.find_seat(tx, game, player_id):
        games.check_room(tx, game)
    return games.invitation_seal(game, player_id)


def invited_to(tx: Tx, game_id: int, player_id: int, seal: str) -> Game:
    game = tx.session.get(Game, game_id)
    if not (game and games.seal_matches(seal, games.invitation_seal(game, player_id))):
        raise Refusal("That link is not yours. Tap Play in the group to get your own.")
    attempts.require_open(game)
    return game


def close_early(tx: Tx, run: Run, asker: Asker) -> None:
    require_say(run, asker)
    closing.shut(tx, run)


def require_say(run: Run, asker: Asker) -> None:
    attempts.require_open(run.game)
    if not asker.runs(run.game):
        raise Refusal("Only the host or an admin can close the challenge.")
