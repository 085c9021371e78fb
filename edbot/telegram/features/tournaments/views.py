"""A tournament's screens: its lobby, its table in a break, and the podium."""

from collections.abc import Sequence

from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules.places import DROPS_FROM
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
from edbot.telegram.screens import Button, Screen, button, paragraphs, reserved
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views.space import FROM_RESULT, Space
from edbot.writer.transaction import CHAT, Tx

TOURNAMENT_AGAIN = kind("ta") / buttons.RUN
MORE_GAMES = kind("tg") / buttons.RUN / buttons.ON
PAUSE_BREAK = kind("tp") / buttons.RUN
END_BREAK = kind("tx") / buttons.RUN
TOURNAMENT_TABLE = kind("tt") / buttons.GAME / buttons.TOP

_MOST_IN_A_TEAM = 20


def lines(t: Translator, table: Table, *, medals: bool) -> list[str]:
    """All that a message can hold."""
    listed = _scorers(t, table, medals)
    if listed and (rest := len(table.rows) - len(listed)):
        listed.append(places.and_more(t, rest))
    teams = [*places.team_points(t, table.team_points), *_members(t, table)]
    return (listed or [t("Nobody has won a point.")]) + (["", *teams] if teams else [])


def _fitted(t: Translator, space: Space, table: Table, *, medals: bool) -> list[str]:
    teams = space.take(*places.team_points(t, table.team_points))
    if scorers := _scorers(t, table, medals):
        listed = space.places(scorers, len(table.rows))
    else:
        listed = space.take(t("Nobody has won a point."))
    return listed + teams + space.offer(*_members(t, table))


def winners(t: Translator, table: Table) -> list[str]:
    best = [places.winners(t, table.winners)] if table.winners else []
    return places.team_verdict(t, table.team_points) or best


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


def _members(t: Translator, table: Table) -> list[str]:
    told = []
    for team in table.team_points:
        members = [row.player for row in table.rows if table.teams.get(row.player) is team]
        names = places.name_list(t, members, figures.NAME_WIDTH, _MOST_IN_A_TEAM)
        told.append(f"{places.team_name(t, team)}: {names}")
    return told


def _scorers(t: Translator, table: Table, medals: bool) -> list[str]:
    """Nobody is listed for having scored nothing."""
    return [
        f"{row.place}. {mention(row.player)}: {figures.points(t, row.points)}"
        + (places.MEDALS.get(row.place, "") if medals else "")
        for row in table.rows[: places.MOST_LISTED]
        if row.points
    ]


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


def running_table(
    tx: Tx, t: Translator, run: Run, above: Sequence[str] = (), *more: Button
) -> Screen:
    """A break, under the lines `above`, which tell of the game before it."""
    tournament, number = tournaments.of(tx, run.game), run.game.tournament_game or 0
    table = tournament_tables.table(tx.session, tournament)
    heading = t(
        "🏆 <b>Tournament · after game {number} of {total}</b>",
        number=number - 1,
        total=tournament.games,
    )
    join = button(t("Join"), buttons.JOIN, run)
    if run.deals_at is None:
        when = t("⏸ Paused. The host or an admin can resume.")
        resume = reserved(button(t("Resume"), buttons.RESUME, run, style="primary"))
        keyboard = [[join, resume], [reserved(button(t("Stop the tournament"), END_BREAK, run))]]
    else:
        seconds = max(1, round(run.deals_at - tx.now))
        when = t("Game {number} starts by itself in {seconds} s.", number=number, seconds=seconds)
        keyboard = [[join, reserved(button(t("Pause"), PAUSE_BREAK, run))]]
    keyboard.append([my_result(t, run), *more])
    seated = len(games.seated(tx, run.game))
    when += "\n" + t.plural("{n} player is in.", "{n} players are in.", seated)
    # A game in the app has one more row, which opens the table.
    space = Space(tx, t, tournament.chat_id, len(keyboard) + run.game.on_devices)
    space.take(*above, "", heading, "", when)
    listed = _fitted(t, space, table, medals=False)
    if table.games in (1, DROPS_FROM):  # when a rule first shows in the figures
        listed += space.spare(how_it_adds_up(t, table))
    late = t("In the end your worst game is dropped, so it is not too late to join.")
    may_catch_up = number == 2 and tournament.games >= DROPS_FROM
    foot = [when, *(space.spare(late) if may_catch_up else [])]
    return Screen(paragraphs([above, [heading, *listed], foot]), keyboard)


def called_off(t: Translator, run: Run) -> Screen:
    text = t("Game {number} of the tournament was not played.", number=run.game.tournament_game)
    return Screen(text, [[steps.new_game(t)]])


def podium(tx: Tx, t: Translator, run: Run) -> Screen:
    tournament = tournaments.of(tx, run.game)
    table = tournament_tables.table(tx.session, tournament)
    heading = " · ".join([t("Tournament over"), *winners(t, table)])
    night = night_views.next_time(tx, t, tx.get(CHAT, tournament.chat_id))
    space = Space(tx, t, tournament.chat_id, 3 if night else 2)
    head = space.take(f"<b>{heading}</b>", how_it_went(t, tournament, table.games), "")
    foot = space.take("", night.text) if night else []
    listed = _fitted(t, space, table, medals=True)
    text = paragraphs([head, listed, space.spare("", how_it_adds_up(t, table)), foot])
    onward = steps.go(t, "leaderboard")
    if space.is_short:
        onward = button(t("Full result"), TOURNAMENT_TABLE, run.game_id, FROM_RESULT)
    keyboard = [
        [button(t("Another tournament"), TOURNAMENT_AGAIN, run), onward],
        [my_result(t, run), calls.next_time_button(t)],
    ]
    return Screen(text, [*(night.keyboard if night else ()), *keyboard])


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
