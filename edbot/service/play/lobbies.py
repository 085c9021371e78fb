"""A lobby: opening it or finding one open, joining, leaving, its options and the first deal."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import ceil

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules import presets
from edbot.rules.options import CHOICES, Claiming, Options, Scoring, with_words
from edbot.service import directory, notices
from edbot.service.directory import Asker
from edbot.service.play import deadlines, endings, games, live, runs, tables, teams
from edbot.store.models.games import Chooser, Game, Kind, Phase, Run, Seat, Status, Venue
from edbot.store.models.people import Chat
from edbot.writer.transaction import CHAT, Change, Tx

HOST_PRIORITY = 60
"""Seconds for which only the host or an admin may deal."""

CLOSED = translatable("This lobby has closed.")
GAME_IS_ON = translatable("A game is on already.")
TOURNAMENT_IS_ON = translatable("A tournament is on, and deals its games by itself.")


def join(tx: Tx, run: Run, player_id: int) -> None:
    _require_lobby(run)
    others = games.seated(tx, run.game)
    if player_id in others:
        raise Refusal("You are in already.")
    games.seat(tx, run.game, player_id, others)
    if not (run.game.follows_a_game or run.deals_at):
        run.game.host_id = run.game.host_id or player_id
    switch_if_big(tx, run.game)
    note_change(tx, run)


def leave(tx: Tx, run: Run, seat: Seat) -> None:
    games.unseat(tx, seat)
    others = games.seated(tx, run.game)
    if not others:
        endings.cancel(tx, run)
        return
    if run.game.host_id == seat.player_id:
        run.game.host_id = others[0]
    note_change(tx, run)


def set_options(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str] = ()
) -> None:
    """`words` are the choices that led to them."""
    require_say(tx, run, asker)
    require_playable(run.game.kind, options)
    game = run.game
    if options.cpu and len(games.seated(tx, game)) >= games.MAX_PLAYERS:
        raise Refusal("This game is full: it has its {limit} players.", limit=games.MAX_PLAYERS)
    before = game.options, has_switched(game)
    note_choice(game, options, names_scoring=presets.names_scoring(words))
    if game.options.app and run.venue_id:
        tx.changed.add((run.venue_id, 0))  # it may be leaving the app
    games.set_options(tx, game, options)
    switch_if_big(tx, game)
    if (game.options, has_switched(game)) != before:
        note_change(tx, run)


def deal(tx: Tx, run: Run, asker: Asker) -> None:
    _require_open_terms(run)
    players = games.seated(tx, run.game)
    wait = run.game.created_at + HOST_PRIORITY - tx.now
    anyone_deals = not run.game.kind.traits.has_host
    if not (anyone_deals or (wait <= 0 and asker.player_id in players) or asker.runs(run.game)):
        if asker.player_id not in players:
            raise Refusal("Join first: only those who play can deal.")
        raise Refusal("The host deals. In {seconds} s you can too.", seconds=ceil(wait))
    dealing_joins = not players or (anyone_deals and asker.player_id not in players)
    if dealing_joins and asker.player_id is not None:
        join(tx, run, asker.player_id)
    start(tx, run)


def start(tx: Tx, run: Run) -> None:
    game = run.game
    games.set_options(tx, game, game.options)
    if game.options.app:
        seat_those_here(tx, run)
    if game.options.cpu:
        computer = directory.computer_player(tx, game.options.cpu)
        game.computer_id = computer.id
        games.seat(tx, game, computer.id)
    play = live.rules_of(run).start(games.seated(tx, game))
    game.status, game.started_at = Status.RUNNING, tx.now
    run.phase, run.active_at, run.deals_at = Phase.PLAYING, tx.now, None
    live.move_to(tx, run, teams.draw(tx, game, play) if game.options.teams else play)


def seat_those_here(tx: Tx, run: Run) -> list[int]:
    """All who have the table open. Returns everyone who has a seat."""
    game = run.game
    players = games.seated(tx, game)
    newcomers = sorted(set(tables.here(tx, run.venue_id)).difference(players))
    for player_id in newcomers[: games.most_people(game.options) - len(players)]:
        with suppress(Refusal):  # they were blocked a moment ago
            games.seat(tx, game, player_id, players)
            players.append(player_id)
    switch_if_big(tx, game)
    return players


def require_playable(kind: Kind, options: Options) -> None:
    if options.app and kind is Kind.INLINE:
        raise Refusal("That option cannot be chosen here: {word}", word="app")
    if options.claiming is Claiming.DECLARE and not kind.traits.hears_typing:
        raise Refusal("I cannot see what is typed in this chat, so here you tap your card.")


def already_on(run: Run) -> Refusal:
    if run.game.tournament_id and run.is_under_way:
        return Refusal(TOURNAMENT_IS_ON)
    return Refusal(GAME_IS_ON)


def note_change(tx: Tx, run: Run) -> None:
    run.active_at = tx.now
    deadlines.schedule(tx, run)
    runs.changed(tx, run)


def _require_lobby(run: Run) -> None:
    if run.phase is Phase.OVER:
        raise Refusal(CLOSED)
    if run.game.status is not Status.LOBBY:
        raise Refusal("The game has begun. Claim a card, and you are in.")


def _require_open_terms(run: Run) -> None:
    _require_lobby(run)
    if run.game.follows_a_game:
        raise already_on(run)


def require_say(tx: Tx, run: Run, asker: Asker) -> None:
    _require_open_terms(run)
    if not run.game.kind.traits.has_host:
        if not games.find_seat(tx, run.game, asker.player_id):
            raise Refusal("Join first: only those who play can change the game.")
    elif not asker.runs(run.game):
        raise Refusal("Only the host or an admin can change the options.")


BIG_GROUP = 6


def switch_if_big(tx: Tx, game: Game) -> None:
    """Call when a lobby's players or options have changed."""
    if _may_switch(game) and len(games.seated(tx, game)) >= BIG_GROUP:
        game.options, game.scoring_by = with_words(game.options, [Scoring.CROWD]), Chooser.BOT


def foreseen(game: Game, players: int) -> Options:
    """Its options, if it were dealt to that many."""
    switches = _may_switch(game) and players >= BIG_GROUP
    return with_words(game.options, [Scoring.CROWD]) if switches else game.options


def unswitched(game: Game) -> Options:
    """What was asked for, from which the next game starts."""
    return with_words(game.options, [Scoring.RACE]) if has_switched(game) else game.options


def note_choice(game: Game, options: Options, *, names_scoring: bool) -> None:
    """To undo the switch, by whatever button, is to choose."""
    if names_scoring or (game.scoring_by is Chooser.BOT and not options.crowd):
        game.scoring_by = Chooser.PERSON


def has_switched(game: Game) -> bool:
    return game.scoring_by is Chooser.BOT and game.tournament_id is None


def _may_switch(game: Game) -> bool:
    options = game.options
    return (
        game.scoring_by is None
        and game.tournament_id is None
        and options.scoring is Scoring.RACE
        and options.claiming is not Claiming.DECLARE
        and presets.nearest(options) == "quick"
    )


OPTIONS_UNUSED = translatable("A game is on, so those options were not used.")


def usual_options(chat: Chat) -> Options:
    """What New game opens."""
    return chat.defaults if chat.has_defaults else presets.shortened(chat.defaults)


def save_defaults(chat: Chat, options: Options, words: Sequence[str]) -> None:
    """`words` are the choices that led to them. Where games are played is no game type."""
    if set(words) <= CHOICES["app"].keys():
        chat.defaults = with_words(chat.defaults, words)
        return
    chat.chose_scoring = presets.names_scoring(words, otherwise=chat.chose_scoring)
    chat.defaults = options
    chat.has_defaults |= not {"preset", "rounds"}.isdisjoint(map(presets.field_of, words))


def open_game(
    tx: Tx,
    venue: Venue,
    host_id: int | None,
    options: Options,
    *,
    names_scoring: bool = False,
) -> Run:
    """A lobby; or else a solo game in a chat, that is dealt at once."""
    chat, traits = tx.get(CHAT, venue.chat_id), venue.kind.traits
    game = Game(kind=venue.kind, status=Status.LOBBY, host_id=host_id, options=options)
    game.chat_id = chat.id if traits.in_group else None
    note_choice(game, options, names_scoring=names_scoring)
    run = games.create(tx, game, Phase.WAITING, venue.id)
    if host_id is not None:
        games.seat(tx, game, host_id, others=())
    if traits.in_group:
        notices.call_to_lobby(tx, chat, run)
    if traits.has_lobby or game.on_devices:
        note_change(tx, run)
    else:
        start(tx, run)
    return run


def ask_for_game(
    tx: Tx,
    venue: Venue,
    asker: Asker,
    choose: Callable[[Options], Options] | None,
    words: Iterable[str] = (),
) -> Refusal | None:
    """Open a game, or bring back the one there is. Returns why a choice was not used, if so."""
    run = runs.current_game(tx, venue)
    if run is None:
        chat = tx.get(CHAT, venue.chat_id)
        options = choose(chat.defaults) if choose else chat.defaults
        named = presets.names_scoring(words, otherwise=chat.chose_scoring)
        open_game(tx, venue, asker.player_id, options, names_scoring=named)
        return None
    unused = _think_again(tx, run, asker, choose(run.game.options), words) if choose else None
    runs.changed(tx, run, Change.TO_FRONT)
    return unused


def open_or_join(
    tx: Tx, venue: Venue, player_id: int, options: Options, *, names_scoring: bool = False
) -> bool:
    """When everyone taps Rematch at once, the first hosts and the rest join. True for the first."""
    run = runs.current_game(tx, venue)
    if run is None:
        open_game(tx, venue, player_id, options, names_scoring=names_scoring)
    elif run.phase is Phase.WAITING and not games.find_seat(tx, run.game, player_id):
        join(tx, run, player_id)
    else:
        raise already_on(run)
    return run is None


def _think_again(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str]
) -> Refusal | None:
    if run.is_under_way:
        return Refusal(OPTIONS_UNUSED)
    if not asker.runs(run.game):
        return Refusal("A game is about to begin, and only its host or an admin can change it.")
    set_options(tx, run, asker, options, words)
    return None
