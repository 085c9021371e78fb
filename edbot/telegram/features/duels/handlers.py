"""Sprints and duels: the ways in, and what is done with a duel's link."""

from sqlalchemy.orm import Session

from edbot.language.i18n import Translator, translatable
from edbot.service import duels
from edbot.service.names import mention
from edbot.service.play.contests import attempts
from edbot.store.models.games import Game, Kind
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.challenges import show_attempt
from edbot.telegram.features.duels import results, views
from edbot.telegram.routes import StaleButton, Where, routes
from edbot.telegram.screens import Answer, File, FileOrder, Screen


@routes.command(
    "sprint",
    translatable("Ten rounds against the clock"),
    Where.PRIVATE,
    label=translatable("Sprint"),
    listed=(HelpPage.OWN_TIME, 1),
)
def sprint(said: Said) -> None:
    _open(said, Kind.SPRINT)


@routes.command(
    "duel",
    translatable("Play a friend: send them a run to beat"),
    Where.PRIVATE,
    label=translatable("Play a friend"),
    listed=(HelpPage.OWN_TIME, 2),
)
def duel(said: Said) -> None:
    _open(said, Kind.DUEL)


@routes.link(views.PLAY)
def follow_link(said: Said) -> None:
    _accept(said, duels.follow_link(said.tx, said.text.partition("-")[2]))


@routes.button(buttons.ACCEPT_DUEL, Where.PRIVATE)
def accept(tap: Tap, code: str) -> None:
    _accept(tap, duels.follow_link(tap.tx, code))


@routes.button(results.DUEL_REMATCH, Where.PRIVATE)
def rematch(tap: Tap, code: str, other_id: int) -> Answer:
    if not duels.have_met(tap.tx, duels.follow_link(tap.tx, code), tap.player.id, other_id):
        raise StaleButton
    if game := duels.ask_for_rematch(tap.tx, tap.player.id, other_id):
        show_attempt(tap, game)
        return Answer(tap.own_t("The rematch is on its way."))
    show_attempt(tap, _own_game(tap, Kind.DUEL))
    told = tap.own_t(
        "I cannot invite {name}, so you get a link to pass on.", name=mention(other_id)
    )
    return Answer(told, alert=True)


def _open(said: Said, kind: Kind) -> None:
    show_attempt(said, _own_game(said, kind))
    if said.text:
        note = said.t("This game takes no options or names, so I left those out.")
        said.reply(Screen(note))


def _own_game(context: Context, kind: Kind) -> Game:
    return duels.own_game(context.tx, kind, context.player.id, context.venue)


def _accept(context: Context, game: Game) -> None:
    if attempts.is_open(context.tx, game):
        show_attempt(context, game)
    else:
        context.send(_table(context, game))


@routes.button(results.PASS_ON, Where.PRIVATE)
def pass_on(tap: Tap, game_id: int) -> Answer:
    game = _their_own(tap, tap.tx.session.get(Game, game_id))
    if game.on_devices:  # its times cannot be compared with a chat's
        raise StaleButton
    if game.kind is Kind.SPRINT:
        duels.pass_on_sprint(tap.tx, game)
    attempts.require_open(game)
    tap.send(views.message(tap.tx, tap.t, tap.me, game, tap.chat))
    return Answer(tap.own_t("Forward the next message to a friend."))


@routes.button(buttons.DUEL_POSTER, Where.PRIVATE)
def order_poster(tap: Tap, code: str) -> Answer:
    t, game = tap.t, _their_open_duel(tap, code)
    lines = [
        t("Print this, or show it on a screen. Whoever scans it can play your run."),
        views.open_until(t, tap.chat, game),
        views.who_sees(t),
    ]
    order = FileOrder("poster", {"url": views.play_link(tap.me, game)})
    tap.send(Screen("\n".join(lines), file=order))
    return Answer(t("The picture is on its way."))


@routes.maker("poster")
def draw_poster(_session: Session, t: Translator, url: str) -> File:
    from edbot.pictures.poster import poster  # matplotlib stays out of the bot's own process

    return File("duel.png", poster(t, url, views.who_sees), is_photo=True)


@routes.link(views.TABLE)
def follow_table_link(said: Said) -> None:
    said.reply(_table(said, duels.follow_link(said.tx, said.text.partition("-")[2])))


@routes.button(views.DUEL_TABLE, Where.PRIVATE)
def send_table(tap: Tap, code: str) -> None:
    tap.send(_table(tap, duels.follow_link(tap.tx, code)))


@routes.button(views.REFRESH_DUEL, Where.PRIVATE)
def refresh_table(tap: Tap, code: str) -> None:
    tap.show(_table(tap, duels.follow_link(tap.tx, code)))


@routes.button(views.ASK_TO_CLOSE_DUEL, Where.PRIVATE)
def ask_to_close(tap: Tap, code: str) -> None:
    tap.send(views.closing_question(tap.t, _their_open_duel(tap, code)))


@routes.button(views.CLOSE_DUEL, Where.PRIVATE)
def close(tap: Tap, code: str) -> Answer:
    game = _their_open_duel(tap, code)
    duels.close(tap.tx, game)
    tap.show(_table(tap, game))
    return Answer(tap.own_t("The link is closed."))


def _table(context: Context, game: Game) -> Screen:
    return views.table(context.tx, context.t, context.chat, game, context.reader_id)


def _their_open_duel(tap: Tap, code: str) -> Game:
    game = _their_own(tap, duels.follow_link(tap.tx, code))
    attempts.require_open(game)
    return game


def _their_own(tap: Tap, game: Game | None) -> Game:
    """A sprint or duel that the tapper opened, and has played."""
    if not (game and game.kind.is_personal and game.host_id == tap.reader_id):
        raise StaleButton
    if not duels.has_finished(tap.tx.session, game, tap.player.id):
        raise StaleButton
    return game
