"""A duel's table, and the digest of it that its owner gets."""

from edbot.language.i18n import Translator
from edbot.service.duels import links, rivalry
from edbot.service.people.names import mention
from edbot.service.play.own_time import attempts
from edbot.store.models.games import Game
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button
from edbot.telegram.views import places, steps
from edbot.telegram.views.duels import passing_on
from edbot.writer.transaction import Tx

_IN_A_DIGEST = 3


def table(tx: Tx, t: Translator, chat: Chat, game: Game, reader_id: int | None) -> Screen:
    standing = rivalry.table(tx.session, game)
    lines = [
        t("⚔️ <b>Who can beat {name}?</b>", name=mention(game.host_id or 0)),
        *(places.place_lines(t, standing, reader_id) or [t("Nobody played.")]),
        "",
    ]
    if not attempts.is_open(tx, game):
        return Screen("\n".join([*lines, t("This duel has closed.")]), [[steps.go(t, "duel")]])
    lines += [passing_on.open_until(t, chat, game), passing_on.who_sees(t)]
    code = links.code(game)
    refresh = button(t("Refresh"), buttons.REFRESH_DUEL, code)
    if all(placed.player != reader_id for placed in standing):
        others = [button(t("Beat my run"), buttons.ACCEPT_DUEL, code, style="primary")]
    elif reader_id == game.host_id:
        others = [button(t("QR code"), buttons.DUEL_POSTER, code), closer(t, game)]
    else:
        others = [steps.go(t, "duel")]
    return Screen("\n".join(lines), [[refresh, *others]])


def digest(tx: Tx, t: Translator, game: Game) -> Screen:
    standing = rivalry.table(tx.session, game)
    own = next(placed for placed in standing if placed.player == game.host_id)
    lines = [
        t.plural(
            "⚔️ <b>{n} player has tried to beat your run</b>",
            "⚔️ <b>{n} players have tried to beat your run</b>",
            len(standing) - 1,
        ),
        t.plural("{n} has done it.", "{n} have done it.", own.place - 1),
        "",
        *places.place_lines(t, standing[:_IN_A_DIGEST]),
        *([] if own in standing[:_IN_A_DIGEST] else [places.place_line(t, own)]),
    ]
    return Screen("\n".join(lines), [[opener(t, game), closer(t, game)]])


def closing_question(t: Translator, game: Game) -> Screen:
    text = t("<b>Close the link now?</b> Nobody more can play, and whoever is playing must stop.")
    code = links.code(game)
    close = button(t("Close now"), buttons.CLOSE_DUEL, code, style="danger")
    return Screen(text, [[close, button(t("Keep it open"), buttons.REFRESH_DUEL, code)]])


def opener(t: Translator, game: Game) -> Button:
    return button(t("Table"), buttons.DUEL_TABLE, links.code(game))


def closer(t: Translator, game: Game) -> Button:
    return button(t("Close"), buttons.ASK_TO_CLOSE_DUEL, links.code(game))
