"""The runner of due work, with jobs whose items are chats that are due a recap."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import select

from edbot.store.models.people import Chat
from edbot.writer.jobs import Commands, Job, Runner, TooLate
from edbot.writer.transaction import CHAT


class Bench:
    def __init__(self, writer):
        self.writer, self.clock = writer, writer.clock
        self.broken, self.waiting_since, self.task = set(), None, None

    def step(self, title):
        def step(tx, chat_id):
            chat = tx.get(CHAT, chat_id)
            chat.recap_at, chat.title = None, title
            if chat_id in self.broken:
                raise ZeroDivisionError

        return step

    async def start(self, *overdue_by, too_late=None, **how):
        def add(tx):
            tx.session.add_all(Chat(is_group=True, recap_at=tx.now - late) for late in overdue_by)

        await self.writer.submit(add)
        due = select(Chat.id, Chat.recap_at)
        job = Job(name="testing", due=due, do=self.step("done"), too_late=too_late, **how)
        commands = Commands(lambda _: asyncio.sleep(0), lambda _: self.waiting_since)
        self.task = asyncio.create_task(Runner(self.writer, [job], commands).run())

    async def titles(self):
        """After the runner has had many turns."""
        for _ in range(30):
            self.clock.hurry(2)
            titles = await self.writer.submit(
                lambda tx: tx.session.scalars(select(Chat.title).order_by(Chat.id)).all()
            )
        return titles


@pytest.fixture
async def bench(writer):
    bench = Bench(writer)
    yield bench
    bench.task.cancel()
    with suppress(asyncio.CancelledError):
        await bench.task


@pytest.mark.parametrize("at_once", [1, 3])
async def test_a_failing_item_is_reported_and_holds_up_no_other_for_its_minute(
    bench, caplog, at_once
):
    bench.broken = {1}
    await bench.start(3, 2, 1, at_once=at_once)
    assert await bench.titles() == [None, "done", "done"]
    assert caplog.text.count("Testing failed: item 1") == 1
    bench.broken = set()
    bench.clock.skip(59)
    assert (await bench.titles())[0] is None
    bench.clock.skip(1)
    assert (await bench.titles())[0] == "done"


async def test_an_item_is_done_when_due_and_otherwise_when_too_late(bench):
    await bench.start(-30, 599, 601, too_late=TooLate(600, bench.step("missed")))
    assert await bench.titles() == [None, "done", "missed"]


@pytest.mark.parametrize(("is_round_timer", "later"), [(False, None), (True, "done")])
async def test_only_a_round_timer_overtakes_a_command_sent_before_it_fell_due(
    bench, is_round_timer, later
):
    bench.waiting_since = bench.clock() - 20
    await bench.start(30, 10, at_once=2, is_round_timer=is_round_timer)
    assert await bench.titles() == ["done", later]
    bench.waiting_since = None
    assert await bench.titles() == ["done", "done"]
