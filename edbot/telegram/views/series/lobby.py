"""What a tournament adds to its first lobby."""

from edbot.language.i18n import Translator
from edbot.rules.series import DROPS_FROM
from edbot.service.play.succession import BREAK
from edbot.service.series import tournaments
from edbot.store.models.games import Run
from edbot.telegram import buttons
from edbot.telegram.screens import Button, button
from edbot.telegram.views import figures
from edbot.writer.transaction import Tx


def lines(tx: Tx, t: Translator, run: Run) -> list[str]:
    if run.game.tournament_id is None:
        return []
    count = tournaments.of(tx, run.game).games
    told = [t("🏆 <b>Tournament</b> · {games}", games=figures.games(t, count))]
    if count > 1:
        told.append(t("After Deal it runs by itself, with {seconds} s breaks.", seconds=BREAK))
    if count >= DROPS_FROM:
        told.append(t("Each player's worst game is dropped."))
    return told


def keyboard(t: Translator, run: Run) -> list[list[Button]]:
    if run.game.tournament_id is None:
        return []
    fewer = button(t("Fewer games"), buttons.MORE_GAMES, run, False)
    return [[fewer, button(t("More games"), buttons.MORE_GAMES, run, True)]]
