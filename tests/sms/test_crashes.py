"""Real processes, killed outright."""

import pytest

from tests.sms.texting import accept_in_telegram, open_challenge

pytestmark = pytest.mark.database


async def test_two_in_telegram_and_one_by_sms_get_one_result_through_a_kill_at_every_step(
    api, spawn, database_url, bot_settings, club, private, stine, john, twilio, ada
):
    bot = await spawn(database_url, **bot_settings)

    async def step(action):
        outcome = await action
        await bot.kill()
        await bot.start()
        return outcome

    code = await step(open_challenge(club, stine, "rounds=2"))
    await step(ada.text(f"JOIN {code} Ada"))
    first = await step(ada.board())
    second = await step(ada.board(" ".join(first.right)))
    assert await ada.board(" ".join(first.right), sid=twilio.last_sid) == second
    await step(ada.text(second.wrong[0]))
    for user in (stine, john):
        chat = private(user)
        await step(accept_in_telegram(club, chat, user))
        await step(chat.press(user, "Deal"))
        for texted in (first, second):
            board = await chat.board(texted.round)
            assert (board.flip, list(board.buttons)) == (texted.flip, texted.cards)
            if user is stine:
                await step(chat.take_all(user, board))
            else:
                await step(board.tap(user, board.wrong[0]).wait())
    await step(club.close_challenge(stine))

    all_cards, adas = len(first.right + second.right), len(first.right)
    result = await club.result()
    await api.until(lambda: ada.results)
    assert [message for message in club.messages if "Game over" in message.text] == [result]
    for line in (f"1. Stine: {all_cards}", f"2. Ada: {adas}"):
        assert line in result.text
        assert line in ada.results[0]
    assert "John" not in result.text + ada.results[0]
    [game] = bot.games()
    assert (game["kind"], [p["cards"] for p in game["players"]]) == (
        "challenge",
        [all_cards, adas, 0],
    )
    assert ada.number[2:] not in bot.log.read_text()


async def test_a_result_survives_a_kill_in_the_middle_of_its_send(
    api, spawn, database_url, bot_settings, club, stine, twilio, ada
):
    bot = await spawn(database_url, **bot_settings)
    await ada.text(f"JOIN {await open_challenge(club, stine)} Ada")
    fault = twilio.fail(delay=5)
    await club.close_challenge(stine)
    await api.until(lambda: fault.hits)
    await bot.kill()
    await bot.start()
    assert len(await api.until(lambda: ada.results)) == 1


async def test_replicas_share_receipts_and_the_survivor_sends_the_result(
    api, spawn, postgres_url, bot_settings, club, stine, twilio, ada, new_port
):
    leader = await spawn(postgres_url, **bot_settings)
    code = await open_challenge(club, stine)
    await ada.text(f"JOIN {code} Ada")
    board = await ada.board()
    answer, sid = await ada.text(board.right[0]), twilio.last_sid

    standby = twilio.connect(new_port(), bot_settings["public_url"])["EDBOT_LISTEN"]
    await spawn(postgres_url, **bot_settings | {"listen": standby})
    assert await ada.text(board.right[0], sid=sid) == answer
    await leader.kill()
    await club.close_challenge(stine)
    [result] = await api.until(lambda: ada.results)
    assert "You took 1 card" in result
