"""The break between two games, which later turns into the next one's board."""

from edbot.language.i18n import Translator
from edbot.rules.series import DROPS_FROM
from edbot.service.play import games
from edbot.service.series import tables, tournaments
from edbot.store.models.games import Run
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button, paragraphs
from edbot.telegram.views import steps
from edbot.telegram.views.series import table as table_view
from edbot.writer.transaction import Tx


def running_table(tx: Tx, t: Translator, run: Run) -> Screen:
    tournament, number = tournaments.of(tx, run.game), run.game.tournament_game or 0
    table = tables.table(tx.session, tournament)
    heading = t(
        "🏆 <b>Tournament · after game {number} of {total}</b>",
        number=number - 1,
        total=tournament.games,
    )
    notes = [table_view.how_it_adds_up(t, table)]
    if table.games < DROPS_FROM <= tournament.games:
        notes.append(t("In the end your worst game is dropped, so it is not too late to join."))
    join = button(t("Join"), buttons.JOIN, run)
    if run.deals_at is None:
        when = t("⏸ Paused. The host or an admin can resume.")
        resume = button(t("Resume"), buttons.RESUME, run, style="primary")
        keyboard = [[join, resume], [button(t("Stop the tournament"), buttons.END_BREAK, run)]]
    else:
        seconds = max(1, round(run.deals_at - tx.now))
        when = t("Game {number} starts by itself in {seconds} s.", number=number, seconds=seconds)
        keyboard = [[join, button(t("Pause"), buttons.PAUSE_BREAK, run)]]
    seated = len(games.seated(tx, run.game))
    ready = t.plural("{n} player is in.", "{n} players are in.", seated)
    parts = [[heading], table_view.lines(t, table), notes, [f"{when} {ready}"]]
    return Screen(paragraphs(parts), [*keyboard, [table_view.my_result(t, run)]])


def called_off(t: Translator, run: Run) -> Screen:
    text = t("Game {number} of the tournament was not played.", number=run.game.tournament_game)
    return Screen(text, [[steps.new_game(t)]])
