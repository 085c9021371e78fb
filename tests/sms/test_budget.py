import asyncio

import pytest

from edbot.errors import HostError
from edbot.service import sms_budget
from edbot.settings import Settings
from edbot.sms.line import Line
from tests.sms.conftest import DAY
from tests.sms.texting import Handset, spent

pytestmark = pytest.mark.database


def capped(segments):
    return pytest.mark.parametrize("sms_settings", [{"sms_daily_cap": segments}])


async def replies_to(bot, handset, text, times):
    """How many of these unhurried texts are answered."""
    count = 0
    for _ in range(times):
        bot.skip(sms_budget.SECONDS_PER_TEXT)
        count += await handset.text(text) is not None
    return count


@capped(2)
async def test_at_the_cap_the_bot_is_quiet_and_the_round_keeps(bot, ada, bo, dealt):
    assert await ada.text("7d") is None
    await bot.restart()
    assert await bo.text("DAILY") is None
    bot.skip(DAY)
    assert (await ada.text("2h 2s")).startswith("Right, +2. R2/3")


@capped(2)
async def test_stop_and_forget_work_at_the_cap_and_reset_nothing(bot, ada, bo, dealt):
    await bo.text("STOP")
    assert await ada.text("FORGET") is None
    assert bot.query("SELECT * FROM phones") == []
    assert await ada.text("RULES") is None
    bot.skip(DAY)
    assert await ada.text("RULES")
    assert await bo.text("RULES") is None


@capped(5)
async def test_a_crowd_cannot_overshoot_the_cap(bot, twilio):
    crowd = [Handset(twilio, f"+120255501{number}") for number in range(10, 30)]
    replies = await asyncio.gather(*(handset.text("DAILY") for handset in crowd))
    assert sum(reply is not None for reply in replies) == spent(bot) == 5
    assert len(bot.query("SELECT * FROM phones")) == 5


@pytest.mark.slow
async def test_one_number_has_a_limit_that_outlasts_restarts_and_forgetting(bot, ada, bo):
    assert await replies_to(bot, ada, "DAILY", 60) == 60
    await ada.text("FORGET")
    await bot.restart()
    assert await replies_to(bot, ada, "RULES", 45) == 39
    assert await bo.text("RULES")


async def test_an_answering_machine_is_soon_ignored_but_can_still_play(bot, ada):
    assert await replies_to(bot, ada, "I am driving right now", 25) == 20
    assert (await ada.board("DAILY")).round == 1


async def test_guessing_codes_is_limited_for_each_number(bot, ada, bo, code):
    for _ in range(5):
        assert "No challenge has that code" in await ada.text("JOIN AAAAAAAA Ada")
        assert "wrong or too old" in await ada.text("LINK AAAAAAAA")
    assert "Too many wrong codes" in await ada.text(f"JOIN {code} Ada")
    assert "you are in" in await bo.text(f"JOIN {code} Bo")
    bot.skip(DAY)
    assert "you are in" in await ada.text(f"JOIN {code} Ada")


async def test_replies_are_held_to_thirty_in_thirty_seconds(bot):
    def hurry(tx):
        meter, leaving = sms_budget.meter_for(tx, "digest"), []
        for _ in range(60):
            tx.now += sms_budget.wait(tx, meter)
            sms_budget.spend(tx, meter)
            leaving.append(tx.now)
        return leaving

    leaving = bot.transact(hurry)
    assert max(sum(start <= at <= start + 30 for at in leaving) for start in leaving) == 30


@pytest.mark.slow
async def test_a_flood_is_answered_late_and_then_not_at_all(bot, twilio, ada):
    started = asyncio.get_running_loop().time()
    answered = sum(map(bool, await asyncio.gather(*(ada.text("RULES") for _ in range(40)))))
    seconds = asyncio.get_running_loop().time() - started
    assert sms_budget.BURST < answered <= sms_budget.BURST + seconds / sms_budget.SECONDS_PER_TEXT


@pytest.mark.parametrize(
    ("sms_settings", "served"),
    [({}, ["+12025550171"]), ({"sms_countries": "dk, ca"}, ["+4520123456", "+14165550123"])],
)
async def test_other_countries_get_nothing_and_cost_nothing(bot, twilio, served):
    numbers = ["+12025550171", "+4520123456", "+14165550123", "+18765550123", "+999123456", "BANK"]
    assert [number for number in numbers if await twilio.text(number, "DAILY")] == served
    assert spent(bot) == len(bot.query("SELECT * FROM sms_meters")) == len(served)


@pytest.mark.slow
async def test_a_player_whose_country_is_dropped_can_still_be_forgotten(bot, ada, dealt):
    bot.settings["sms_countries"] = "DK"
    await bot.restart()
    assert await ada.text("2h") is None
    assert await ada.text("FORGET") is None
    assert bot.query("SELECT * FROM phones") == bot.query("SELECT * FROM claims") == []


def test_a_hosts_number_of_no_country_needs_the_countries_named(bot_settings):
    settings = Settings(_env_file=None, **bot_settings | {"twilio_number": "+80012345678"})
    with pytest.raises(HostError, match="EDBOT_SMS_COUNTRIES"):
        Line.of(settings)


async def test_yesterdays_counts_are_pruned_and_opt_outs_kept(api, bot, ada, bo):
    await ada.text("RULES")
    await bo.text("STOP")
    bot.skip(DAY)
    await api.until(lambda: not bot.query("SELECT * FROM sms_days"))
    assert bot.query("SELECT stopped FROM sms_meters") == [(True,)]
