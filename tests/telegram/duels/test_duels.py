import json
import re
from contextlib import closing

import pytest

from edbot.service.standings.recounts import rebuild
from edbot.store.database import Database
from tests.support.erasure import be_forgotten
from tests.support.table import labels, read_board
from tests.telegram.duels.duelling import DAY, start_of


@pytest.mark.slow
async def test_both_get_the_comparison_of_the_same_ten_rounds(bot, duels, private, stine, john):
    passed_on = await duels.open(stine, misses=2, seconds=1)
    assert all(button.url for row in passed_on.buttons for button in row)
    assert "sees the players' names" in passed_on.text
    assert "sees the players' names" in (await duels.follow(john, passed_on)).text
    his = await duels.play(john, seconds=2)
    hers = await private(stine).sees("John wins the duel!")
    assert duels.tables[john] == duels.tables[stine]
    assert "You beat Stine!" in his.text
    assert re.search(r"\n1\. ✅+ 2\.0 s \| ❌ 1\.0 s\n", his.text)
    assert re.search(r"\n10\. ✅+ 1\.0 s \| ✅+ 2\.0 s\n", hers.text)
    assert "Overall record: you 1, Stine 0" in his.text
    assert "Overall record: you 0, John 1" in hers.text
    for message in (his, hers):
        assert "Rematch" in labels(message)
        assert not set(message.text) & set("♥♦♣♠")
    (game,) = bot.games()
    assert (game["kind"], game["chat_id"], game["ranked"]) == ("duel", None, False)
    assert [player["name"] for player in game["players"]] == ["John", "Stine"]


@pytest.mark.slow
async def test_a_link_forwarded_twice_works_and_gives_nobody_a_second_attempt(
    bot, duels, club, private, stine, john, mia
):
    once = club.chat.forward(stine, await duels.open(stine))
    twice = private(mia).chat.forward(mia, once)
    await duels.answer(mia, twice, misses=1)
    for user, copy in ((mia, once), (mia, twice), (stine, twice)):
        assert "Deal" not in labels(await duels.follow(user, copy))
    await duels.answer(john, once, rounds=3)
    assert read_board(await duels.follow(john, twice)).round == 4
    assert len(duels.told(stine, "Round by round")) == 1


@pytest.mark.slow
async def test_a_comparison_too_long_for_a_phone_still_says_whose_signs_are_whose(
    bot, api, duels, stine
):
    rival = api.user("WILHELMINA VON HOHENWALD")
    his = await duels.answer(stine, await duels.open(rival, misses=2), seconds=1)
    assert re.search(r"Round by round: you \| WILH.*\n✅{10} \| ❌❌✅{8}\n", his.text)


async def test_what_to_do_with_the_link_is_said_right_above_it(duels, private, stine):
    passed_on = await duels.open(stine)
    own, last = private(stine).messages
    assert last is passed_on
    assert "New badges" in own.text
    assert own.text.splitlines()[-1].startswith("Forward the next message")
    assert len(own.buttons) == 2


async def test_a_typed_last_card_ends_it_just_as_well(duels, private, stine):
    chat = private(stine)
    await chat.ask(stine, "/duel")
    board = read_board(await duels.play(stine, rounds=9))
    for code in board.right:
        chat.say(stine, code)
    await chat.offers("Beat my run")


@pytest.mark.slow
async def test_it_shows_at_once_in_both_players_own_records_and_in_no_groups(
    bot, duels, club, private, stine, john
):
    await duels.answer(john, await duels.open(stine), misses=3)
    for user, place in ((stine, "1"), (john, "2")):
        chat = private(user)
        assert "Games: 1 (0 ranked)" in (await chat.ask(user, "/stats")).text
        history = await chat.ask(user, "/history")
        assert re.search(rf"{place}\D+2\b.* · duel", history.text)
        await chat.press(user, "1")
        await chat.sees("still open")
        await chat.press(user, "Replay")
        await chat.sees("Round 1 of 10")
    assert "No game has ended" in (await club.ask(stine, "/history")).text
    assert bot.query("SELECT * FROM standings") == []


@pytest.mark.slow
async def test_nobody_sees_a_round_before_finishing(bot, duels, private, stine, john):
    passed_on = await duels.open(stine)
    await duels.answer(john, passed_on, rounds=2)
    chat, game = private(john), bot.games()[0]["id"]
    history = await chat.ask(john, "/history")
    assert "No game has ended" in history.text
    for data in (f"1:hr:{game}:5:{game}", f"1:hg:{game}:{game}", f"1:vp:{game}"):
        assert "out of date" in (await chat.chat.tap(john, history, data=data)).text
    table = await duels.follow(john, passed_on, "Scores")
    assert "John" not in table.text
    assert not set(table.text) & set("♥♦♣♠")
    data = json.loads((await chat.ask(john, "/mydata")).document.data)
    assert {claim["round"] for claim in data["claims"]} == {1, 2}
    assert "rounds" not in data


@pytest.mark.slow
async def test_each_counts_once_in_the_order_finished_also_after_the_close_and_a_rebuild(
    bot, duels, private, stine, john, mia
):
    passed_on = await duels.open(stine)
    await duels.sprint(john)
    await duels.answer(john, passed_on, misses=4)
    await duels.sprint(stine, misses=1)
    await duels.answer(mia, passed_on, rounds=3)

    def careers():
        return bot.query("SELECT player_id, CAST(figures AS TEXT) FROM careers ORDER BY player_id")

    for counted in (2, 3):
        before = careers()
        assert len(before) == counted
        bot.transact(lambda tx: tx.session.connection().exec_driver_sql("DELETE FROM careers"))
        with closing(Database(bot.database_url)) as database:
            rebuild(database)
        assert [json.loads(row[1]) for row in careers()] == [json.loads(row[1]) for row in before]
        bot.skip(8 * DAY)
        await bot.idle()
    assert [json.loads(figures)["games"] for _, figures in careers()] == [2, 2, 1]
    history = (await private(stine).ask(stine, "/history")).text
    assert history.index("sprint") < history.index("duel")


@pytest.mark.slow
async def test_being_forgotten_gives_no_second_attempt_and_closes_ones_own_links(
    bot, duels, private, stine, john, mia
):
    async def forget(user):
        await be_forgotten(bot, private(user), user)
        await bot.idle()

    passed_on = await duels.open(stine)
    await duels.answer(john, passed_on, misses=1)
    await forget(john)
    assert "had your attempt" in (await duels.follow(john, passed_on)).text
    await forget(stine)
    table = await duels.follow(mia, passed_on)
    assert "has closed" in table.text
    assert "2. Former player" in table.text
    assert "Stine" not in table.text


@pytest.mark.slow
async def test_a_link_that_was_cut_short_says_so(duels, private, stine, john):
    start = start_of(await duels.open(stine))
    for broken in (start[:-1], "/start d-", "/start d-99-abc", "/start dt-" + "9" * 30 + "-a"):
        assert "leads to no duel" in (await private(john).ask(john, broken)).text


async def test_in_a_group_the_command_leads_to_the_private_chat(bot, club, private, stine):
    pointer = await club.ask(stine, "/duel")
    assert "Deal" in labels(await private(stine).ask(stine, start_of(pointer, "Open our chat")))


@pytest.mark.slow
async def test_a_win_by_less_than_a_tenth_is_shown_to_the_millisecond(bot, duels, stine, john):
    bot.clock.stand_still()
    await duels.follow(john, await duels.open(stine, seconds=1.003))
    his = await duels.play(john, seconds=1)
    assert "You beat Stine!" in his.text
    assert len(set(re.findall(r"cards · (10\.0\d\d) s", his.text))) == 2
