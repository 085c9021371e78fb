"""The weekly recap."""

from edbot.language.i18n import Translator
from edbot.service.people.names import mention
from edbot.service.recaps import Recap
from edbot.service.standings.leaderboards.pages import Rank
from edbot.telegram import buttons
from edbot.telegram.buttons import Tab
from edbot.telegram.screens import Screen, button, paragraphs
from edbot.telegram.views import figures, steps


def of_week(t: Translator, recap: Recap) -> Screen:
    players = t.plural("{n} player", "{n} players", recap.players)
    named, points = figures.some_names(t, recap.champions), figures.points(t, recap.points)
    champion = t.plural(
        "👑 Champion: {names}, with {points}",
        "👑 Champions: {names}, with {points}",
        len(recap.champions),
        names=named,
        points=points,
    )
    climbers = [_climber(t, rank) for rank in recap.climbers]
    records = [
        figures.record(t, record, value, figures.some_names(t, holders))
        for record, (value, holders) in recap.records.items()
    ]
    broken = t.plural("⭐ <b>New group record</b>", "⭐ <b>New group records</b>", len(records))
    parts = [
        [
            t("🗓 <b>Weekly recap</b> · {days}", days=figures.days_of_week(t, recap.season)),
            f"{figures.games(t, recap.games)} · {players}",
        ],
        [champion],
        climbers and [t("📈 <b>Climbers</b>"), *climbers],
        records and [broken, *records],
        ["<i>" + t("An admin can turn this recap off in /settings.") + "</i>"],
    ]
    table = button(t("The week's table"), buttons.TABLE, Tab.WEEK, recap.season.first_day, 0)
    text = paragraphs(parts)
    return Screen(text, [[steps.new_game(t), table]])


def _climber(t: Translator, rank: Rank) -> str:
    return figures.LEFT_TO_RIGHT + t.plural(
        "{name}: up {n} place, to number {place}",
        "{name}: up {n} places, to number {place}",
        rank.climbed or 0,
        name=mention(rank.player, figures.NAME_WIDTH),
        place=rank.place,
    )
