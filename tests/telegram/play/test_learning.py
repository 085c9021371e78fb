import multiprocessing
import re

import pytest

from tests.support.table import LETTERS, right_cards


def read_lesson(message):
    flip = "A" + LETTERS[re.search(r"· A(.)", message.text)[1]]
    buttons = [button for row in message.buttons for button in row if button.text != "·"]
    cards = {b.text[:-2] + LETTERS[b.text[-2]]: b for b in buttons}
    return flip, cards, right_cards(flip, list(cards))


async def test_the_lesson_covers_each_ace_court_cards_and_a_tie_and_explains_misses(
    bot, api, john, private
):
    chat = private(john)
    message = await chat.ask(john, "/learn")
    flips, answers = set(), []
    while message.text.startswith("Lesson"):
        flip, cards, right = read_lesson(message)
        flips.add(flip)
        answers.append(right)
        miss = await chat.chat.tap(john, message, next(cards[c] for c in cards if c not in right))
        assert re.match("❌ .* is (odd|even|not the)", miss.text)
        await chat.sees(miss.text)
        assert (await chat.chat.tap(john, message, cards[right[0]])).text.startswith("✅")
        await api.until(lambda: "❌" not in message.text)
    assert flips == {"AH", "AD", "AC", "AS"}
    assert any(right[0][0] in "JQK" for right in answers)
    assert any(len(right) == 2 for right in answers)
    await chat.press(john, "Play solo")
    await chat.board(1)


@pytest.mark.parametrize("typed", ["what do I do?", "/claim", "/claim that one"])
async def test_other_words_during_the_lesson_bring_its_cards_back(bot, john, private, typed):
    chat = private(john)
    home = await chat.ask(john, "/start")
    await chat.ask(john, "/learn")
    await chat.ask(john, "4s")
    again = await chat.ask(john, typed)
    assert again.text.startswith("Lesson 2")
    assert "Tap a card below" in again.text
    assert (await chat.ask(john, "hello?", reply_to=home)).text.startswith("Lesson 2")
    _, cards, right = read_lesson(again)
    assert (await chat.chat.tap(john, again, cards[right[0]])).text.startswith("✅")


async def test_in_a_group_the_lesson_is_a_link_to_the_private_chat(bot, club, john, private):
    (link,) = (await club.ask(john, "/learn")).buttons[0]
    reply = await private(john).ask(john, "/start " + link.url.partition("start=")[2])
    assert reply.text.startswith("Lesson 1 of 5")


@pytest.mark.slow
async def test_the_rules_credit_the_authors_and_come_with_a_picture(bot, api, club, john):
    assert "SDU-Denmark" in (await club.ask(john, "/rules")).text
    photo = await api.until(lambda: club.messages[-1].photo)
    assert photo.data.startswith(b"\x89PNG")


async def test_the_drawing_process_leaves_when_idle_and_comes_back(
    drawing_process, bot, api, club, john, monkeypatch
):
    monkeypatch.setattr("edbot.runtime.worker._IDLE_SECONDS", 0.1)
    for pictures in (1, 2):
        club.say(john, "/rules")
        await api.until(lambda n=pictures: sum(bool(m.photo) for m in club.messages) == n)
        await api.until(lambda: not multiprocessing.active_children())
