"""Work passes on from a replica that fails. The replicas campaign measures how fast."""

import pytest

from tests.support.fleet import Fleet, eventually


async def kill(fleet, replica):
    await replica.kill()


async def freeze(fleet, replica):
    replica.freeze()


async def freeze_holding_the_write_lock(fleet, replica):
    await fleet.freeze_holding_write_lock(replica)


async def cut_off_in_silence(fleet, replica):
    replica.wire.silence()


@pytest.mark.parametrize("fail", [kill, freeze, freeze_holding_the_write_lock, cut_off_in_silence])
async def test_the_leaders_timers_and_messages_pass_on(fleet, api, club, stine, fail):
    await fleet.start(2)
    leader = await fleet.leader()
    fleet.serving.remove(leader)
    board = await club.deal(stine, "party")
    await club.take_all(stine, board)
    await fail(fleet, leader)
    club.say(stine, "/score")
    await club.board(2)
    await club.sees("Scores")
    assert await fleet.leader() is not leader
    assert len(fleet.games()[0]["rounds"]) == 2


async def test_a_leader_that_thaws_stands_by_and_takes_taps(fleet, api, club, stine):
    await fleet.start(2)
    leader = await fleet.leader()
    fleet.serving.remove(leader)
    await club.deal(stine, "rounds=2")
    leader.freeze()
    await club.play([stine])
    await club.board(2)
    leader.thaw()
    fleet.serving = [leader]
    await club.play([stine], first=2)
    result = await club.result()
    await api.until(lambda: club.messages == [result])
    assert await fleet.leader() is not leader


async def test_a_leader_that_cannot_hear_the_database_steps_down(fleet, api):
    (replica,) = await fleet.start(1)
    await api.until(lambda: api.webhook.url)
    replica.wire.silence()
    await api.until(lambda: "no longer leads" in replica.log.read_text())
    replica.wire.mend()
    await api.until(lambda: replica.log.read_text().count("now leads") == 2)


async def test_a_send_that_the_leader_died_in_is_made_by_the_next(fleet, api, club, stine):
    await fleet.start(2)
    unanswered = api.fail("sendMessage", drop=True, delay=60)
    club.say(stine, "/help")
    await api.until(lambda: unanswered.hits)
    await (await fleet.leader()).kill()
    await api.until(lambda: club.messages)


async def test_a_board_that_a_replaced_leader_posted_is_taken_down(fleet, api, club, stine):
    await fleet.start(2)
    leader = await fleet.leader()
    fleet.serving.remove(leader)
    unsubscribe = api.subscribe(lambda event: event.message.sender.is_bot and leader.freeze())
    first = await club.ask(stine, "/newgame")
    unsubscribe()
    await api.until(lambda: len(club.messages) == 2)
    leader.thaw()
    await api.until(lambda: first.deleted)
    assert len(club.messages) == 1


async def test_a_reply_that_a_replaced_leader_delivered_is_not_sent_again(fleet, api, club, stine):
    await fleet.start(2)
    leader = await fleet.leader()
    fleet.serving.remove(leader)
    unsubscribe = api.subscribe(lambda event: event.message.sender.is_bot and leader.freeze())
    await club.ask(stine, "/help")
    unsubscribe()
    held_up = api.fail("sendMessage", 429, times=None)
    await api.until(lambda: held_up.hits)
    leader.thaw()

    async def nothing_waits():
        return not await fleet.query("SELECT id FROM outbox")

    await eventually(nothing_waits, 20)
    assert len(club.messages) == 1


async def test_a_board_whose_answer_comes_after_the_lead_is_lost_is_not_left_twice(
    fleet, api, club, stine
):
    await fleet.start(2)
    leader = await fleet.leader()
    api.fail("sendMessage", delay=5, applied=True)
    await club.ask(stine, "/newgame")
    leader.wire.silence()
    await fleet.leader(other_than=leader)
    leader.wire.mend()
    await api.until(lambda: api.counts["deleteMessage", 200])
    assert len(club.messages) == 1


@pytest.mark.parametrize("fail", [kill, freeze])
async def test_in_polling_mode_a_second_process_stands_by_and_takes_over(
    fleet, api, club, stine, fail
):
    await fleet.start(2, mode="polling")
    await club.deal(stine, "rounds=2")
    await club.play([stine])
    board = await club.board(2)
    assert api.counts["deleteWebhook", 200] == 1
    assert api.counts["getUpdates", 409] == 0
    await fail(fleet, await fleet.leader())
    await club.take_all(stine, board)
    await club.result()


async def test_a_game_outlives_a_crash_of_the_database(
    api, own_postgres, tmp_path, get, club, stine
):
    async with Fleet(api, own_postgres.new_database(), tmp_path) as fleet:
        replicas = await fleet.start(2)
        board = await club.deal(stine, "rounds=1")
        own_postgres.stop()
        try:
            taps = [board.tap(stine, card) for card in board.right]
            await api.until(lambda: taps[0].update.deliveries > 2)
            assert "503" in api.webhook.to_json()["last_error_message"]
            assert not taps[0].answers
            for replica in replicas:
                assert await get(f"{replica.url}/healthz") == (503, "failing: database\n")
        finally:
            own_postgres.start()
        assert [(await tap).text[0] for tap in taps] == ["✅"] * len(taps)
        await club.result()

        async def healthy():
            return {(await get(f"{replica.url}/healthz"))[0] for replica in replicas} == {200}

        await eventually(healthy)
