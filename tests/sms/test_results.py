"""The texts that nobody asked for just then."""

from itertools import pairwise

import pytest
from sqlalchemy import update

from edbot.sms import sender
from edbot.store.models.sms import SmsMeter
from tests.sms.conftest import DAY
from tests.sms.texting import Handset, is_one_segment, spent

SETTLED = "SELECT 1 FROM receipts WHERE substr(key, 1, 8) = 'sms-sent'"


@pytest.fixture
def close(api, bot, club, stine):
    """Close the challenge, and wait until its texts are sent or given up."""

    async def close():
        await club.close_challenge(stine)
        bot.clock.run()
        await api.until(lambda: not bot.query("SELECT id FROM notices"))

    return close


@pytest.mark.slow
async def test_results_leave_a_second_apart_with_as_many_places_as_fit(twilio, code, close):
    crowd = [Handset(twilio, f"+120255501{number}") for number in range(10, 16)]
    for handset in crowd:
        await handset.text(f"JOIN {code} {'王' * 40}")
        await handset.text((await handset.board()).right[0])
    await close()
    sent = [text for text in twilio.texts if text.via == "rest"]
    assert sorted(text.phone for text in sent) == [handset.number for handset in crowd]
    assert all(later.time - earlier.time >= 1 for earlier, later in pairwise(sent))
    assert all(is_one_segment(text.body) and text.body.endswith(": 1") for text in sent)


async def test_nobody_is_listed_for_having_scored_nothing(ada, code, dealt, close):
    await ada.text(dealt.wrong[0])
    await close()
    assert ada.results == [f"Game over, challenge {code}. You took 0 cards: place 1 of 1."]
    assert await ada.text("TOP") == "Nobody scored."


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "paid"), [({"status": 429}, 3), ({"drop": True}, 4)])
async def test_a_failed_send_is_tried_again_and_paid_for_if_it_may_have_left(
    bot, twilio, ada, dealt, close, fault, paid
):
    twilio.fail(**fault)
    await close()
    assert (len(ada.results), spent(bot)) == (1, paid)


@pytest.mark.parametrize("fault", [{"status": 503}, {"drop": True}])
async def test_a_result_whose_answer_was_lost_is_not_texted_twice(
    api, bot, club, stine, twilio, ada, dealt, fault
):
    twilio.fail(**fault, applied=True)
    await club.close_challenge(stine)
    await api.until(lambda: bot.query(SETTLED))
    bot.skip(2)
    await api.until(lambda: not bot.query("SELECT id FROM notices"))
    assert (len(ada.results), spent(bot)) == (1, 3)


@pytest.mark.slow
async def test_a_send_with_no_answer_is_given_six_timeouts_to_arrive(
    api, bot, club, stine, twilio, ada, dealt, monkeypatch
):
    monkeypatch.setattr(sender, "SEND_TIMEOUT", 1.0)
    twilio.fail(None, delay=1.5)
    await club.close_challenge(stine)
    await api.until(lambda: bot.query(SETTLED) and ada.results)
    [(due_at,)] = bot.query("SELECT due_at FROM notices")
    assert round(due_at - bot.clock()) == 6
    bot.skip(6)
    await api.until(lambda: not bot.query("SELECT id FROM notices"))
    assert len(ada.results) == 1


@pytest.mark.slow
async def test_a_send_that_hangs_is_cut_off(twilio, ada, dealt, close, monkeypatch, caplog):
    monkeypatch.setattr(sender, "SEND_TIMEOUT", 1.0)
    twilio.fail(delay=3)
    await close()
    assert "TimeoutError" in caplog.text
    assert ada.results


@pytest.mark.parametrize(("status", "tries"), [(503, sender.ATTEMPTS), (400, 1)])
async def test_retries_end(api, bot, club, stine, twilio, ada, dealt, status, tries):
    fault = twilio.fail(status, times=None)
    await club.close_challenge(stine)
    for number in range(1, tries + 1):
        await api.until(lambda number=number: fault.hits >= number)
        await api.until(lambda: len(bot.query(SETTLED)) == fault.hits)
        bot.skip(2 * 5 ** (number - 1))
    assert bot.query("SELECT * FROM notices") == ada.results == []
    assert fault.hits == tries


async def test_error_21610_is_never_retried_and_stops_the_number(twilio, ada, dealt, close, caplog):
    twilio.opted_out.add(ada.number)
    await close()
    assert twilio.refused == [(ada.number, 21610)]
    assert await ada.text("SCORE") is None
    assert "21610" in caplog.text
    assert ada.number[2:] not in caplog.text
    await ada.text("START")
    assert "Game over" in await ada.text("SCORE")


async def test_who_said_stop_is_placed_but_not_texted(club, twilio, ada, dealt, close):
    await ada.text("2h")
    await ada.text("STOP")
    await close()
    assert twilio.refused == ada.results == []
    assert "Ada: 1" in (await club.result()).text


@pytest.mark.parametrize("sms_settings", [{"sms_daily_cap": 2}])
async def test_a_result_held_back_by_the_cap_goes_out_the_next_day(
    api, bot, club, stine, ada, dealt, caplog
):
    await club.close_challenge(stine)
    await api.until(lambda: "EDBOT_SMS_DAILY_CAP" in caplog.text)
    await bot.restart()
    await club.result()
    assert (ada.results, bot.query("SELECT attempts FROM notices")) == ([], [(0,)])
    bot.skip(DAY)
    assert len(await api.until(lambda: ada.results)) == 1


async def test_a_number_at_its_own_limit_holds_up_no_other(
    api, bot, club, stine, ada, bo, code, dealt
):
    bot.transact(lambda tx: tx.session.execute(update(SmsMeter).values(segments=100)))
    await bo.text(f"JOIN {code} Bo")
    await club.close_challenge(stine)
    await api.until(lambda: bo.results)
    assert ada.results == []
    bot.skip(DAY)
    await api.until(lambda: ada.results)


async def test_a_challenge_that_closed_during_downtime_sends_its_result(api, bot, ada, dealt):
    await bot.restart(downtime=8 * DAY)
    assert "Right" not in await ada.text("2h")
    assert "It closed before you began" in (await api.until(lambda: ada.results))[0]
