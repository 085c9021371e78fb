"""The `Game over` message."""

from edbot.i18n import Translator, later
from edbot.rules.places import Placed
from edbot.service import results
from edbot.service.transaction import Tx
from edbot.store.models.games import Game, Kind, Run, Status
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import board, lobby, places

_HOW_IT_ENDED = {Status.STOPPED: later("stopped"), Status.ABANDONED: later("abandoned")}


def game_over(tx: Tx, t: Translator, run: Run) -> Screen:
    game = run.game
    standing = results.final(tx.session, game.id)
    lines = [_heading(t, game), *_winners(t, standing), "", *places.place_lines(t, standing)]
    if run.play and run.play.round.takers:
        lines += ["", t("Last round: {claims}", claims=board.claims_line(run.play.round))]
    return Screen("\n".join(lines).strip(), [[button(t("Rematch"), "r", run.id, style="primary")]])


def _heading(t: Translator, game: Game) -> str:
    parts = ["<b>" + t("Game over") + "</b>"]
    if game.kind is Kind.CHALLENGE:
        parts.append(t("challenge"))
    if game.status in _HOW_IT_ENDED:
        parts.append(t(_HOW_IT_ENDED[game.status]))
    parts.append(t.plural("{n} round", "{n} rounds", game.rounds_played or 0))
    return " · ".join(parts)


def _winners(t: Translator, standing: list[Placed]) -> list[str]:
    if not standing:
        return [t("Nobody played.")]
    winners = [placed.player for placed in standing if placed.place == 1]
    if len(standing) == 1 or not any(placed.cards for placed in standing):
        return []
    names = lobby.name_list(t, winners)
    if len(winners) > 3:
        return [t.plural("{n} player shares the win.", "{n} players share the win.", len(winners))]
    return [t.plural("{names} wins!", "{names} share the win!", len(winners), names=names)]
