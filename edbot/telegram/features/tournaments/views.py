"""A tournament's screens: its lobby, its table in a break, and the podium."""

from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules.places import DROPS_FROM, TournamentRow
from edbot.service import tournaments
from edbot.service.names import mention
from edbot.service.play import games
from edbot.service.play.endings import BREAK
from edbot.service.standings import tournament_tables
from edbot.service.standings.tournament_tables import Table
from edbot.store.models.games import Game, Run, Status, Tournament
from edbot.telegram import buttons
from edbot.telegram.buttons import kind
from edbot.telegram.features import calls
from edbot.telegram.features.nights import views as night_views
from edbot.telegram.screens import Button, Screen, button, paragraphs
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import CHAT, Tx

TOURNAMENT_AGAIN = kind("ta") / buttons.RUN
MORE_GAMES = kind("tg") / buttons.RUN / buttons.ON
PAUSE_BREAK = kind("tp") / buttons.RUN
END_BREAK = kind("tx") / buttons.RUN

_MOST_IN_A_TEAM = 20


def lines(t: Translator, table: Table, *, medals: bool = False) -> list[str]:
    """Nobody is listed for having scored nothing."""
    scorers = [row for row in table.rows if row.points]
    listed = [_line(t, row, medals) for row in scorers[: places.MOST_LISTED]]
    if listed and (rest := len(table.rows) - len(listed)):
        listed.append(t.plural("…and {n} more player", "…and {n} more players", rest))
    return (listed or [t("Nobody has won a point.")]) + _teams(t, table)


def winners(t: Translator, table: Table) -> list[str]:
    best = [places.winners(t, table.winners)] if table.winners else []
    return places.team_verdict(t, table.team_points) + best


def my_result(t: Translator, run: Run) -> Button:
    return button(t("My result"), buttons.MY_RESULT, run)


def own_result(tx: Tx, t: Translator, game: Game, player_id: int) -> str:
    """A toast, so plain text."""
    tournament = tournaments.of(tx, game)
    table = tournament_tables.table(tx.session, tournament)
    right, tried = tournament_tables.accuracy(tx.session, tournament, player_id)
    if row := next((row for row in table.rows if row.player == player_id), None):
        place = t("{place} of {total}", place=ordinal(t, row.place), total=len(table.rows))
        told = [place, figures.points(t, row.points)]
    elif tried:
        told = [t("excluded")]
    else:
        return t("You have no result in this tournament.")
    told += [t("{right} of {tried} right", right=right, tried=tried)] if tried else []
    team = table.teams.get(player_id)
    return " · ".join([*told, *([places.team_name(t, team)] if team else [])])


def how_it_adds_up(t: Translator, table: Table) -> str:
    rule = t("A game gives a point for each player you beat, and half for a tie.")
    dropped = " " + t("Each player's worst game is dropped.") if table.games >= DROPS_FROM else ""
    return f"<i>{rule}{dropped}</i>"


def _teams(t: Translator, table: Table) -> list[str]:
    means = table.team_points
    told = ["", places.team_points(t, means)] if means else []
    for team in means:
        members = [row.player for row in table.rows if table.teams.get(row.player) is team]
        names = [mention(player, figures.NAME_WIDTH) for player in members[:_MOST_IN_A_TEAM]]
        if rest := len(members) - len(names):
            names.append(t.plural("{n} more", "{n} more", rest))
        told.append(f"{places.team_name(t, team)}: {t.listed(names)}")
    return told


def _line(t: Translator, row: TournamentRow, medals: bool) -> str:
    medal = places.MEDALS.get(row.place, "") if medals else ""
    return f"{row.place}. {mention(row.player)}: {figures.points(t, row.points)}{medal}"


def lobby_lines(tx: Tx, t: Translator, run: Run) -> list[str]:
    if run.game.tournament_id is None:
        return []
    count = tournaments.of(tx, run.game).games
    told = [t("🏆 <b>Tournament</b> · {games}", games=figures.games(t, count))]
    if count > 1:
        told.append(t("After Deal it runs by itself, with {seconds} s breaks.", seconds=BREAK))
    if count >= DROPS_FROM:
        told.append(t("Each player's worst game is dropped."))
    return told


def lobby_keyboard(t: Translator, run: Run) -> list[list[Button]]:
    if run.game.tournament_id is None:
        return []
    fewer = button(t("Fewer games"), MORE_GAMES, run, False)
    return [[fewer, button(t("More games"), MORE_GAMES, run, True)]]


def running_table(tx: Tx, t: Translator, run: Run) -> Screen:
    tournament, number = tournaments.of(tx, run.game), run.game.tournament_game or 0
    table = tournament_tables.table(tx.session, tournament)
    heading = t(
        "🏆 <b>Tournament · after game {number} of {total}</b>",
        number=number - 1,
        total=tournament.games,
    )
    notes = [how_it_adds_up(t, table)]
    if table.games < DROPS_FROM <= tournament.games:
        notes.append(t("In the end your worst game is dropped, so it is not too late to join."))
    join = button(t("Join"), buttons.JOIN, run)
    if run.deals_at is None:
        when = t("⏸ Paused. The host or an admin can resume.")
        resume = button(t("Resume"), buttons.RESUME, run, style="primary")
        keyboard = [[join, resume], [button(t("Stop the tournament"), END_BREAK, run)]]
    else:
        seconds = max(1, round(run.deals_at - tx.now))
        when = t("Game {number} starts by itself in {seconds} s.", number=number, seconds=seconds)
        keyboard = [[join, button(t("Pause"), PAUSE_BREAK, run)]]
    seated = len(games.seated(tx, run.game))
    ready = t.plural("{n} player is in.", "{n} players are in.", seated)
    parts = [[heading], lines(t, table), notes, [f"{when} {ready}"]]
    return Screen(paragraphs(parts), [*keyboard, [my_result(t, run)]])


def called_off(t: Translator, run: Run) -> Screen:
    text = t("Game {number} of the tournament was not played.", number=run.game.tournament_game)
    return Screen(text, [[steps.new_game(t)]])


def podium(tx: Tx, t: Translator, run: Run) -> Screen:
    tournament = tournaments.of(tx, run.game)
    table = tournament_tables.table(tx.session, tournament)
    heading = " · ".join([t("Tournament over"), *winners(t, table)])
    parts = [
        [f"<b>{heading}</b>", how_it_went(t, tournament, table.games)],
        lines(t, table, medals=True),
        [how_it_adds_up(t, table)],
    ]
    text = paragraphs(parts)
    again = button(t("Another tournament"), TOURNAMENT_AGAIN, run)
    keyboard = [
        [again, steps.go(t, "leaderboard")],
        [my_result(t, run), calls.next_time_button(t)],
    ]
    if night := night_views.next_time(tx, t, tx.get(CHAT, tournament.chat_id)):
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
