import asyncio

import pytest

from tests.support.rigging import rig
from tests.support.table import labels

TWO_TWOS = "AH 2H 2S 7D 9C KD 4S"
ONE_KING = "AS 3H 5S 7D 9C KD 4S"


def scores(bot):
    return {player["name"]: player["score"] for player in bot.games()[-1]["players"]}


async def test_the_board_shows_the_round_the_goal_and_the_cards(bot, club, stine, monkeypatch):
    rig(monkeypatch, "AH 10S 2S 7D 9C KD 4S QH JC")
    board = await club.deal(stine)
    lines = board.text.split("\n")
    assert lines[0] == "Round 1 · A♥️ lowest even"
    assert lines[-2:] == ["48 cards left", "J = 11, Q = 12, K = 13"]
    assert labels(board.message) == ["10♠️", "2♠️", "7♦️", "9♣️", "K♦️", "4♠️", "Q♥️", "J♣️"]
    assert board.message.silent
    assert club.messages == [board.message]


@pytest.mark.parametrize(("size", "rows"), [(6, [3, 3]), (8, [4, 4]), (12, [4, 4, 4])])
async def test_the_grid_has_its_shape(bot, club, stine, size, rows):
    board = await club.deal(stine, str(size))
    assert [len(row) for row in board.message.buttons] == rows


async def test_the_next_board_tells_who_took_what(bot, club, stine, john, mia, monkeypatch):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6")
    await board.tap(mia, "7D")
    assert (await board.tap(stine, "2H")).text == "✅ 2♥️ is yours! +1"
    await board.tap(john, "2S")
    following = await club.board(2)
    assert "✅ Stine 2♥️, John 2♠️ · ❌ Mia 7♦️" in following.text
    assert "Stine 1 · John 1 · Mia 0" in following.text
    assert board.message.edits == 2, "one write for the deal, and one for the round"


async def test_the_first_of_thirty_takes_the_card_and_all_get_a_toast(
    bot, api, club, stine, monkeypatch
):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6")
    crowd = [api.user(f"Player {number}") for number in range(30)]
    first, *rest = await asyncio.gather(*[board.tap(user, "KD").wait() for user in crowd])
    assert first.text.startswith("✅")
    assert {toast.text for toast in rest} == {"⏱ Too late: Player 0 was first to K♦️."}
    assert scores(bot) == {"Stine": 0, "Player 0": 1} | {user.name: 0 for user in crowd[1:]}


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("KD", "K♦️ (13) is odd, and the goal is lowest even."),
        ("4S", "4♠️ is not the lowest even: there is a lower one."),
    ],
)
async def test_a_wrong_tap_says_why(bot, club, stine, monkeypatch, card, why):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6")
    assert (await board.tap(stine, card)).text == f"❌ {why} Frozen for 3 s."


async def test_a_freeze_lasts_three_seconds(bot, club, stine, monkeypatch):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6")
    _, frozen = await asyncio.gather(board.tap(stine, "3H").wait(), board.tap(stine, "KD").wait())
    assert frozen.text == "⏱ You are frozen for 3 s more."
    bot.skip(3)
    assert (await board.tap(stine, "3H")).text == "⏱ You have claimed 3♥️ already."
    assert (await board.tap(stine, "KD")).text.startswith("✅")


async def test_the_next_round_ends_a_freeze(bot, club, stine, john, monkeypatch):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6 minus")
    assert "You lose a point." in (await board.tap(stine, "3H")).text
    await board.tap(john, "KD")
    taken = await club.take_all(stine, await club.board(2))
    assert scores(bot) == {"John": 1, "Stine": taken - 1}


async def test_a_round_waits_three_seconds_for_a_tied_card_which_then_stays(
    bot, club, stine, monkeypatch
):
    rig(monkeypatch, TWO_TWOS)
    board = await club.deal(stine, "6")
    await board.tap(stine, "2H")
    bot.skip(3)
    following = await club.board(2)
    assert list(following.buttons)[1:] == ["2S", "7D", "9C", "KD", "4S"]


async def test_a_tap_for_an_earlier_round_is_late_and_never_hits_the_new_card(
    bot, club, stine, john, monkeypatch
):
    rig(monkeypatch, ONE_KING, "AC 3H 5S 7D 9C 2C 4S")
    old = await club.deal(stine, "6 minus")
    await old.tap(stine, "KD")
    current = await club.board(2)
    assert (await old.tap(john, "3H")).text == "⏱ Too late: round 1 is over. Stine was first."
    assert (await current.tap(john, "3H")).text.startswith("✅")
    await club.play([stine], first=3)
    assert (await old.tap(john, "KD")).text == "⏱ Too late: Stine was first to K♦️."
    assert scores(bot)["John"] == 1


async def test_two_players_taking_the_last_two_cards_at_once_get_one_result(
    bot, club, stine, john, mia, monkeypatch
):
    rig(monkeypatch, "AH 2H - - 2S - -", deck=False)
    board = await club.deal(stine, "6")
    assert labels(board.message) == ["2♥️", "·", "·", "2♠️", "·", "·"]
    taps = [board.tap(stine, "2H"), board.tap(john, "2S"), board.tap(mia, "2S")]
    assert [(await tap).text[0] for tap in taps] == ["✅", "✅", "⏱"]
    await bot.idle()
    (result,) = club.messages
    assert result.text.startswith("Game over")
    assert "Stine and John share the win!" in result.text
    assert labels(result)[0] == "Rematch"
    assert [player["place"] for player in bot.games()[0]["players"]] == [1, 1]


async def test_in_a_party_everyone_who_is_right_scores(bot, club, stine, john, monkeypatch):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6 party")
    taps = [board.tap(stine, "KD"), board.tap(john, "KD"), board.tap(john, "KD")]
    assert [(await tap).text for tap in taps] == [
        "✅ K♦️ is yours! +2",
        "✅ Right, +1. Stine was first to K♦️.",
        "⏱ You have claimed K♦️ already.",
    ]
    bot.skip(3)
    await club.board(2)
    assert [(p["cards"], p["score"]) for p in bot.games()[0]["players"]] == [(1, 2), (0, 1)]


async def test_the_first_claimer_deals_and_anyone_may_after_ten_seconds(
    bot, club, stine, john, monkeypatch
):
    rig(monkeypatch, ONE_KING)
    await (await club.deal(stine, "6 dealer")).tap(john, "KD")
    await club.sees("John deals")
    assert (await club.press(stine, "Deal")).text.startswith("⏱ John deals.")
    await club.press(john, "Deal")
    await club.play([john], first=2)
    await club.sees("John deals")
    await bot.idle()
    bot.skip(10)
    await club.press(stine, "Deal")
    await club.board(3)


async def test_hints_mark_odd_and_even_and_unrank_the_game(bot, club, stine, monkeypatch):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6 hints rounds=1")
    assert labels(board.message)[-2:] == ["K♦️ odd", "4♠️ even"]
    await board.tap(stine, "KD")
    assert bot.query("SELECT unranked FROM games") == [("hints",)]


async def test_a_button_cannot_be_guessed_or_carried_to_another_chat(
    bot, api, club, stine, monkeypatch
):
    rig(monkeypatch, ONE_KING, "AC 3H 5S 7D 9C 2C 4S")
    board = await club.deal(stine, "6")
    data = board.buttons["KD"].data
    elsewhere = api.group("Elsewhere")
    assert "out of date" in (await elsewhere.tap(stine, elsewhere.say(stine, "hi"), data=data)).text
    await board.tap(stine, "KD")
    for forged in (
        data.replace(":1:KD:", ":2:3H:"),
        data[:-1],
        "2" + data[1:],
        "1:c",
        "x",
        "1:j:9",
    ):
        toast = await club.chat.tap(stine, board.message, data=forged)
        assert toast.text == "⏱ This button is out of date."
    assert scores(bot) == {"Stine": 1}


async def test_a_redelivered_tap_scores_once_and_gets_the_same_toast(bot, api, club, stine):
    board = await club.deal(stine)
    tap = board.tap(stine, board.right[0])
    await tap
    api.redeliver(tap)
    await api.until(lambda: len(tap.answers) == 2)
    assert tap.answers[0].text == tap.answers[1].text
    assert scores(bot) == {"Stine": 1}


async def test_hammering_is_never_throttled_and_logs_each_card_once(bot, club, stine, monkeypatch):
    rig(monkeypatch, ONE_KING)
    board = await club.deal(stine, "6 nopenalty")
    await asyncio.gather(*[board.tap(stine, code).wait() for code in board.wrong * 20])
    assert (await board.tap(stine, "KD")).text.startswith("✅")
    claims = bot.games()[0]["rounds"][0]["claims"]
    assert [claim["card"] for claim in claims] == [*board.wrong, "KD"]


async def test_response_time_counts_from_when_the_board_was_accepted(bot, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    bot.skip(100)
    await board.tap(stine, board.right[0])
    assert 100_000 <= bot.games()[0]["rounds"][0]["claims"][0]["response_ms"] < 130_000


async def test_update_ids_may_start_again_lower(bot, api, club, stine):
    api.restart_update_ids(1000)
    board = await club.deal(stine)
    await bot.restart()
    api.restart_update_ids(1000)
    await club.take_all(stine, board)
    await club.board(2)


async def test_a_second_late_tap_still_says_who_was_first(bot, club, stine, john):
    board = await club.deal(stine)
    toasts = [await board.tap(user, board.right[0]) for user in (stine, john, john)]
    assert toasts[2].text.startswith("⏱ You have tried that already. Stine was first")
