"""Work that the games can do without for a while. Its failure is logged, counted and outlived."""

import logging
from collections.abc import Awaitable, Callable

from edbot.runtime import metrics
from edbot.runtime.clock import Clock

log = logging.getLogger(__name__)

_FIRST_PAUSE = 1.0
_LONGEST_PAUSE = 60.0


async def keep_trying(job: str, work: Callable[[], Awaitable[object]], clock: Clock) -> None:
    """Run `work` until it returns, which a loop never does. After a failure it starts anew."""
    metrics.start_at_zero(metrics.JOB_FAILURES, [job])
    pause = _FIRST_PAUSE
    while True:
        began_at = clock()
        try:
            await work()
            return
        except Exception as error:
            report(job, error)
        if clock() - began_at > _LONGEST_PAUSE:
            pause = _FIRST_PAUSE
        await clock.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


def report(job: str, error: BaseException, item: str = "") -> None:
    """For a job that carries on by itself after one of its items has failed."""
    metrics.JOB_FAILURES.labels(job).inc()
    log.error("%s failed%s", job.capitalize(), item and f": {item}", exc_info=error)
