import asyncio

import pytest
from sqlalchemy import update

from edbot.language.i18n import translator
from edbot.rules.cards import table
from edbot.rules.flips import Flip
from edbot.rules.state import Round
from edbot.service import notices, traffic
from edbot.sms import gsm, views
from edbot.sms.reading import read
from edbot.store.models.sms import SmsMeter
from tests.sms.conftest import DAY, bot_settings, sms_settings  # noqa: F401
from tests.sms.texting import link_code

DUE = "SELECT due_at FROM notices"


def set_meters(bot, **values):
    bot.transact(lambda tx: tx.session.execute(update(SmsMeter).values(**values)))


def test_a_text_is_read_to_256_characters_and_a_name_to_40():
    t = translator()
    assert read(t, "DAILY".rjust(256)) == read(t, "DAILY")
    assert "256 characters" in read(t, "DAILY".rjust(257)).text(t)
    assert read(t, "STOP\n--\n" + "ﷺ" * 1500) == read(t, "STOP")
    assert len(read(t, "JOIN AAAAAAAA " + "n" * 50).name) == 40


async def test_a_code_has_eight_characters_and_a_texted_name_fourteen(ada, code):
    assert len(code) == 8
    assert (await ada.text(f"JOIN {code} A{'z' * 20}")).count("z") == 14 - 1


@pytest.mark.parametrize(("seconds", "linked"), [(598, 1), (602, 0)])
async def test_a_link_code_lasts_ten_minutes(bot, private, john, ada, seconds, linked):
    code = await link_code(private(john), john)
    bot.skip(seconds)
    await ada.text(f"LINK {code}")
    assert len(bot.query("SELECT 1 FROM phones")) == linked


@pytest.mark.slow
async def test_the_tenth_code_of_a_day_is_still_tried(bot, ada, code):
    await ada.text("RULES")
    set_meters(bot, guesses=9)
    assert "you are in" in await ada.text(f"JOIN {code} Ada")


@pytest.mark.slow
async def test_fifteen_replies_leave_at_once_and_one_waits_five_seconds_at_most(bot, ada, alarms):
    bot.clock.stand_still()
    for _ in range(15):
        assert await ada.text("RULES")
    held = asyncio.create_task(ada.text("RULES"))
    await alarms.ring(2, until=held.done)
    set_meters(bot, rested_at=bot.now() + 28 + 5.1)
    assert await ada.text("RULES") is None
    bot.skip(0.2)
    held = asyncio.create_task(ada.text("RULES"))
    await alarms.ring(4.9, until=held.done)
    assert held.result()


@pytest.mark.slow
async def test_a_text_is_remembered_for_eight_days(bot, ada):
    await ada.text("RULES")
    for seconds, kept in ((8 * DAY - 2, 1), (4, 0)):
        bot.skip(seconds)
        bot.transact(traffic.prune)
        assert len(bot.query("SELECT 1 FROM receipts")) == kept


@pytest.mark.slow
async def test_a_result_gets_six_tries_ever_further_apart(bot, api, club, stine, twilio, dealt):
    bot.clock.stand_still()
    fault = twilio.fail(503, times=None)
    await club.close_challenge(stine)
    for tries, wait in enumerate((2, 10, 50, 250, 1250), 1):
        due = [(pytest.approx(bot.now() + wait, abs=0.1, rel=0),)]
        await api.until(lambda n=tries, due=due: fault.hits == n and bot.query(DUE) == due)
        bot.skip(wait + 0.05)
    await api.until(lambda: not bot.query(DUE))
    assert fault.hits == 6


@pytest.mark.slow
async def test_a_send_is_cut_off_after_ten_seconds_and_leased_for_fifteen(
    bot, api, club, stine, twilio, dealt, alarms, caplog
):
    bot.clock.stand_still()
    fault = twilio.fail(None, delay=600)
    await club.close_challenge(stine)
    await api.until(lambda: fault.hits)
    assert bot.query(DUE)[0][0] - bot.now() == pytest.approx(15, abs=0.1)
    await alarms.ring(10, until=lambda: "TimeoutError" in caplog.text)


@pytest.mark.slow
async def test_a_held_result_is_looked_at_each_minute_for_a_week(bot, api, club, stine, dealt):
    bot.clock.stand_still()
    set_meters(bot, segments=100)
    await club.close_challenge(stine)
    due = [(pytest.approx(bot.now() + 60, abs=0.1, rel=0),)]
    await api.until(lambda: bot.query(DUE) == due)
    await bot.stop()
    for seconds, kept in ((7 * DAY - 2, 1), (4, 0)):
        bot.skip(seconds)
        bot.transact(notices.drop_stale)
        assert len(bot.query(DUE)) == kept


def test_a_segment_has_160_characters_and_a_goal_40(monkeypatch):
    assert len(gsm.segment("x" * 200)) == 160
    monkeypatch.setattr(views.phrases, "goal", lambda *_: "x" * 50)
    round = Round(1, Flip.JOKER, table("2H 2S 7D 9C KD 4S"))
    assert views.board(translator(), round, 10).count("x") == 40


@pytest.mark.slow
async def test_there_is_a_second_between_two_results(bot, api, club, stine, ada, dealt):
    bot.clock.stand_still()
    await club.close_challenge(stine)
    await api.until(lambda: ada.results and not bot.query(DUE))
    ((free_at,),) = bot.query("SELECT expires_at FROM receipts WHERE key = 'sms-pace'")
    assert free_at - bot.now() == pytest.approx(1, abs=0.01)
