"""Handlers: each reads a request, calls the service, and leaves its replies in the transaction."""

from edbot.telegram.handlers.calls import muting, next_time, quiet_hours, reminders
from edbot.telegram.handlers.chat import (
    guides,
    language,
    link,
    privacy,
    settings,
    time_zone,
    welcome,
)
from edbot.telegram.handlers.duels import entering, sharing
from edbot.telegram.handlers.inline import first_tap
from edbot.telegram.handlers.nights import answering, planning
from edbot.telegram.handlers.play import challenge, claims, control, daily, lesson, lobby
from edbot.telegram.handlers.records import badges, files, history, leaderboard, stats
from edbot.telegram.handlers.series import tournament
from edbot.telegram.routes import Routes


def all_routes() -> Routes:
    """Plain text goes to the listeners in this order."""
    modules = (
        *(lobby, first_tap, tournament, challenge, daily, link, control),
        *(entering, sharing),
        *(planning, answering),
        *(leaderboard, history, stats, badges, files),
        *(muting, next_time, quiet_hours, reminders),
        *(settings, language, time_zone, claims, lesson, privacy),
    )
    routes = Routes.joined(*(module.routes for module in modules), welcome.routes)
    guides.add_to(routes)
    return routes
