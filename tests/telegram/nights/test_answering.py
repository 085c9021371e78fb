import json

import pytest

from tests.support.erasure import confirm_erasure
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.nights.fridays import (
    FRIDAY,
    HOUR,
    MINUTE,
    plan,
    say,
    tap,
    tournaments,
    wait_until,
)


def calls(chat):
    return [message for message in chat.messages if "about to start" in message.text]


@pytest.mark.slow
async def test_the_card_shows_who_is_coming(bot, club, stine, john, mia, oslo):
    card = await plan(bot, club, stine, "fri 20:00", john, mia, stine, stine)
    await tap(bot, card, mia, "Can't")
    assert "In (2): John, Stine\nCan't: Mia" in card.text
    assert club.messages[-1] is card


@pytest.mark.slow
async def test_those_who_are_in_are_called_10_minutes_before(
    bot, club, private, stine, john, mia, oslo
):
    for user in (john, mia):
        await say(bot, private(user), user, "/start")
    card = await plan(bot, club, stine, "fri 20:00", john, mia)
    await tap(bot, card, mia, "Can't")
    await wait_until(bot, FRIDAY - 10 * MINUTE - 5)
    assert not calls(private(john))
    await wait_until(bot, FRIDAY - 10 * MINUTE)
    (call,) = calls(private(john))
    assert "Club" in call.text
    assert labels(call) == ["🔕 No more of these"]  # a basic group has no link
    assert not calls(private(mia))


@pytest.mark.slow
async def test_a_late_yes_is_called_at_once_and_only_once(bot, club, private, stine, john):
    await say(bot, private(john), john, "/start")
    card = await plan(bot, club, stine, "in 5m", john)
    for label in ("Can't", "I'm in", "I'm in"):
        await tap(bot, card, john, label)
    assert len(calls(private(john))) == 1


async def test_a_supergroup_is_linked_to(api, bot, private, stine):
    await say(bot, private(stine), stine, "/start")
    den = Talk(api, api.group("Den", admins=[stine], supergroup=True))
    card = await plan(bot, den, stine, "in 5m", stine)
    (call,) = calls(private(stine))
    assert call.buttons[0][0].url == f"https://t.me/c/{str(den.chat.id)[4:].lstrip('0')}/{card.id}"


@pytest.mark.slow
async def test_the_tap_leads_a_stranger_to_the_bot(bot, club, private, stine, john, mia):
    card = await plan(bot, club, stine, "in 1h")
    assert (await tap(bot, card, john, "I'm in")).url.endswith("?start=night")
    assert "You are in" in (await say(bot, private(john), john, "/start night")).text
    assert not (await tap(bot, card, john, "I'm in")).url
    bot.skip(55 * MINUTE)
    await tap(bot, card, mia, "I'm in")
    await say(bot, private(mia), mia, "/start night")
    assert len(calls(private(john))) == len(calls(private(mia))) == 1


@pytest.mark.slow
async def test_whoever_has_left_is_neither_called_nor_seated(bot, club, private, stine, john):
    await say(bot, private(john), john, "/start")
    await plan(bot, club, stine, "in 1h", john)
    club.chat.leave(john)
    await bot.idle()
    await wait_until(bot, bot.now() + HOUR + 1)
    assert not calls(private(john))
    assert tournaments(bot) == 0


@pytest.mark.slow
async def test_a_tap_just_too_late_is_no_yes_to_next_week(bot, club, stine, john, mia, oslo):
    card = await plan(bot, club, stine, "fri 20:00", john)
    late = card.buttons[0][0]
    await wait_until(bot, FRIDAY)
    assert "tap a card" in (await tap(bot, card, mia, late)).text
    assert not bot.query("SELECT * FROM night_answers")


@pytest.mark.slow
async def test_an_answer_is_personal_data(bot, club, private, stine, john):
    card = await plan(bot, club, stine, "in 1h", john, stine)
    file = await say(bot, private(john), john, "/mydata")
    (answer,) = json.loads(file.document.data)["night_answers"]
    assert answer["is_in"]
    question = await say(bot, private(john), john, "/forgetme")
    await confirm_erasure(bot, question, john)
    await bot.idle()
    assert "In (1): Stine" in card.text
    assert len(bot.query("SELECT * FROM night_answers")) == 1
