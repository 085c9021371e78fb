"""`/history`: browsing, replaying and voiding ended games."""

from edbot.language.i18n import translatable
from edbot.service.history import archive
from edbot.service.history.archive import Archive, set_voided
from edbot.store.models.games import Game
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.history import views
from edbot.telegram.features.tournaments import history as tournament_history
from edbot.telegram.routes import Changes, StaleButton, routes
from edbot.telegram.screens import Answer


@routes.command(
    "history",
    translatable("Past games, round by round"),
    label=translatable("History"),
    listed=(HelpPage.RESULTS, 4),
    changes=Changes.NOTHING,
)
@routes.link("history")
def history(said: Said) -> None:
    """The link is where its button leads from under an inline message."""
    said.reply(views.listing(said.tx, said.t, said.chat, _archive(said), None))


@routes.button(buttons.HISTORY)
def turn_page(tap: Tap, top: int) -> None:
    tap.show(views.listing(tap.tx, tap.t, tap.chat, _archive(tap), _game(tap, top)))


@routes.button(buttons.PAST_GAME)
def open_game(tap: Tap, game_id: int, top: int) -> None:
    tap.show(views.game_page(tap.tx, tap.t, tap.chat, _archive(tap), _game(tap, game_id), top))


@routes.button(views.TOURNAMENT_TABLE)
def open_tournament(tap: Tap, game_id: int, top: int) -> None:
    game = _game(tap, game_id)
    if game.tournament_id is None:
        raise StaleButton
    tap.show(tournament_history.page(tap.tx, tap.t, _archive(tap).tournament_of(game), top))


@routes.button(buttons.REPLAY)
def open_round(tap: Tap, game_id: int, round: int, top: int) -> None:
    reader = tap.reader_id
    replay = archive.replay(tap.tx.session, _game(tap, game_id), round, reader)
    if replay is None:
        raise StaleButton
    tap.show(views.round_page(tap.tx, tap.t, replay, reader, top))


@routes.button(views.ASK_TO_VOID)
def ask_to_void(tap: Tap, game_id: int, top: int) -> None:
    tap.show(views.void_question(tap.t, tap.chat, _game_to_judge(tap, game_id), top))


@routes.button(views.SET_VOID)
def void(tap: Tap, game_id: int, voided: bool, top: int) -> Answer:
    set_voided(tap.tx, _game_to_judge(tap, game_id), voided)
    open_game(tap, game_id, top)
    return Answer(tap.own_t("The game is void.") if voided else tap.own_t("The game counts again."))


def _archive(context: Context) -> Archive:
    group_id = context.chat.id if context.chat.is_group else None
    return Archive(context.tx.session, group_id, context.reader_id)


def _game(tap: Tap, game_id: int) -> Game:
    game = _archive(tap).find(game_id)
    if game is None:
        raise StaleButton
    return game


def _game_to_judge(tap: Tap, game_id: int) -> Game:
    """Everyone is the admin of their private chat, which gives them no say over a group's games."""
    game = _game(tap, game_id)
    if not tap.chat.is_group:
        raise StaleButton
    tap.require_admin()
    return game
