"""Kill one polling bot on SQLite again and again, while groups play."""

import asyncio
from random import Random

from edbot.playground.botapi import BotApi
from tests.campaigns import verdict
from tests.campaigns.checker import KINDS
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.deployment import Deployment
from tests.campaigns.players.crowd import VARIANTS, Crowd
from tests.campaigns.sabotage import SABOTAGE
from tests.campaigns.weather import SOCKET_FAULTS, Weather
from tests.support.forks import ForkedBot

_ROUNDS_A_SECOND = 60
_BACK_UP_EVERY = 60


async def campaign(
    folder,
    kills,
    seed,
    sabotage=None,
    groups=45,
    variants=VARIANTS,
    kinds=KINDS,
    patience=verdict.PATIENCE,
    backups=True,
):
    report, random = verdict.Report(), Random(seed)
    async with (
        BotApi(record_calls=False, round_trip=0.01) as api,
        Deployment(api, f"sqlite:///{folder}/edbot.db", folder) as deployment,
        deployment.single_bot(ForkedBot, patch=SABOTAGE.get(sabotage)) as bot,
        Crowd(api, groups, seed, _ROUNDS_A_SECOND, variants, deployment) as crowd,
    ):
        weather = Weather(deployment, Random(f"{seed}:weather"), report.faults)
        if backups:
            deployment.start_backups(_BACK_UP_EVERY, until=crowd.last_call)
        for life in range(kills):
            for fault in SOCKET_FAULTS if weather.pending < len(SOCKET_FAULTS) else ():
                fault(weather)
            if life:
                await bot.start(wait=False)
            report.faults[f"kill {await _pick_moment(api, random)}"] += 1
            if bot.process.returncode is not None:
                report.violations.append(Violation(Broken.CRASH, f"it exited: {bot.log}"))
            await bot.kill()
        if kills:
            await bot.start()
        weather.calm()
        await verdict.judge(report, crowd, [bot], kinds, patience)
    return report


async def _pick_moment(api, random):
    """Wait for the moment to kill, and say what the bot is doing then."""
    polls = api.counts["getUpdates", 200]
    fate, share = random.random(), random.random()
    if fate < 0.1:
        await asyncio.sleep(share * 0.15)
    else:
        await api.until(lambda: api.counts["getUpdates", 200] > polls, verdict.PATIENCE)
        # Timers hold back for 3 s after a start, so some lives must be longer than that.
        await asyncio.sleep(3 + share if fate > 0.88 else share * 0.8)
        for _ in range(200):
            if _in_hand(api):
                break
            await asyncio.sleep(0.005)
        await asyncio.sleep(share * 0.01)
    if api.counts["getUpdates", 200] == polls:
        return "in start-up"
    return "with updates in hand" if _in_hand(api) else "between updates"


def _in_hand(api):
    """Whether the bot has fetched an update that it has not yet confirmed."""
    return any(update.deliveries for update in api.updates.pending.values())


if __name__ == "__main__":
    # With a single writer, there is nobody for the lock to keep out.
    parser = verdict.parser("kills", __doc__, sabotage=sorted(SABOTAGE.keys() - {"no-lock"}))
    parser.add_argument("--kills", type=verdict.positive, default=200, help="default: %(default)s")
    verdict.main(campaign, parser)
