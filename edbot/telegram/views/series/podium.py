"""The `Tournament over` message."""

from edbot.language.i18n import Translator
from edbot.service.series import tables, tournaments
from edbot.store.models.games import Run, Status
from edbot.store.models.tournaments import Tournament
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button, paragraphs
from edbot.telegram.views import figures, steps
from edbot.telegram.views.calls import next_time
from edbot.telegram.views.nights import card
from edbot.telegram.views.series import table as table_view
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx


def podium(tx: Tx, t: Translator, run: Run) -> Screen:
    tournament = tournaments.of(tx, run.game)
    table = tables.table(tx.session, tournament)
    heading = " · ".join([t("Tournament over"), *table_view.winners(t, table)])
    parts = [
        [f"<b>{heading}</b>", how_it_went(t, tournament, table.games)],
        table_view.lines(t, table, medals=True),
        [table_view.how_it_adds_up(t, table)],
    ]
    text = paragraphs(parts)
    again = button(t("Another tournament"), buttons.TOURNAMENT_AGAIN, run)
    keyboard = [
        [again, steps.go(t, "leaderboard")],
        [table_view.my_result(t, run), next_time.offer(t)],
    ]
    if night := card.next_time(tx, t, tx.get(CHAT, tournament.chat_id)):
        return Screen(f"{text}\n\n{night.text}", [*night.keyboard, *keyboard])
    return Screen(text, keyboard)


def how_it_went(t: Translator, tournament: Tournament, counted: int) -> str:
    games = figures.games(t, counted)
    if counted != tournament.games:
        games = t("Games counted: {counted} of {total}", counted=counted, total=tournament.games)
    if tournament.status is Status.STOPPED:
        return t("It was stopped.") + " " + games
    if tournament.status is Status.INTERRUPTED:
        return t("It ended because I was offline for too long.") + " " + games
    if tournament.status is Status.ABANDONED:
        return t("It ended because nobody was playing.") + " " + games
    return games
