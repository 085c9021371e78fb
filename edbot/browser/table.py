"""What a visitor can do at a table, by whichever entrance they came."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from edbot.browser import protocol as wire
from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.rules import presets
from edbot.rules.cards import BY_CODE
from edbot.rules.options import BadOption, Options, Scoring, with_words
from edbot.rules.pace import Stopwatch
from edbot.rules.places import MAX_GAMES
from edbot.rules.state import Ruling, Stage, Verdict
from edbot.service import duels, tournaments
from edbot.service.directory import Asker
from edbot.service.play import claims, control, games, live, lobbies, runs
from edbot.service.play.contests import attempts
from edbot.store.models.games import Game, Kind, LoggedClaim, Phase, Run, Sprint, Venue
from edbot.writer.transaction import CHAT, RUN, VENUE, Change, Tx

HOST_ONLY = translatable("Only the host can do that.")
JOIN_FIRST = translatable("Tap Join first.")

_AT_VENUE = select(Run.id).join(Game).where(Run.venue_id == bindparam("venue"))
_LATEST = (
    _AT_VENUE.where(Game.kind.in_([kind for kind in Kind if not kind.is_contest]))
    .order_by(Run.id.desc())
    .limit(1)
)
_SPRINTS = _AT_VENUE.where(Run.player_id.is_not(None), Game.on_devices)
_LOGGED = select(LoggedClaim.verdict, LoggedClaim.points).filter_by(
    **{name: bindparam(name) for name in ("game_id", "player_id", "round", "card")}
)


class Visitor(NamedTuple):
    """Whom a socket speaks for, and the venue that it watches."""

    venue_id: int
    player_id: int | None = None
    is_host: bool = False
    since: float = 0.0
    """When they joined. They sit out a round that was shown before."""
    language: str = ""

    @property
    def asker(self) -> Asker:
        return Asker(self.player_id, lambda: self.is_host)


class Answer(NamedTuple):
    """What a request comes to."""

    replies: Sequence[wire.Message] = ()
    visitor: Visitor | None = None
    """Who the socket is from now on."""
    token: str = ""


class Surroundings(NamedTuple):
    room: wire.Room | None = None
    revision: int = 0
    """When it changes, every view is drawn again, and every visitor is checked."""


class Entrance(ABC):
    """A way of signing in, with whatever stands around its tables. It runs in the writer."""

    has_onlookers = True
    """If not, whoever is turned out loses their socket."""

    @abstractmethod
    def admit(self, tx: Tx, hello: wire.Hello) -> Visitor:
        """Or raises a `Refusal`, which is final."""

    def handle(self, tx: Tx, t: Translator, visitor: Visitor, request: wire.RoomRequest) -> Answer:
        raise Refusal(HOST_ONLY)

    def require_open(self, tx: Tx, visitor: Visitor) -> None:  # noqa: B027
        """Before any request that could start a game."""

    def surroundings(self, tx: Tx, venue_id: int) -> Surroundings:
        return Surroundings()

    def turned_out(self, tx: Tx, venue_id: int, players: set[int]) -> dict[int, Refusal]:
        """Those of them who may no longer play there, and why."""
        return {}

    def app(self, tx: Tx, run: Run) -> wire.App | None:
        return None

    def door(self, tx: Tx, venue_id: int) -> tuple[wire.Desk, list[wire.Guest]] | None:
        """What only a host sees."""
        return None

    def sprint_place(self, tx: Tx, venue_id: int, sprint: Sprint) -> int | None:
        return None


def latest(tx: Tx, venue_id: int) -> Run | None:
    """What the venue's table shows: a lobby, a game, its result or a podium."""
    run_id = tx.session.connection_for(Run, Game).scalar(_LATEST, {"venue": venue_id})
    return tx.find(RUN, run_id) if run_id else None


def on_show(tx: Tx, venue_id: int, before: Run | None = None) -> Run:
    """The `latest`, unless it is played elsewhere. While the one `before` is open, it is that."""
    is_open = before and before.active_at is not None and before.venue_id == venue_id
    run = before if is_open else latest(tx, venue_id)
    if not (run and run.game.on_devices):
        raise Refusal("No game is on at this table. Go back to the chat.")
    return run


def has_say(visitor: Visitor, run: Run) -> bool:
    """As in a chat, anyone in the app may open the next game."""
    return visitor.asker.runs(run.game) or (run.game.options.app and run.phase is Phase.OVER)


def sprints_at(tx: Tx, venue_id: int) -> dict[int | None, Run]:
    """By player. A sprint has a venue only for as long as it is on their screen."""
    ids = tx.session.connection_for(Run, Game).scalars(_SPRINTS, {"venue": venue_id}).all()
    return {run.player_id: run for run in tx.get_all(RUN, ids)}


def touch(tx: Tx, visitor: Visitor, touch: wire.Touch, allowance: float) -> Ruling:
    """One that is sent again gets the ruling that it got the first time."""
    player_id, run, card = _player(visitor), tx.find(RUN, touch.run), BY_CODE[touch.card]
    is_theirs = run and run.venue_id == visitor.venue_id and run.player_id in (None, player_id)
    if not (run and is_theirs and run.game.on_devices and run.play):
        return Ruling(Verdict.LATE, card, None)
    if sits_out(run, visitor) or touch.round > run.play.round.number:
        return Ruling(Verdict.LATE, card, None)
    if run.phase is Phase.PAUSED:
        ruling = Ruling(Verdict.VOID, card, None)
    else:
        stopwatch = Stopwatch(touch.ms / 1000, allowance)
        tapped = claims.Tapped(card, touch.round, tx.now, stopwatch)
        ruling = claims.claim(tx, run, player_id, tapped)
    if ruling.logged or ruling.verdict is Verdict.HELD:
        return ruling
    return _logged(tx, run, player_id, touch) or ruling


def outcome(tx: Tx, player_id: int, touch: wire.Touch) -> Ruling | None:
    """Of a touch that was held. None while it still is."""
    run, card = tx.get(RUN, touch.run), BY_CODE[touch.card]
    met = games.play_of(run).recall(touch.round)
    if met and met.holds(player_id, card):
        return None
    for claim in met.claims if met else ():
        if (claim.player, claim.card) == (player_id, card):
            return Ruling(claim.verdict, card, met, live.rules_of(run).points(claim.verdict))
    return _logged(tx, run, player_id, touch) or Ruling(Verdict.LATE, card, met)


def sits_out(run: Run, visitor: Visitor) -> bool:
    play = games.play_of(run)
    is_new = visitor.player_id not in play.tallies and play.stage is Stage.CLAIMING
    return is_new and visitor.since > (play.round.shown_at or visitor.since)


def carry_out(tx: Tx, visitor: Visitor, request: wire.TableRequest) -> None:
    venue, asker = tx.get(VENUE, visitor.venue_id), visitor.asker
    run, shown = runs.current_game(tx, venue), on_show(tx, venue.id)
    match request:
        case wire.Sprint() if venue.kind is Kind.LIVE:
            raise Refusal("A sprint is played alone. Open the app from my private chat.")
        case wire.Sprint():
            _sprint(tx, venue, run, _player(visitor))
        case wire.Back():
            if own := sprints_at(tx, venue.id).get(visitor.player_id):
                own.venue_id = None
        case wire.Deal() if run and run.play and run.play.stage is Stage.DEALING:
            dealer = live.dealer(run) if visitor.is_host else _player(visitor)
            live.deal_next(tx, run, dealer or 0, run.play.round.number + 1)
        case _ if not has_say(visitor, shown):
            raise Refusal(HOST_ONLY)
        case wire.Choose():
            _choose(tx, venue, run or open_lobby(tx, venue, asker), asker, request)
        case wire.Deal() if not (run or asker.runs(shown.game)):  # the others may not be ready
            open_lobby(tx, venue, asker)
        case wire.Deal() if not (run and run.play):  # a second tap finds it dealt
            _deal(tx, venue, run or open_lobby(tx, venue, asker))
        case wire.Pause() if run and not control.is_paused(run):
            control.pause(tx, run, asker)
        case wire.Resume() if run and control.is_paused(run):
            control.resume(tx, run, asker)
        case wire.Stop() if run and run.is_under_way:
            control.stop(tx, run, asker)


def open_lobby(tx: Tx, venue: Venue, asker: Asker) -> Run:
    """On the terms of the game before, if there was one."""
    before = latest(tx, venue.id)
    if before is None:
        usual = lobbies.usual_options(tx.get(CHAT, venue.chat_id))
        return lobbies.open_game(tx, venue, asker.player_id, usual)
    game = before.game
    is_chosen = game.scoring_by is not None and not lobbies.has_switched(game)
    options = lobbies.unswitched(game)
    run = lobbies.open_game(tx, venue, asker.player_id, options, names_scoring=is_chosen)
    if game.tournament_id:
        tournaments.ask_for(tx, venue, asker, tournaments.terms_of(tx, game))
    return run


def _player(visitor: Visitor) -> int:
    if visitor.player_id is None:
        raise Refusal(JOIN_FIRST)
    return visitor.player_id


def _logged(tx: Tx, run: Run, player_id: int, touch: wire.Touch) -> Ruling | None:
    card = BY_CODE[touch.card]
    key = {"game_id": run.game_id, "player_id": player_id, "round": touch.round, "card": card}
    row = tx.session.connection_for(LoggedClaim).execute(_LOGGED, key).all()
    met = games.play_of(run).recall(touch.round)
    return next((Ruling(verdict, card, met, points) for verdict, points in row), None)


def _choose(tx: Tx, venue: Venue, run: Run, asker: Asker, choice: wire.Choose) -> None:
    game = run.game
    if choice.word is not None:
        lobbies.set_options(tx, run, asker, _chosen(game.options, choice.word), [choice.word])
    if choice.games == 1:
        tournaments.make_single(tx, run, asker)
    elif choice.games is not None:
        if game.chat_id is None:
            raise Refusal("/{command} works in groups.", command="tournament")
        if not 1 <= choice.games <= MAX_GAMES:
            raise Refusal("A tournament has from 1 to {most} games.", most=MAX_GAMES)
        # It never switches by itself, and so starts with the scoring that suits any number.
        options = game.options
        if lobbies.foreseen(game, lobbies.BIG_GROUP).crowd:
            options = with_words(options, [Scoring.CROWD])
        tournaments.ask_for(
            tx, venue, asker, tournaments.Terms(choice.games, options), Change.USUAL
        )


def _chosen(options: Options, word: str) -> Options:
    try:
        if (chosen := presets.chosen(options, word)).app == options.app:
            return chosen
    except BadOption:
        pass
    raise Refusal("That option cannot be chosen here: {word}", word=word)


def _deal(tx: Tx, venue: Venue, run: Run) -> None:
    """To all who have the table open."""
    if not lobbies.seat_those_here(tx, run):
        raise Refusal("Nobody has joined yet.")
    for sprint in sprints_at(tx, venue.id).values():
        sprint.venue_id = None
    lobbies.start(tx, run)


def _sprint(tx: Tx, venue: Venue, current: Run | None, player_id: int) -> None:
    if current and current.is_under_way:
        raise lobbies.already_on(current)
    if own := sprints_at(tx, venue.id).get(player_id):
        if own.phase is not Phase.OVER:
            return
        own.venue_id = None
    game = duels.new_game(tx, Kind.SPRINT, player_id)
    game.on_devices = True
    run = attempts.enter(tx, game, player_id)
    run.venue_id = venue.id
    attempts.begin(tx, run)
