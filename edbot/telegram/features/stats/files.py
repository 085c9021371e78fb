"""`/chart` and `/export`. Their makers run in the file maker's process, where they delay no tap."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.service import names
from edbot.service.history import spreadsheet, stats
from edbot.service.history.archive import Archive
from edbot.service.names import display_name, look_alike
from edbot.service.standings import leaderboards
from edbot.service.standings.periods import Season
from edbot.store.models.people import Chat, Player
from edbot.store.models.standings import Span
from edbot.telegram.buttons import HelpPage, Tab
from edbot.telegram.context import Said
from edbot.telegram.features.leaderboards import views as leaderboard_views
from edbot.telegram.features.leaderboards.handlers import named_tab, season_of
from edbot.telegram.features.stats import views as stats_views
from edbot.telegram.routes import Changes, Where, routes
from edbot.telegram.screens import File, FileOrder, Screen
from edbot.telegram.views import figures, steps


@routes.command(
    "chart",
    translatable("A picture of progress over time"),
    label=translatable("Chart"),
    listed=(HelpPage.RESULTS, 6),
    changes=Changes.NOTHING,
)
def chart(said: Said) -> None:
    said.reply(_group_chart(said) if said.chat.is_group else _own_chart(said))


@routes.command(
    "export",
    translatable("The group's results as a spreadsheet"),
    Where.GROUP,
    label=translatable("Spreadsheet"),
    listed=(HelpPage.RESULTS, 7),
    changes=Changes.NOTHING,
)
def export(said: Said) -> None:
    said.require_admin()
    if not Archive(said.tx.session, said.chat.id, None).page().entries:
        raise Refusal("No game has ended yet.")
    caption = said.t("This group's results: a row for each player in each game.")
    said.reply(Screen(caption, file=FileOrder("results", {"chat_id": said.chat.id})))


def _group_chart(said: Said) -> Screen:
    t, tab = said.t, named_tab(said, Tab.ALL)
    season = season_of(said, tab)
    if leaderboards.most_points(said.tx.session, said.chat.id, season) is None:
        return Screen(leaderboard_views.how_to_fill(t, season), [[steps.new_game(t)]])
    caption = t(
        "The leading players over time. "
        "After /chart you can add <code>week</code>, <code>month</code> or <code>rating</code>."
    )
    order = {"chat_id": said.chat.id, "tab": tab, "first_day": season.first_day.isoformat()}
    return Screen(caption, [[steps.go(t, "leaderboard")]], FileOrder("standings", order))


def _own_chart(said: Said) -> Screen:
    reader = said.reader_id
    if not (reader and stats.career(said.tx.session, reader, None).games):
        return stats_views.no_games(said.t, own=True)
    caption = said.t("Your response time, which includes the network, and your accuracy.")
    order = {"chat_id": said.chat.id, "player_id": said.player.id}
    return Screen(caption, [[steps.go(said.t, "stats")]], FileOrder("progress", order))


@routes.maker("standings")
def draw_standings(session: Session, t: Translator, chat_id: int, tab: str, first_day: str) -> File:
    from edbot.pictures.fonts import or_in_english  # matplotlib stays out of the bot's own process

    png = or_in_english(_standings)(t, session, chat_id, tab, first_day)
    return File("standings.png", png, is_photo=True)


def _standings(t: Translator, session: Session, chat_id: int, tab: str, first_day: str) -> bytes:
    from edbot.pictures import charts

    if tab == Tab.RATING:
        title = measure = t("Rating")
        lines = stats.ratings_over_time(session, chat_id, charts.MOST_LINES)
    else:
        season = Season(Span(tab), date.fromisoformat(first_day))
        title, measure = figures.season_name(t, season), t("League points")
        lines = stats.points_over_time(session, chat_id, season, charts.MOST_LINES)
    zone = ZoneInfo(session.get_one(Chat, chat_id).time_zone)
    labels = {player: display_name(t, session.get(Player, player), chat_id) for player in lines}
    shared = look_alike(names.in_group(session, chat_id))
    drawn = [
        charts.Line(
            f"{name} №{player}" if player in shared else name,
            [(datetime.fromtimestamp(at, zone), value) for at, value in lines[player]],
        )
        for player, name in labels.items()
    ]
    return charts.standings_chart(t, drawn, title=title, y_label=measure)


@routes.maker("progress")
def draw_progress(session: Session, t: Translator, chat_id: int, player_id: int) -> File:
    from edbot.pictures import charts

    chat = session.get(Chat, chat_id)  # gone if they have just asked to be forgotten
    zone = ZoneInfo(chat.time_zone if chat else "UTC")
    games = [
        charts.GameForm(datetime.fromtimestamp(at, zone), *measures)
        for at, *measures in stats.form(session, player_id)
    ]
    return File("progress.png", charts.progress_chart(t, games), is_photo=True)


@routes.maker("results")
def write_results(session: Session, t: Translator, chat_id: int) -> File:
    return File("results.csv", spreadsheet.results_csv(session, t, session.get_one(Chat, chat_id)))
