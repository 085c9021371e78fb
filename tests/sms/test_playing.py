import pytest

from tests.sms.conftest import DAY
from tests.sms.texting import open_challenge, read_board

FIRST = "R1/3 AH lowest even: 2H 2S 7D 9C KD 4S"
SECOND = "R2/3 AS highest odd: 3H 5S 7D 9C KD 4S"


@pytest.mark.slow
async def test_a_challenge_is_played_from_join_to_result(api, bot, club, stine, ada, code):
    assert "you are in, Ada" in await ada.text(f"join {code.lower()} Ada")
    assert await ada.text("2h") == "Nothing is dealt yet. Text DEAL to begin."
    assert await ada.text("deal") == FIRST
    await club.sees("Played: Ada")
    assert await ada.text("two of hearts, 2s") == f"Right, +2. {SECOND}"
    assert (await ada.text("SCORE")).startswith("You have 2 cards after 1 of 3 rounds.")
    third = "R3/3 JOKER highest and lowest: 4S 7H 10S JH KD KC"
    assert await ada.text("R2 9c") == f"Wrong: 9C. {third}"
    done = "Right, +3. Done! You took 5 cards.\nThe result comes in 7 days."
    assert await ada.text("4s kd kc") == done
    assert (await ada.text("4s")).startswith("Too late. Done! You took 5 cards.")
    assert ada.results == []

    await club.close_challenge(stine)
    result = f"Game over, challenge {code}. You took 5 cards: place 1 of 1.\n1. Ada: 5"
    assert await api.until(lambda: ada.results) == [result]
    assert await ada.text("SCORE") == result
    assert await ada.text(f"JOIN {code}") == "That game has closed."
    assert "1. Ada: 5" in (await club.result()).text
    assert bot.query("SELECT total_ms FROM seats") == [(None,)]
    assert bot.query("SELECT venue_id FROM runs WHERE player_id IS NOT NULL") == [(None,)]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("2h", "Right, +1."), ("2h 2h", "Right, +1."), ("2h 7d 2s", "Right, +1. Wrong: 7D.")],
)
async def test_a_round_ends_with_the_text(ada, dealt, text, verdict):
    assert await ada.text(text) == f"{verdict} {SECOND}"


async def test_listing_the_whole_table_gains_nothing(ada, dealt):
    board = await ada.board("2h 2s")
    assert (await ada.board(" ".join(board.cards))).verdict == "Wrong: 3H."


async def test_slips_cost_nothing_and_show_the_round_again(bot, ada, dealt):
    for text, hint in {
        "what?": "I cannot read that. Text cards like 2H 2S, or RULES.",
        "": "I cannot read that. Text cards like 2H 2S, or RULES.",
        "qh": "QH is not on the table.",
        "two": "Name a card with its suit, like 2H.",
        "R2 7d": "R2 has not been dealt.",
    }.items():
        assert await ada.text(text) == f"{hint} {FIRST}"
    assert bot.query("SELECT * FROM claims") == []
    await ada.text("2h")
    assert await ada.text("R1 7d") == f"Too late for R1. {SECOND}"
    assert (await ada.board("king")).verdict == "Right, +1."


async def test_others_scores_stay_hidden_until_the_close(club, stine, ada, bo, code, dealt):
    await ada.play_out(dealt)
    await bo.text(f"JOIN {code} Bo")
    assert (
        await bo.text("TOP") == "Scores stay hidden until the close, in 7 days.\n1 player so far."
    )
    assert (await bo.text("SCORE")).startswith("You have 0 cards")
    await club.close_challenge(stine)
    assert await bo.text("TOP") == "1. Ada: 6"
    assert "It closed before you began." in await bo.text("SCORE")


async def test_joining_again_resumes_the_one_attempt(api, club, stine, ada, bo, code, dealt):
    await ada.text("2h")
    assert "You have left" in await ada.text("LEAVE")
    assert "You are in no game" in await ada.text("kd")
    assert await ada.text(f"JOIN {code}") == SECOND
    await ada.text("LEAVE")
    await bo.text(f"JOIN {code} Bo")
    await club.close_challenge(stine)
    await api.until(lambda: bo.results)
    assert "Ada: 1" in (await club.result()).text
    assert ada.results == []


@pytest.mark.slow
async def test_the_daily_game_keeps_a_streak_and_sends_no_result(api, bot, ada):
    taken, reply = await ada.play_out(await ada.board("daily"))
    assert reply.endswith(f"Done! You took {taken} cards.\nStreak: 1 day.")
    assert (await ada.text("DAILY")).startswith("Done!")
    bot.skip(DAY)
    assert "Text DAILY for today's game" in await ada.text("DEAL")
    assert (await ada.play_out(await ada.board("DAILY")))[1].endswith("Streak: 2 days.")
    bot.skip(DAY)
    await api.until(lambda: bot.games()[0]["status"] == "finished")
    assert bot.query("SELECT * FROM notices") == ada.results == []


@pytest.mark.slow
async def test_deal_goes_back_to_an_unfinished_game(ada, dealt):
    await ada.play_out(await ada.board("DAILY"))
    assert await ada.text("DEAL") == FIRST


async def test_a_stranger_gets_directions_and_is_not_stored(bot, ada):
    assert "Text DAILY to play" in await ada.text("hello")
    for text in ("DEAL", "2h", "SCORE", "TOP", "LEAVE"):
        assert "You are in no game" in await ada.text(text)
    assert "AH lowest even" in await ada.text("rules")
    assert "No challenge has that code" in await ada.text("JOIN AAAAAAAA Ada")
    assert bot.query("SELECT * FROM players") == bot.query("SELECT * FROM phones") == []


@pytest.mark.parametrize(
    ("name", "by_text", "in_group"),
    [
        ("<b>Æ&ø</b>", "<b>Æ&ø</b>", "<b>Æ&ø</b>"),
        ("Даша 🎉", "Dasha", "Даша 🎉"),
        ("🔥🔥🦊", "fire fox", "🔥🔥🦊"),
        ("\u2800", "Player 2", "Player 2"),
        ("#tag", "#tag", "#\u2060tag"),
        ("+12025550171", "Player 2", "Player 2"),
    ],
)
async def test_a_name_stays_text_in_both_channels(club, ada, code, name, by_text, in_group):
    assert f"you are in, {by_text}." in await ada.text(f"JOIN {code} {name}")
    await ada.text("DEAL")
    await club.sees(f"Played: {in_group}")


async def test_who_joins_without_a_name_can_add_one(ada, code):
    assert (await ada.text(f"JOIN {code}")).endswith(f"JOIN {code} Name sets your name.")
    assert (await ada.text(f"JOIN {code} Ada")).endswith("all right cards in one text.")


@pytest.mark.slow
async def test_the_longest_challenge_fits_the_limits(bot, club, stine, ada):
    code = await open_challenge(club, stine, "12 jokers rounds=48")
    await ada.text(f"JOIN {code} Ada")
    reply = await ada.text("DEAL")
    for number in range(1, 49):
        board = read_board(reply)
        assert (board.round, len(board.cards)) == (number, 12)
        bot.skip(2)
        reply = await ada.text(" ".join(board.right))
    assert "Done!" in reply


async def test_an_opt_out_that_twilio_does_not_answer_is_confirmed_by_the_bot(twilio, ada, dealt):
    assert "Text START to come back" in await ada.text("stop please")
    assert "Text START to come back" in await ada.text("stop please", sid=twilio.last_sid)
    assert await ada.text("DEAL") is None
    assert await ada.text("start please")
    assert (await ada.board()).round == 1
    assert await ada.text(" stop ") is None


async def test_a_tied_card_that_comes_in_a_text_of_its_own_costs_no_round(ada, dealt):
    await ada.text("2h")
    board = await ada.board("2s")
    assert (board.verdict, board.round) == ("Too late: send all right cards in one text.", 2)


async def test_the_first_board_of_the_daily_game_says_how_to_answer_and_how_to_stop(bot, ada):
    assert (await ada.board("DAILY")).verdict == (
        "Reply with all right cards in one text, like 2H 2S. STOP ends all texts. RULES explains."
    )
    assert (await ada.board("DAILY")).verdict == ""


@pytest.mark.slow
async def test_hints_give_the_real_code_but_only_to_who_has_used_it(ada, bo, code, dealt):
    assert await ada.text("JOIN Ada") == f"Text JOIN {code} and then your name."
    await ada.text("LEAVE")
    assert (await ada.text("DEAL")).endswith(f"JOIN {code}")
    assert code not in await bo.text("JOIN Bo") + await bo.text("DEAL")


async def test_a_signature_is_neither_a_name_nor_a_card(ada, code):
    assert "you are in, Ida." in await ada.text(f"JOIN {code} Ida\nSent from my phone")
    await ada.text("deal\n\nSent from my phone")
    assert await ada.text("2h\n2s\nSent from my phone") == f"Right, +2. {SECOND}"
