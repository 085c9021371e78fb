import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from edbot.runtime.worker import Worker
from tests.support.haste import hasten

pytestmark = pytest.mark.slow


@pytest.fixture
def worker(drawing_process):
    with closing(Worker()) as worker:
        yield worker


async def gone(api, pid):
    return await api.until(lambda: not psutil.pid_exists(pid), 10)


async def test_a_frozen_process_is_replaced_after_30_s(api, worker, monkeypatch, caplog):
    frozen = await worker.run(os.getpid)
    os.kill(frozen, signal.SIGSTOP)
    job = asyncio.create_task(worker.run(os.getpid))
    await hasten(monkeypatch, 28)
    assert not caplog.text
    await hasten(monkeypatch, 4)
    assert "does not answer" in caplog.text
    assert await job != frozen
    assert await gone(api, frozen)


async def test_a_job_that_never_ends_is_given_up_after_120_s_more(worker, monkeypatch):
    job = asyncio.create_task(worker.run(partial(time.sleep, 1000)))
    await hasten(monkeypatch, 145)
    assert not job.done()
    await hasten(monkeypatch, 10)
    assert isinstance(job.exception(), TimeoutError)


async def test_the_job_after_the_idle_process_was_killed_is_done(api, worker):
    killed = await worker.run(os.getpid)
    os.kill(killed, signal.SIGKILL)
    await gone(api, killed)
    assert await worker.run(os.getpid) != killed


async def test_the_process_leaves_after_10_idle_seconds(api, worker, monkeypatch):
    first = await worker.run(os.getpid)
    await hasten(monkeypatch, 8)
    assert await worker.run(os.getpid) == first
    await hasten(monkeypatch, 11)
    assert await worker.run(os.getpid) != first
    assert await gone(api, first)


async def test_sigterm_ends_a_bot_whose_picture_process_is_frozen(
    api, spawn, sqlite_url, club, john
):
    bot = await spawn(sqlite_url)
    club.say(john, "/rules")
    await api.until(lambda: club.messages[-1].photo)
    children = psutil.Process().children(recursive=True)
    (drawing,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
    drawing.suspend()
    assert await asyncio.wait_for(bot.stop(), 30) == 0
    assert await gone(api, drawing.pid)
