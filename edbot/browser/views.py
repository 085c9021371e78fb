"""A run, as the messages that each viewer may be sent."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import ceil
from typing import Literal

from sqlalchemy import select

from edbot.browser import protocol as wire
from edbot.browser import table
from edbot.browser.table import Entrance, Visitor
from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules import presets
from edbot.rules.cards import Table
from edbot.rules.options import Options, Scoring
from edbot.rules.places import Placed
from edbot.rules.state import Round, Ruling, Team, Verdict
from edbot.service import names, tournaments
from edbot.service.play import lobbies, results, snapshots, tables
from edbot.service.standings import tournament_tables
from edbot.store.models.games import Game, Kind, Phase, Run, Seat, Sprint, Status
from edbot.writer.transaction import PLAYER, RUN, Tx


def cue(tx: Tx, run: Run) -> object:
    """It changes when everyone must get a new view: never with each answer or arrival."""
    play, game = run.play, run.game
    if play is None:
        games = tournaments.of(tx, game).games if game.tournament_id else None
        here = tables.here(tx, run.venue_id) if game.options.app else []
        listed = here[: wire.LISTED], len(here)
        return run.id, run.phase, run.deals_at, _options(tx, run), games, game.host_id, listed
    round = play.round
    taken = len(round.takers) if game.options.scoring is Scoring.RACE else 0
    return run.id, run.phase, play.stage, round.number, round.shown_at, taken, game.host_id


def progress(run: Run) -> wire.Progress | None:
    if run.play is None or run.phase is not Phase.PLAYING:
        return None
    round = run.play.round
    answered = round.claimants.union(touch.player for touch in round.held)
    expected = run.play.tallies if round.awaited is None else round.awaited
    return wire.Progress(run.id, round.number, len(answered), len(answered.union(expected)))


class Scene:
    """A run as all see it, from which each viewer's own part is found in constant time."""

    def __init__(self, tx: Tx, run: Run, entrance: Entrance) -> None:
        self._tx, self._run = tx, run
        self._who = partial(who, tx, chat_id=run.game.chat_id)
        self._places: dict[int, Placed] = {}
        self._teams: dict[int, Team | None] = {}
        self._results: dict[int, wire.Result] = {}
        self._tournament_places: dict[int, int] = {}
        self._claims: dict[int, dict[str, Verdict]] = defaultdict(dict)
        game, play = run.game, run.play
        snapshot = snapshots.of(tx, run)
        standing, team_scores = snapshot.standing, snapshot.team_scores
        if play:
            self._teams = {player: tally.team for player, tally in play.tallies.items()}
            for player, card, verdict in play.round.claims:
                self._claims[player][card.code] = verdict
        ended = _ended_game(tx, run)
        if ended:
            standing = self._read_results(ended, entrance)
        self._places = {placed.player: placed for placed in standing}
        options = _options(tx, run)
        last = play.last_ended if play else None
        self.table = wire.Table(
            run=run.id,
            phase=_phase(run, is_over=ended is not None),
            options=options.words(),
            preset=presets.nearest(options),
            is_sprint=run.player_id is not None,
            rounds=options.rounds,
            cards_left=snapshot.cards_left,
            round=self._round(snapshot.round),
            last=self._ended(last) if last else None,
            dealer=self._who(snapshot.dealer) if snapshot.dealer else None,
            rows=[self._row(placed) for placed in standing[: wire.LISTED]],
            players=len(standing),
            teams=_rounded(team_scores or {}),
            tournament=self._tournament() if game.tournament_id else None,
            deals_at=run.deals_at and run.deals_at * 1000,
        )

    def you(self, visitor: Visitor) -> wire.You | None:
        player, play = visitor.player_id, self._run.play
        if player is None:
            return None
        placed, is_open = self._places.get(player), self.table.round is not None
        frozen_until = play.round.frozen_until.get(player) if play and is_open else None
        return wire.You(
            self._who(player),
            place=(placed.place or None) if placed else None,
            score=placed.score if placed else 0,
            cards=placed.cards if placed else 0,
            team=self._teams.get(player),
            claims=self._claims.get(player, {}) if is_open else {},
            frozen_until_at=frozen_until and frozen_until * 1000,
            waits=is_open and table.sits_out(self._run, visitor),
            result=self._results.get(player),
            tournament_place=self._tournament_places.get(player),
        )

    def _read_results(self, game: Game, entrance: Entrance) -> tuple[Placed, ...]:
        session = self._tx.session
        session.connection_for(Seat)  # the results are read from them
        seats = results.final_seats(session, game.id)
        standing = tuple(map(results.seat_place, seats))
        if game.kind.is_personal and (sprint := session.get(Sprint, game.id)):
            self._results[sprint.player_id] = wire.Result(sprint.total_ms, sprint.misses)
            place = entrance.sprint_place(self._tx, self._run.venue_id or 0, sprint)
            return tuple(placed._replace(place=place or 0) for placed in standing)
        self._teams = {seat.player_id: seat.team for seat in seats}
        self._results = dict.fromkeys(self._teams, wire.Result(None, 0))
        for player, form in results.forms(session, game).items():
            self._results[player] = wire.Result(form.mean_ms, form.tried - form.right)
        return standing

    def _round(self, seen: snapshots.RoundInView | None) -> wire.Round | None:
        play, options = self._run.play, self._run.game.options
        if not (play and seen and seen.flip and play.round.shown_at is not None):
            return None
        return wire.Round(
            seen.number,
            play.round.shown_at * 1000,
            seen.flip,
            _codes(play.round.table),
            self._taken(play.round) if options.scoring is Scoring.RACE else [],
            play.pace.longest if options.crowd else None,
        )

    def _ended(self, round: Round) -> wire.Ended:
        right = [card.code for card in round.right]
        return wire.Ended(round.number, round.flip, _codes(round.table), right, self._taken(round))

    def _taken(self, round: Round) -> list[wire.Taken]:
        return [wire.Taken(card.code, self._who(by)) for card, by in round.takers.items()]

    def _row(self, placed: Placed) -> wire.Row:
        team = self._teams.get(placed.player)
        named = self._who(placed.player)
        return wire.Row(placed.place, named, placed.score, placed.cards, team)

    def _tournament(self) -> wire.Tournament:
        tx, run = self._tx, self._run
        tournament, number = tournaments.of(tx, run.game), run.game.tournament_game or 1
        if run.play or not (run.is_podium or run.game.follows_a_game):
            return wire.Tournament(tournament.games, number)
        table = tournament_tables.table(tx.session, tournament)
        self._tournament_places = {row.player: row.place for row in table.rows}
        rows = [
            wire.Row(place, self._who(player), points, team=table.teams.get(player))
            for place, player, points in table.rows[: wire.LISTED]
        ]
        teams = _rounded(table.team_points)
        return wire.Tournament(tournament.games, number, rows, teams, is_over=run.is_podium)


def views(
    tx: Tx, run: Run, entrance: Entrance, room: wire.Room | None, visitors: Sequence[Visitor]
) -> list[wire.View]:
    """One for each of the visitors, who are all at the run's venue."""
    tx.fetch(PLAYER, filter(None, (visitor.player_id for visitor in visitors)))
    shared = Scene(tx, run, entrance)
    app, no_sprints = entrance.app(tx, run), shared.table.round or run.game.kind is Kind.LIVE
    sprints = {} if no_sprints else table.sprints_at(tx, run.venue_id or 0)
    drawn = []
    for visitor in visitors:
        own = sprints.get(visitor.player_id)
        scene = Scene(tx, own, entrance) if own else shared
        drawn.append(
            wire.View(scene.table, scene.you(visitor), room, table.has_say(visitor, run), app)
        )
    return drawn


def who(tx: Tx, player_id: int, chat_id: int | None = None) -> wire.Who:
    """As that group knows them."""
    player = tx.get(PLAYER, player_id)
    name = names.name_in(player, chat_id)
    shown = "" if name is None else names.from_first_visible(name) or f"№{player_id}"
    return wire.Who(player_id, shown, player.computer)


def judged(tx: Tx, t: Translator, touch: wire.Touch, player_id: int, ruling: Ruling) -> wire.Judged:
    round, verdict = ruling.round, ruling.verdict
    frozen_for = max(0.0, round.frozen_until.get(player_id, 0.0) - tx.now) if round else 0.0
    text = _verdict(tx, t, touch, player_id, ruling, ceil(frozen_for - 1e-6))
    facts = (touch.run, touch.round, touch.card, verdict, text, ruling.points)
    return wire.Judged(*facts, frozen_ms=int(frozen_for * 1000))


def _verdict(
    tx: Tx, t: Translator, touch: wire.Touch, player_id: int, ruling: Ruling, frozen_for: int
) -> str:
    round, card = ruling.round, ruling.card.label
    match ruling.verdict:
        case Verdict.RIGHT | Verdict.SHARED if round and round.awaited is not None:
            return f"+{ruling.points}"
        case Verdict.RIGHT:
            return t("{card} is yours! +{points}", card=card, points=ruling.points)
        case Verdict.WRONG if round:
            lost = [t("You lose a point.")] if ruling.points else []
            return " ".join([phrases.miss(t, ruling.card, round.flip), *lost])
        case Verdict.FROZEN:
            return t("You are frozen for {seconds} s more.", seconds=max(frozen_for, 1))
        case Verdict.VOID if tx.get(RUN, touch.run).phase is Phase.PAUSED:
            return t("⏱ The game is paused.")
        case Verdict.VOID:
            return t("The cards had just changed, so that tap did not count.")
        case Verdict.NOT_ON_TABLE:
            return t("{card} is not on the table.", card=card)
        case Verdict.REPEATED if round:
            first = next(claim.card for claim in round.claims if claim.player == player_id)
            return t("One answer a round, and yours was {card}.", card=first.label)
    taker = round.takers.get(ruling.card) if round and round.awaited is None else None
    if taker is None:
        return t("Too late: round {number} is over.", number=touch.round)
    name = names.mention(taker)
    named = partial(names.fill, tx, t, chat_id=tx.get(RUN, touch.run).game.chat_id)
    if ruling.verdict is Verdict.SHARED:
        return named(t("Right, +1. {name} was first to {card}.", name=name, card=card))
    return named(t("Too late: {name} was first to {card}.", name=name, card=card))


def _phase(run: Run, *, is_over: bool) -> Literal["lobby", "playing", "paused", "break", "over"]:
    if run.phase is Phase.WAITING:
        return "break" if run.game.follows_a_game else "lobby"
    if run.phase is Phase.OVER:
        return "over" if is_over else "lobby"
    return "paused" if run.phase is Phase.PAUSED else "playing"


def _ended_game(tx: Tx, run: Run) -> Game | None:
    """The one whose result is on show."""
    game = run.game
    if run.phase is Phase.WAITING and game.follows_a_game:
        earlier = select(Game).where(Game.tournament_id == game.tournament_id, Game.id < game.id)
        return tx.session.scalar(earlier.order_by(Game.id.desc()).limit(1))
    return game if run.phase is Phase.OVER and game.status is not Status.CANCELLED else None


def _options(tx: Tx, run: Run) -> Options:
    game = run.game
    if run.phase is not Phase.WAITING:
        return game.options
    return lobbies.foreseen(game, len(tables.here(tx, run.venue_id)))


def _codes(slots: Table) -> list[str | None]:
    return [card.code if card else None for card in slots]


def _rounded(scores: Mapping[Team, Fraction]) -> dict[Team, float]:
    return {team: round(float(score), 1) for team, score in scores.items()}
