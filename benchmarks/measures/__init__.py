"""Each measure takes a plan, and gives its raw figures."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from benchmarks.measures import (
    app,
    busy,
    dailies,
    features,
    floods,
    pacing,
    queues,
    rooms,
    scale,
    speed,
)
from benchmarks.plan import Plan, Series

MEASURES: dict[str, Callable[[Plan], Coroutine[Any, Any, Series]]] = {
    "throughput": speed.throughput,
    "big-groups": speed.big_groups,
    "postgres": speed.postgres,
    "latency": speed.latency,
    "burst": speed.burst,
    "chat-crowd": speed.chat_crowd,
    "busy": busy.busy,
    "history": scale.history,
    "open": scale.open_games,
    "restart": scale.restart,
    "memory": scale.memory,
    "after-chart": busy.after_chart,
    "overload": pacing.overload,
    "pace": pacing.pace,
    "starts": floods.starts,
    "helps": floods.helps,
    "charts": floods.charts,
    "midnight": dailies.midnight,
    "half-played": dailies.half_played,
    "downtime": queues.downtime,
    "admins": queues.admin_checks,
    "screens": features.screens,
    "features": features.features,
    "features-postgres": partial(features.features, on_postgres=True),
    "commands": features.commands,
    "page": rooms.page_weight,
    "app": app.games,
    "room-answers": rooms.answers,
    "room-race": rooms.race,
    "room-crowd": rooms.crowd,
}
