"""A duel's link: the message that passes it on, and the table of those who have played it."""

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service import duels
from edbot.service.names import mention
from edbot.service.play.contests import attempts
from edbot.store.models.games import Game
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import kind
from edbot.telegram.context import Identity
from edbot.telegram.screens import Button, Screen, button, link
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import Tx

DUEL_TABLE = kind("vt") / buttons.LINK_CODE
REFRESH_DUEL = kind("vf") / buttons.LINK_CODE
ASK_TO_CLOSE_DUEL = kind("vx") / buttons.LINK_CODE
CLOSE_DUEL = kind("vc") / buttons.LINK_CODE

PLAY, TABLE = "d", "dt"
"""What a link's start parameter begins with."""


def message(tx: Tx, t: Translator, me: Identity, game: Game, chat: Chat | None = None) -> Screen:
    """It has only link buttons, since one of any other kind makes a forward lose them all.

    `chat` is the owner's, on whose clock older apps show the closing time.
    """
    (run,) = duels.table(tx.session, game, game.host_id or 0)
    lines = [
        t("⚔️ <b>{name} challenges you to a duel</b>", name=mention(run.player)),
        t("To beat: {score}", score=score(t, run)),
        t("Early Detection is a race to spot a card. You get the same ten rounds, once."),
        "",
        open_until(t, chat or Chat(time_zone="UTC"), game),
        who_sees(t),
    ]
    url = play_link(me, game)
    words = t("Can you beat my run? {score}", score=score(t, run))
    more = [
        steps.share(t, t("Send to a friend"), url, words),
        link(t("Scores"), me.start_link(f"{TABLE}-{duels.link_code(game)}")),
    ]
    return Screen("\n".join(lines), [[link(t("Beat my run"), url)], more])


def play_link(me: Identity, game: Game) -> str:
    return me.start_link(f"{PLAY}-{duels.link_code(game)}")


def score(t: Translator, run: Placed, *, exactly: bool = False) -> str:
    cards = t.plural("{n} card", "{n} cards", run.cards)
    if run.total_ms is None:
        return cards
    return f"{cards} · {places.seconds(t, run.total_ms, exactly=exactly)}"


def open_until(t: Translator, chat: Chat, game: Game) -> str:
    return t("The link is open until {when}.", when=figures.deadline(t, chat, game.closes_at or 0))


def who_sees(t: Translator) -> str:
    return t("Whoever has the link sees the players' names and scores.")


_IN_A_DIGEST = 3


def table(tx: Tx, t: Translator, chat: Chat, game: Game, reader_id: int | None) -> Screen:
    standing = duels.table(tx.session, game)
    lines = [
        t("⚔️ <b>Who can beat {name}?</b>", name=mention(game.host_id or 0)),
        *(places.place_lines(t, standing, reader_id) or [t("Nobody played.")]),
        "",
    ]
    if not attempts.is_open(tx, game):
        return Screen("\n".join([*lines, t("This duel has closed.")]), [[steps.go(t, "duel")]])
    lines += [open_until(t, chat, game), who_sees(t)]
    code = duels.link_code(game)
    refresh = button(t("Refresh"), REFRESH_DUEL, code)
    if all(placed.player != reader_id for placed in standing):
        others = [button(t("Beat my run"), buttons.ACCEPT_DUEL, code, style="primary")]
    elif reader_id == game.host_id:
        others = [button(t("QR code"), buttons.DUEL_POSTER, code), closer(t, game)]
    else:
        others = [steps.go(t, "duel")]
    return Screen("\n".join(lines), [[refresh, *others]])


def digest(tx: Tx, t: Translator, game: Game) -> Screen:
    standing = duels.table(tx.session, game)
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
    code = duels.link_code(game)
    close = button(t("Close now"), CLOSE_DUEL, code, style="danger")
    return Screen(text, [[close, button(t("Keep it open"), REFRESH_DUEL, code)]])


def opener(t: Translator, game: Game) -> Button:
    return button(t("Scores"), DUEL_TABLE, duels.link_code(game))


def closer(t: Translator, game: Game) -> Button:
    return button(t("Close"), ASK_TO_CLOSE_DUEL, duels.link_code(game))
