"""What travels: a duel's links, and the message that carries them."""

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service.duels import links, rivalry
from edbot.service.people.names import mention
from edbot.store.models.games import Game
from edbot.store.models.people import Chat
from edbot.telegram.context import Identity
from edbot.telegram.screens import Screen, link
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import Tx

PLAY, TABLE = "d", "dt"
"""What a link's start parameter begins with."""


def message(tx: Tx, t: Translator, me: Identity, game: Game, chat: Chat | None = None) -> Screen:
    """It has only link buttons, since one of any other kind makes a forward lose them all.

    `chat` is the owner's, on whose clock older apps show the closing time.
    """
    (run,) = rivalry.table(tx.session, game, game.host_id or 0)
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
        link(t("Table"), me.start_link(f"{TABLE}-{links.code(game)}")),
    ]
    return Screen("\n".join(lines), [[link(t("Beat my run"), url)], more])


def play_link(me: Identity, game: Game) -> str:
    return me.start_link(f"{PLAY}-{links.code(game)}")


def score(t: Translator, run: Placed, *, exactly: bool = False) -> str:
    cards = t.plural("{n} card", "{n} cards", run.cards)
    if run.total_ms is None:
        return cards
    return f"{cards} · {places.seconds(t, run.total_ms, exactly=exactly)}"


def open_until(t: Translator, chat: Chat, game: Game) -> str:
    return t("The link is open until {when}.", when=figures.deadline(t, chat, game.closes_at or 0))


def who_sees(t: Translator) -> str:
    return t("Whoever has the link sees the players' names and scores.")
