"""No side job can end the bot."""

import pytest

from edbot.runtime import metrics, side_jobs


def failures(job):
    return metrics.REGISTRY.get_sample_value("edbot_job_failures_total", {"job": job}) or 0


@pytest.mark.parametrize(
    ("job", "loop"),
    [
        ("reminding", "writer.jobs.Job.find"),
        ("pruning", "telegram.delivery.pruning.prune_chats_after"),
        ("recounting", "writer.jobs.LongJob.find"),
        ("publishing menus", "app.Menus.run"),
        ("emptying the inbox", "app.Intake.empty_inbox"),
    ],
)
async def test_a_failing_job_is_logged_counted_and_tried_again_while_games_go_on(
    bot, api, club, stine, monkeypatch, caplog, job, loop
):
    def broken(*_):
        raise ZeroDivisionError

    bot.may_complain, before = True, failures(job)
    monkeypatch.setattr(f"edbot.{loop}", broken)
    await bot.restart()
    await api.until(lambda: failures(job) > before)
    bot.skip(1)
    await api.until(lambda: failures(job) > before + 1)
    assert f"{job.capitalize()} failed" in caplog.text
    assert await club.take_all(stine, await club.deal(stine))


async def test_the_pause_doubles_up_to_a_minute_and_a_good_minute_resets_it():
    pauses, now, lasts = [], [0], [0] * 7 + [60, 61, 0]

    class Clock:
        def __call__(self):
            return now[0]

        async def sleep(self, seconds):
            pauses.append(seconds)

    async def work():
        if lasts:
            now[0] += lasts.pop(0)
            raise ZeroDivisionError

    await side_jobs.keep_trying("testing", work, Clock())
    assert pauses == [1, 2, 4, 8, 16, 32, 60, 60, 1, 2]
