"""Commands that wait while Telegram is asked who is an admin."""

import asyncio

import pytest

from edbot.playground.faults import Fault
from tests.support.erasure import be_forgotten


@pytest.fixture
def waiting(bot, api, club):
    """That many people's `/export` is found parked, with a `/newgame` behind them."""

    async def waiting(people):
        await bot.stop()
        for number in range(people):
            club.say(api.user(f"Asker {number}"), "/export")
        club.say(api.user("Host"), "/newgame")
        api.skip(1)  # or the first page would be cut short
        await bot.start()

    return waiting


@pytest.fixture
def questions(api):
    """The checks that were made, none of which is ever answered."""
    asked = []

    def hang(method, params):
        if method != "getChatMember":
            return None
        asked.append(params["user_id"])
        return Fault(delay=600)

    api.fault_hook = hang
    return asked


@pytest.mark.slow
async def test_unanswered_checks_share_one_wait_of_five_seconds_twenty_at_a_time(
    bot, api, club, waiting, questions, monkeypatch, caplog
):
    clocks, timeout = [], asyncio.timeout

    def noted(seconds):
        limit = timeout(None if seconds == 5 else seconds)
        clocks.extend([limit] * (seconds == 5))
        return limit

    monkeypatch.setattr(asyncio, "timeout", noted)
    await waiting(24)
    await api.until(lambda: len(questions) >= 20 and len(clocks) == 25)
    await asyncio.sleep(0.2)
    assert len(set(questions)) == len(questions) == 20
    for clock in clocks:
        clock.reschedule(0)
    await club.offers("Deal")
    await club.sees("did not tell me")


async def test_an_admin_is_not_failed_by_the_silence_about_others(bot, api, club, stine, john, mia):
    await club.deal(john)
    api.fault_hook = lambda _, params: Fault(502) if params.get("user_id") == mia.id else None
    for user in (mia, stine):
        club.say(user, "/stop")
    await club.result()
    await club.sees("did not tell me")


async def test_forgetting_someone_takes_only_their_own_waiting_commands(
    bot, api, club, private, questions
):
    leaver, other = api.user("Leaver"), api.user("Other")
    other.id = leaver.id + 1000
    await club.ask(leaver, "/newgame")
    theirs = club.say(leaver, "/export")
    club.say(other, "/stats", reply_to=theirs)
    await api.until(lambda: len(bot.query("SELECT id FROM inbox")) == 2)
    await be_forgotten(bot, private(leaver), leaver)
    ((payload,),) = bot.query("SELECT payload FROM inbox")
    assert "Other" in payload
