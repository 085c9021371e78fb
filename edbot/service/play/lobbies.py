"""From `/newgame` to the first deal."""

from collections.abc import Callable, Iterable
from math import ceil

from edbot.errors import Refusal
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options
from edbot.service.calls import next_time
from edbot.service.people import directory
from edbot.service.people.directory import Asker
from edbot.service.play import boards, deadlines, endings, games, inline, live
from edbot.service.play.crowd import sides, switching
from edbot.store.models.games import Game, Kind, Phase, Run, Seat, Status
from edbot.store.models.people import Chat
from edbot.writer.transaction import Tx

HOST_PRIORITY = 60
"""Seconds for which only the host or an admin may deal."""


def open_game(
    tx: Tx,
    chat: Chat,
    topic: int,
    host_id: int | None,
    options: Options,
    *,
    names_scoring: bool = False,
) -> Run:
    """A lobby in a group; in a private chat, a solo game that is dealt at once."""
    game = Game(
        kind=Kind.LIVE if chat.is_group else Kind.SOLO,
        status=Status.LOBBY,
        chat_id=chat.id if chat.is_group else None,
        host_id=host_id,
        options=options,
    )
    switching.note_choice(game, options, names_scoring=names_scoring)
    run = games.create(tx, game, Phase.WAITING, chat.id, topic)
    if host_id is not None:
        games.seat(tx, game, host_id)
    if chat.is_group:
        next_time.note_lobby(chat, run)
        _changed(tx, run)
    else:
        start(tx, run)
    return run


def open_inline(
    tx: Tx, chat: Chat, inline_id: str, options: Options, *, names_scoring: bool = False
) -> Run:
    """An empty lobby in an inline message. It takes the message over from any earlier game."""
    if earlier := boards.shown_in(tx, inline_id):
        earlier.chat_id = earlier.stale_since = earlier.refused_since = earlier.deadline = None
    game = Game(kind=Kind.INLINE, status=Status.LOBBY, options=options)
    switching.note_choice(game, options, names_scoring=names_scoring)
    run = games.create(tx, game, Phase.WAITING, chat.id, boards.INLINE_TOPIC)
    run.inline_id = inline_id
    _changed(tx, run)
    return run


def usual_options(chat: Chat) -> Options:
    """What New game opens. Earlier releases saved defaults without noting that they had."""
    saved = chat.has_defaults or chat.defaults != Options()
    return chat.defaults if saved else PRESETS["quick"]


def save_defaults(chat: Chat, options: Options, words: Iterable[str]) -> None:
    """`words` are the choices that led to them."""
    chat.chose_scoring = presets.names_scoring(words, otherwise=chat.chose_scoring)
    chat.defaults, chat.has_defaults = options, True


def ask_for_game(
    tx: Tx,
    chat: Chat,
    topic: int,
    asker: Asker,
    choose: Callable[[Options], Options] | None,
    words: Iterable[str] = (),
) -> Refusal | None:
    """Open a game, or bring back the one there is. Returns why a choice was not used, if so."""
    run = boards.current_game(tx, chat, topic)
    if run is None:
        options = choose(chat.defaults) if choose else chat.defaults
        named = presets.names_scoring(words, otherwise=chat.chose_scoring)
        open_game(tx, chat, topic, asker.player_id, options, names_scoring=named)
        return None
    unused = _think_again(tx, run, asker, choose(run.game.options), words) if choose else None
    boards.repost(tx, run)
    return unused


def open_or_join(
    tx: Tx, chat: Chat, topic: int, player_id: int, options: Options, *, names_scoring: bool = False
) -> bool:
    """When everyone taps Rematch at once, the first hosts and the rest join. True for the first."""
    run = boards.current_game(tx, chat, topic)
    if run is None:
        open_game(tx, chat, topic, player_id, options, names_scoring=names_scoring)
    elif run.phase is Phase.WAITING and not games.find_seat(tx, run.game, player_id):
        join(tx, run, player_id)
    else:
        raise already_on(run)
    return run is None


def already_on(run: Run) -> Refusal:
    if run.game.follows_a_game or (run.game.tournament_id and run.play):
        return Refusal("A tournament is on, and deals its games by itself. /board brings it back.")
    return Refusal("A game is on already. /board brings it back, and /stop ends it.")


def open_or_join_inline(
    tx: Tx,
    chat: Chat,
    inline_id: str,
    player_id: int,
    options: Options,
    *,
    names_scoring: bool = False,
) -> bool:
    """Like `open_or_join`, in the message that showed the last game."""
    run = boards.shown_in(tx, inline_id)
    if run and run.phase is not Phase.OVER:
        tx.regardless(lambda: inline.mend(tx, run))
        join(tx, run, player_id)
        return False
    join(tx, open_inline(tx, chat, inline_id, options, names_scoring=names_scoring), player_id)
    return True


def join(tx: Tx, run: Run, player_id: int) -> None:
    _require_lobby(run)
    if player_id in games.seated(tx, run.game):
        raise Refusal("You are in already.")
    games.seat(tx, run.game, player_id)
    if not run.game.follows_a_game:
        run.game.host_id = run.game.host_id or player_id
    switching.switch_if_big(tx, run.game)
    _changed(tx, run)


def leave(tx: Tx, run: Run, seat: Seat) -> None:
    games.unseat(tx, seat)
    others = games.seated(tx, run.game)
    if not others:
        endings.cancel(tx, run)
        return
    if run.game.host_id == seat.player_id:
        run.game.host_id = others[0]
    _changed(tx, run)


def show_options(tx: Tx, run: Run, asker: Asker, page: int | None) -> None:
    """Turn the lobby to that page of the options, or put them away."""
    _require_say(tx, run, asker)
    wanted = (page is not None, page or 0)
    if (run.shows_options, run.options_page) != wanted:
        run.shows_options, run.options_page = wanted
        _changed(tx, run)


def set_options(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str] = ()
) -> None:
    """`words` are the choices that led to them."""
    _require_say(tx, run, asker)
    if run.game.kind is Kind.INLINE:
        inline.require_playable(options)
    game = run.game
    before = game.options, switching.has_switched(game)
    switching.note_choice(game, options, names_scoring=presets.names_scoring(words))
    game.options = options
    switching.switch_if_big(tx, game)
    if (game.options, switching.has_switched(game)) != before:
        _changed(tx, run)


def deal(tx: Tx, run: Run, asker: Asker) -> None:
    _require_open_terms(run)
    players = games.seated(tx, run.game)
    wait = run.game.created_at + HOST_PRIORITY - tx.now
    anyone_deals = run.game.kind is Kind.INLINE  # it has no admin, and its first tapper is no host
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
    if game.options.cpu:
        computer = directory.computer_player(tx, game.options.cpu)
        games.seat(tx, game, computer.id)
        game.computer_id = computer.id
    game.status, game.started_at = Status.RUNNING, tx.now
    run.phase, run.active_at, run.deals_at = Phase.PLAYING, tx.now, None
    play = live.rules_of(run).start(games.seated(tx, game))
    live.move_to(tx, run, sides.draw(tx, game, play) if game.options.teams else play)


def _changed(tx: Tx, run: Run) -> None:
    run.active_at = tx.now
    deadlines.schedule(tx, run)
    boards.redraw(tx, run)


def _require_lobby(run: Run) -> None:
    if run.phase is Phase.OVER:
        if run.game.kind is Kind.INLINE:
            raise Refusal("This lobby has closed. The message offers a new game.")
        raise Refusal("This lobby has closed. /newgame starts a new game.")
    if run.game.status is not Status.LOBBY:
        raise Refusal("The game has begun. Claim a card, and you are in.")


def _require_open_terms(run: Run) -> None:
    _require_lobby(run)
    if run.game.follows_a_game:
        raise already_on(run)


def _require_say(tx: Tx, run: Run, asker: Asker) -> None:
    _require_open_terms(run)
    if run.game.kind is Kind.INLINE:
        if not games.find_seat(tx, run.game, asker.player_id):
            raise Refusal("Join first: only those who play can change the game.")
    elif not asker.runs(run.game):
        raise Refusal("Only the host or an admin can change the options.")


def _think_again(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str]
) -> Refusal | None:
    if run.phase is not Phase.WAITING or run.game.follows_a_game:
        return Refusal("A game is on, so those options were not used. Finish it, or /stop it.")
    if not asker.runs(run.game):
        return Refusal("A game is about to begin, and only its host or an admin can change it.")
    set_options(tx, run, asker, options, words)
    return None
