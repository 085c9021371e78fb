"""The ways into a sprint or a duel: `/sprint`, `/duel`, a link, an invitation and Rematch."""

from edbot.language.i18n import translatable
from edbot.service.duels import links, opening, rematches
from edbot.service.people.names import mention
from edbot.service.play.own_time import attempts
from edbot.store.models.games import Game, Kind
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views.duels import passing_on, table

routes = Routes()


@routes.command("sprint", translatable("Ten rounds against the clock"), Where.PRIVATE)
def sprint(said: Said) -> None:
    _open(said, Kind.SPRINT)


@routes.command("duel", translatable("Play a friend: send them a run to beat"), Where.PRIVATE)
def duel(said: Said) -> None:
    _open(said, Kind.DUEL)


@routes.link(passing_on.PLAY)
def follow_link(said: Said) -> None:
    _accept(said, links.follow(said.tx, said.text.partition("-")[2]))


@routes.button(buttons.ACCEPT_DUEL)
def accept(tap: Tap, code: str) -> None:
    _accept(tap, tapped_duel(tap, code))


@routes.button(buttons.DUEL_REMATCH)
def rematch(tap: Tap, code: str, other_id: int) -> Answer:
    if not rematches.have_met(tap.tx, tapped_duel(tap, code), tap.player.id, other_id):
        raise StaleButton
    if game := rematches.ask(tap.tx, tap.player.id, other_id):
        _enter(tap, game)
        return Answer(tap.own_t("The rematch is on its way."))
    _enter(tap, _own_game(tap, Kind.DUEL))
    told = tap.own_t(
        "I cannot invite {name}, so you get a link to pass on.", name=mention(other_id)
    )
    return Answer(told, alert=True)


def tapped_duel(tap: Tap, code: str) -> Game:
    if tap.chat.is_group:
        raise StaleButton
    return links.follow(tap.tx, code)


def _open(said: Said, kind: Kind) -> None:
    _enter(said, _own_game(said, kind))
    if said.text:
        note = said.t("This game takes no options or names, so I left those out.")
        said.reply(Screen(note))


def _own_game(context: Context, kind: Kind) -> Game:
    return opening.own_game(context.tx, kind, context.player.id, context.venue)


def _accept(context: Context, game: Game) -> None:
    if attempts.is_open(context.tx, game):
        _enter(context, game)
    else:
        context.send(table.table(context.tx, context.t, context.chat, game, context.reader_id))


def _enter(context: Context, game: Game) -> None:
    attempts.enter_at(context.tx, game, context.player.id, context.venue)
