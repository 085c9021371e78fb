"""Opening a lobby or a solo game, or finding that there is one already."""

from collections.abc import Callable, Iterable

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules import presets
from edbot.rules.options import PRESETS, Options
from edbot.service import notices
from edbot.service.people.directory import Asker
from edbot.service.play import games, lobbies, runs
from edbot.store.models.games import Game, Phase, Run, Status, Venue
from edbot.store.models.people import Chat
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Change, Tx

OPTIONS_UNUSED = translatable("A game is on, so those options were not used.")


def usual_options(chat: Chat) -> Options:
    """What New game opens."""
    return chat.defaults if chat.has_defaults else PRESETS["quick"]


def save_defaults(chat: Chat, options: Options, words: Iterable[str]) -> None:
    """`words` are the choices that led to them."""
    chat.chose_scoring = presets.names_scoring(words, otherwise=chat.chose_scoring)
    chat.defaults, chat.has_defaults = options, True


def open_game(
    tx: Tx,
    venue: Venue,
    host_id: int | None,
    options: Options,
    *,
    names_scoring: bool = False,
) -> Run:
    """A lobby; or else a solo game, that is dealt at once."""
    chat, traits = tx.get(CHAT, venue.chat_id), venue.kind.traits
    game = Game(kind=venue.kind, status=Status.LOBBY, host_id=host_id, options=options)
    game.chat_id = chat.id if traits.in_group else None
    lobbies.note_choice(game, options, names_scoring=names_scoring)
    run = games.create(tx, game, Phase.WAITING, venue.id)
    if host_id is not None:
        games.seat(tx, game, host_id, others=())
    if traits.in_group:
        notices.call_to_lobby(tx, chat, run)
    if traits.has_lobby:
        lobbies.note_change(tx, run)
    else:
        lobbies.start(tx, run)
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
        lobbies.join(tx, run, player_id)
    else:
        raise lobbies.already_on(run)
    return run is None


def _think_again(
    tx: Tx, run: Run, asker: Asker, options: Options, words: Iterable[str]
) -> Refusal | None:
    if run.phase is not Phase.WAITING or run.game.follows_a_game:
        return Refusal(OPTIONS_UNUSED)
    if not asker.runs(run.game):
        return Refusal("A game is about to begin, and only its host or an admin can change it.")
    lobbies.set_options(tx, run, asker, options, words)
    return None
