"""What is done with a duel's link: passing it on, printing it, its table, and closing it."""

from sqlalchemy.orm import Session

from edbot.language.i18n import Translator
from edbot.service.duels import links, opening, rivalry
from edbot.service.play.own_time import attempts
from edbot.store.models.games import Game, Kind
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers.duels.entering import tapped_duel
from edbot.telegram.routes import Routes, StaleButton
from edbot.telegram.screens import Answer, File, FileOrder, Screen
from edbot.telegram.views.duels import passing_on, table

routes = Routes()


@routes.button(buttons.PASS_ON)
def pass_on(tap: Tap, game_id: int) -> Answer:
    game = _their_own(tap, tap.tx.session.get(Game, game_id))
    if game.kind is Kind.SPRINT:
        opening.pass_on_sprint(tap.tx, game)
    attempts.require_open(game)
    tap.send(passing_on.message(tap.tx, tap.t, tap.me, game, tap.chat))
    return Answer(tap.own_t("Forward the next message to a friend."))


@routes.button(buttons.DUEL_POSTER)
def order_poster(tap: Tap, code: str) -> Answer:
    t, game = tap.t, _their_open_duel(tap, code)
    lines = [
        t("Print this, or show it on a screen. Whoever scans it can play your run."),
        passing_on.open_until(t, tap.chat, game),
        passing_on.who_sees(t),
    ]
    order = FileOrder("poster", {"url": passing_on.play_link(tap.me, game)})
    tap.send(Screen("\n".join(lines), file=order))
    return Answer(t("The picture is on its way."))


@routes.maker("poster")
def draw_poster(_session: Session, t: Translator, url: str) -> File:
    from edbot.pictures.poster import poster  # matplotlib stays out of the bot's own process

    return File("duel.png", poster(t, url, passing_on.who_sees), is_photo=True)


@routes.link(passing_on.TABLE)
def follow_table_link(said: Said) -> None:
    said.reply(_table(said, links.follow(said.tx, said.text.partition("-")[2])))


@routes.button(buttons.DUEL_TABLE)
def send_table(tap: Tap, code: str) -> None:
    tap.send(_table(tap, tapped_duel(tap, code)))


@routes.button(buttons.REFRESH_DUEL)
def refresh_table(tap: Tap, code: str) -> None:
    tap.show(_table(tap, tapped_duel(tap, code)))


@routes.button(buttons.ASK_TO_CLOSE_DUEL)
def ask_to_close(tap: Tap, code: str) -> None:
    tap.send(table.closing_question(tap.t, _their_open_duel(tap, code)))


@routes.button(buttons.CLOSE_DUEL)
def close(tap: Tap, code: str) -> Answer:
    game = _their_open_duel(tap, code)
    links.close(tap.tx, game)
    tap.show(_table(tap, game))
    return Answer(tap.own_t("The link is closed."))


def _table(context: Context, game: Game) -> Screen:
    return table.table(context.tx, context.t, context.chat, game, context.reader_id)


def _their_open_duel(tap: Tap, code: str) -> Game:
    game = _their_own(tap, tapped_duel(tap, code))
    attempts.require_open(game)
    return game


def _their_own(tap: Tap, game: Game | None) -> Game:
    """A sprint or duel that the tapper opened, and has played."""
    if tap.chat.is_group or not (game and game.kind.is_personal and game.host_id == tap.reader_id):
        raise StaleButton
    if not rivalry.has_finished(tap.tx.session, game, tap.player.id):
        raise StaleButton
    return game
