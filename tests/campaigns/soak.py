"""Play every kind of game against one bot on SQLite, and see whether its memory is flat."""

import asyncio
import time
from random import Random
from statistics import linear_regression

import psutil

from edbot.playground.botapi import BotApi
from tests.campaigns import verdict
from tests.campaigns.checker import KINDS
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.deployment import Deployment
from tests.campaigns.players.crowd import VARIANTS, Crowd
from tests.campaigns.weather import SOCKET_FAULTS, Weather
from tests.support.bots import BotProcess

FLAT = 0.02
"""The share by which memory may grow over the second half. The first fills the caches."""

_ROUNDS_A_SECOND = 3
_SAMPLES = 360
_BACKUPS = 3
_MB = 10**6


async def campaign(
    folder, minutes, seed, variants=VARIANTS, kinds=KINDS, patience=verdict.PATIENCE
):
    report, random, seconds = verdict.Report(), Random(seed), minutes * 60
    async with (
        BotApi(record_calls=False, round_trip=0.01) as api,
        Deployment(api, f"sqlite:///{folder}/edbot.db", folder) as deployment,
        deployment.single_bot(BotProcess) as bot,
        Crowd(api, len(variants), seed, _ROUNDS_A_SECOND, variants, deployment) as crowd,
    ):
        weather = Weather(deployment, random, report.faults)
        deployment.start_backups(seconds / _BACKUPS, until=crowd.last_call)
        process, began_at, sizes, files = psutil.Process(bot.process.pid), time.monotonic(), [], []
        for number in range(1, _SAMPLES + 1):
            await asyncio.sleep(began_at + seconds * number / _SAMPLES - time.monotonic())
            random.choice(SOCKET_FAULTS)(weather)
            sizes.append(process.memory_info().rss)
            files.append(process.num_fds())
            with (folder / "memory.csv").open("a") as log:
                print(round(time.monotonic() - began_at), sizes[-1], files[-1], sep=",", file=log)
        busy = sum(process.cpu_times()[:2]) / seconds
        weather.calm()
        await verdict.judge(report, crowd, [bot], kinds, patience)
    sixths = [range(at, at + _SAMPLES // 6) for at in range(0, _SAMPLES, _SAMPLES // 6)]
    report.figures |= {
        "most MB resident, in each sixth": [
            round(max(sizes[i] for i in s) / _MB, 1) for s in sixths
        ],
        "most open files, in each sixth": [max(files[i] for i in s) for s in sixths],
        "growth over the second half": f"{growth(sizes):.1%}",
        "the bot's share of a core": f"{busy:.0%}",
    }
    report.violations += check_flat(sizes)
    return report


def growth(sizes):
    """Along the straight line that fits the second half best."""
    half = sizes[len(sizes) // 2 :]
    slope, start = linear_regression(range(len(half)), half)
    return slope * len(half) / start


def check_flat(sizes):
    grown = growth(sizes)
    return [Violation(Broken.MEMORY, f"by {grown:.1%} in the second half")] if grown > FLAT else []


if __name__ == "__main__":
    parser = verdict.parser("soak", __doc__, sabotage=())
    parser.add_argument("--minutes", type=verdict.positive, default=60, help="default: %(default)s")
    verdict.main(campaign, parser)
