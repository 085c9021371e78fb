"""Break three webhook replicas, their PostgreSQL and the Bot API, while groups play."""

import asyncio
from contextlib import suppress
from math import ceil
from random import Random
from statistics import median

from edbot.playground.botapi import BotApi, Limits
from tests.campaigns import checker, verdict
from tests.campaigns.deployment import Deployment
from tests.campaigns.outages import Outages
from tests.campaigns.players.crowd import VARIANTS, Crowd
from tests.campaigns.players.leavers import Ditherers
from tests.campaigns.sabotage import SABOTAGE
from tests.campaigns.weather import THROTTLED, Weather
from tests.support.fleet import Fleet
from tests.support.postgres import Postgres

_REPLICAS = 3
_BACK_UP_EVERY = 60
_ROUNDS_A_SECOND = 10
_LIMITS = Limits(group_rate=6000, global_rate=30)
"""Telegram's overall allowance, which bounds how many writes a fault can find under way."""
_TAKEOVER_TARGET = 5.0
_PER_THOUSAND = {
    Outages.kill_leader: 10,
    Outages.freeze_leader: 4,
    Outages.freeze_leader_holding_write_lock: 4,
    Outages.kill_any: 25,
    Outages.freeze_any: 12,
    Outages.restart_postgres: 8,
    Outages.cut_connections: 35,
    Outages.cut_after_commit: 35,
    Outages.silence_connections: 7,
    Weather.repeat_delivery: 150,
    Weather.delay_delivery: 140,
    Weather.throttle: 100,
    Weather.fail: 100,
    Weather.say_nothing: 100,
    Weather.cut_socket: 90,
    Weather.delay_socket: 90,
    Weather.replay_socket: 90,
}
KINDS = list(_PER_THOUSAND)


def plan(faults, random):
    """Every kind once, as far as the number allows, and the rest in proportion."""
    rest = max(faults - len(KINDS), 0)
    counts = [(share - 1) * ceil(faults / 1000) for share in _PER_THOUSAND.values()]
    chosen = random.sample(KINDS, faults - rest)
    chosen += random.sample(KINDS, rest, counts=counts) if rest else []
    random.shuffle(chosen)
    return chosen


async def campaign(
    folder,
    faults,
    games,
    seed,
    sabotage=None,
    variants=VARIANTS,
    kinds=checker.KINDS,
    patience=verdict.PATIENCE,
    backups=True,
):
    report = verdict.Report()
    with Postgres() as postgres:
        async with (
            BotApi(_LIMITS, record_calls=False, round_trip=0.01) as api,
            Fleet(api, postgres.new_database(), folder) as fleet,
            Deployment(api, fleet.database_url, folder) as deployment,
        ):
            rates = {"group_rate": _LIMITS.group_rate, "global_rate": _LIMITS.global_rate}
            await fleet.start(
                _REPLICAS, **rates, **deployment.settings, patch=SABOTAGE.get(sabotage)
            )
            deployment.ports += [replica.port.number for replica in fleet.replicas]
            weather = Weather(deployment, Random(f"{seed}:weather"), report.faults, fleet)
            outages = Outages(api, fleet, postgres, Random(f"{seed}:outages"), report)
            async with Crowd(api, games, seed, _ROUNDS_A_SECOND, variants, deployment) as crowd:
                if backups:
                    deployment.start_backups(_BACK_UP_EVERY, until=crowd.last_call)
                for fault in plan(faults, Random(seed)):
                    if sabotage == "no-lock" and fault is Outages.freeze_leader_holding_write_lock:
                        await outages.freeze_leader()  # it never holds the lock
                    elif fault in vars(Outages).values():
                        await fault(outages)
                    else:
                        fault(weather)
                    await asyncio.sleep(0.05)
                await outages.end()
                with suppress(TimeoutError):  # stuck games make no calls to spoil
                    await api.until(lambda: not weather.pending, patience)
                weather.calm()
                await verdict.judge(
                    report, crowd, fleet.replicas, kinds, patience, postgres.new_database
                )
    throttled = sum(times for (_, status), times in api.counts.items() if status == 429)
    throttled -= sum(call.refusals.hits for c in crowd.those(Ditherers) for call in c.calls)
    report.figures["429s for writing too fast"] = throttled - report.faults[THROTTLED]
    for kind, seconds in sorted(outages.takeovers.items()):
        report.figures[f"takeover, {kind}"] = (
            f"median {median(seconds):.1f} s, most {max(seconds):.1f} s"
        )
    slow = [s for seconds in outages.takeovers.values() for s in seconds if s > _TAKEOVER_TARGET]
    report.figures[f"takeovers over {_TAKEOVER_TARGET:.0f} s"] = len(slow)
    return report


if __name__ == "__main__":
    parser = verdict.parser("replicas", __doc__)
    parser.add_argument("--faults", type=verdict.positive, default=1000, help="default: 1000")
    parser.add_argument("--games", type=verdict.positive, default=100, help="at once; default: 100")
    verdict.main(campaign, parser)
