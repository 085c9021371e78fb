"""Opening a lobby or a solo game, or finding that there is one already."""

from collections.abc import Callable, Iterable

from edbot.errors import Refusal
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options
from edbot.service.calls import next_time
from edbot.service.people.directory import Asker
from edbot.service.play import boards, games, inline
from edbot.service.play.lobby import lobbies, switching
from edbot.service.standings import periods
from edbot.store.models.games import Game, Kind, Phase, Run, Status
from edbot.store.models.people import Chat, Priority
from edbot.writer.transaction import Tx

_PLAYING_ON = 5 * 60


def usual_options(chat: Chat) -> Options:
    """What New game opens. Earlier releases saved defaults without noting that they had."""
    saved = chat.has_defaults or chat.defaults != Options()
    return chat.defaults if saved else PRESETS["quick"]


def save_defaults(chat: Chat, options: Options, words: Iterable[str]) -> None:
    """`words` are the choices that led to them."""
    chat.chose_scoring = presets.names_scoring(words, otherwise=chat.chose_scoring)
    chat.defaults, chat.has_defaults = options, True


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
        games.seat(tx, game, host_id, others=())
    if chat.is_group:
        next_time.note_lobby(chat, run)
        _hurry_if_playing_on(tx, run, periods.last_game_end(tx, chat))
        lobbies.note_change(tx, run)
    else:
        lobbies.start(tx, run)
    return run


def open_inline(
    tx: Tx, chat: Chat, inline_id: str, options: Options, *, names_scoring: bool = False
) -> Run:
    """An empty lobby in an inline message. It takes the message over from any earlier game."""
    if earlier := boards.shown_in(tx, inline_id):
        earlier.chat_id = earlier.stale_since = earlier.refused_since = earlier.deadline = None
    game = Game(kind=Kind.INLINE, status=Status.LOBBY, options=options)
    if chat.telegram_id is None:  # whose language is only that of whoever posted a race last
        game.language = (earlier and earlier.game.language) or chat.app_language
    switching.note_choice(game, options, names_scoring=names_scoring)
    run = games.create(tx, game, Phase.WAITING, chat.id, boards.INLINE_TOPIC)
    run.inline_id = inline_id
    _hurry_if_playing_on(tx, run, earlier.game.ended_at if earlier else None)
    lobbies.note_change(tx, run)
    return run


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
        lobbies.join(tx, run, player_id)
    else:
        raise lobbies.already_on(run)
    return run is None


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
    shown = boards.shown_in(tx, inline_id)
    if shown and shown.phase is not Phase.OVER:
        tx.regardless(lambda: inline.mend(tx, shown))
        lobbies.join(tx, shown, player_id)
        return False
    run = open_inline(tx, chat, inline_id, options, names_scoring=names_scoring)
    lobbies.join(tx, run, player_id)
    return True


def _hurry_if_playing_on(tx: Tx, lobby: Run, last_end: float | None) -> None:
    """People who have just played are still at the table, so no flood of replies comes first."""
    if last_end is not None and tx.now - last_end < _PLAYING_ON:
        lobby.priority = Priority.LIVE


def _think_again(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str]
) -> Refusal | None:
    if run.phase is not Phase.WAITING or run.game.follows_a_game:
        return Refusal("A game is on, so those options were not used. Finish it, or /stop it.")
    if not asker.runs(run.game):
        return Refusal("A game is about to begin, and only its host or an admin can change it.")
    lobbies.set_options(tx, run, asker, options, words)
    return None
