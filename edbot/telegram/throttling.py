"""Replies cost the chat's allowance, so each person gets only so many."""

import zlib

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.service import traffic
from edbot.service.play import claims, control, live, lobbies
from edbot.service.traffic import Pass
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Admin, Context, Said, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.routes import routes
from edbot.telegram.screens import Button, Screen, escape
from edbot.telegram.unlinking import unlinked
from edbot.telegram.views import steps

_STRANGERS = 2**20


_WAYS_ON = {
    claims.TYPE_IT: translatable(
        "⌨️ In this game you type your card: reply to the board, or use /claim."
    ),
    control.PAUSED_ALREADY: translatable(
        "The game is paused already. Whoever started it can /resume it."
    ),
    live.PAUSED: translatable("⏱ The game is paused. Whoever started it can /resume it."),
    lobbies.CLOSED: translatable("This lobby has closed. /newgame starts a new game."),
    lobbies.GAME_IS_ON: translatable(
        "A game is on already. /board brings it back. Whoever started it can /stop it."
    ),
    lobbies.TOURNAMENT_IS_ON: translatable(
        "A tournament is on, and deals its games by itself. /board brings it back."
    ),
    lobbies.OPTIONS_UNUSED: translatable(
        "A game is on, so those options were not used. Whoever started it can /stop it."
    ),
}
"""The service's refusals that one of our commands answers, as we word them."""
_INLINE_WAYS_ON = {
    lobbies.CLOSED: translatable("This lobby has closed. The message offers a new game.")
}


def with_way_on(refusal: Refusal, *, inline: bool = False) -> Refusal:
    """No command reaches a game in an inline message."""
    ways_on = _INLINE_WAYS_ON if inline else _WAYS_ON
    refusal.message = ways_on.get(refusal.message, refusal.message)
    return refusal


def admitted(said: Said) -> bool:
    """Whether this message may have a reply. The first that may not is told so."""
    said.counted = said.counted or said.tx.even_if_undone(lambda: _count(said))
    return said.counted


def _count(said: Said) -> bool:
    verdict = traffic.admit(said.tx, said.chat, _sender(said))
    if verdict is Pass.WARN:
        warning = said.t("Too many commands. Wait a few seconds, then send it again.")
        said.reply(Screen(warning, [_way_on(said)]), urgent=True)
    return verdict is Pass.GO


def require_calm(tap: Tap) -> None:
    """For a tap on a screen, which costs a look-up and a write."""
    if not traffic.admit_tap(tap.tx, tap.chat, _sender(tap)):
        raise Refusal("Too many taps. Wait a moment, then tap again.")


def refuse(said: Said, refusal: Refusal, *way_on: Button) -> None:
    if admitted(said):
        html = with_way_on(refusal).html(
            said.t, lambda value: escape(unlinked(value, echo_of=said.text))
        )
        said.reply(Screen(html, [way_on or _way_on(said)]))


def _way_on(said: Said) -> list[Button]:
    """The bare command, if its words were at fault; or else the game that is on, or a new one."""
    t = said.t
    if said.text and _is_worth_sending_bare(said.command) and said.admin is not Admin.NO:
        return [steps.go(t, said.command)]
    is_on = boards.open_runs(said.tx, said.chat, said.topic)
    return [steps.go(t, "board") if is_on else steps.new_game(t), steps.go(t, "help")]


def _is_worth_sending_bare(command: str) -> bool:
    """The others ignore their words, so they would only be refused again."""
    ignore_words = (*routes.listed_on(HelpPage.DURING), "export")
    return routes.has_button(command) and command not in ignore_words


def _sender(context: Context) -> int:
    """The player; for someone who has never played, a stand-in that stores no id of theirs."""
    if context.user is None:
        return 0
    return context.reader_id or -1 - zlib.crc32(str(context.user.id).encode()) % _STRANGERS
