"""What one viewer may see of a run, as plain data. It holds no seed, deck or unjudged answer."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from edbot.rules import computer, teams
from edbot.rules.cards import Table, face_up
from edbot.rules.flips import Flip
from edbot.rules.options import Options
from edbot.rules.places import Placed
from edbot.rules.state import Claim, Play, Stage, Team
from edbot.service.play import games, live, results
from edbot.service.play.games import round_seal
from edbot.store.models.games import Kind, Phase, Run
from edbot.writer.transaction import Tx


class RoundInView(NamedTuple):
    number: int
    stage: Stage
    flip: Flip | None
    """None, and the slots are empty, while nobody may claim."""
    table: Table
    seal: str
    """A claim that carries it proves that this round was shown."""
    claims: tuple[Claim, ...]
    """In a crowd only the viewer's own, until the round has closed."""
    answered: int
    """How many players have claimed in it."""


class Snapshot(NamedTuple):
    run_id: int
    version: int
    kind: Kind
    phase: Phase
    options: Options
    host: int | None
    tournament_game: int | None
    deals_at: float | None
    """When a tournament's break ends."""
    players: list[int]
    """In order of joining."""
    round: RoundInView | None = None
    """None before the deal, as are the rest."""
    last_claims: tuple[Claim, ...] | None = None
    """Of the latest round that has ended."""
    standing: tuple[Placed, ...] = ()
    team_scores: Mapping[Team, Fraction] | None = None
    cards_left: int = 0
    dealer: int | None = None
    computer_waits: bool = False


def of(tx: Tx, run: Run, viewer: int | None = None) -> Snapshot:
    """With no viewer, it is what everyone at the venue may see."""
    game, play = run.game, run.play
    options, rival = game.options, game.computer_id
    players = list(play.tallies) if play else games.seated(tx, game)
    facts = (game.kind, run.phase, options, game.host_id, game.tournament_game, run.deals_at)
    if play is None:
        return Snapshot(run.id, run.version, *facts, players)
    return Snapshot(
        run.id,
        run.version,
        *facts,
        players,
        round=_round(run, play, viewer),
        last_claims=play.last_ended.claims if play.last_ended else None,
        standing=tuple(results.standing(play)),
        team_scores=teams.scores(play) if options.teams else None,
        cards_left=len(play.deck) + len(face_up(play.on_show)),
        dealer=live.dealer(run) if play.stage is Stage.DEALING else None,
        computer_waits=rival is not None and computer.waits(options, play, rival),
    )


def _round(run: Run, play: Play, viewer: int | None) -> RoundInView:
    round, claims = play.round, play.round.claims
    if run.game.options.crowd and play.stage is Stage.CLAIMING:
        claims = tuple(claim for claim in claims if claim.player == viewer)
    is_open = run.phase is Phase.PLAYING and play.stage is Stage.CLAIMING
    flip, table = (round.flip, play.on_show) if is_open else (None, (None,) * len(round.table))
    seal = round_seal(run, round.number)
    return RoundInView(round.number, play.stage, flip, table, seal, claims, len(round.claimants))
