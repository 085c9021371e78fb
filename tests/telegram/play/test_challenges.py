import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from sqlalchemy import text

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.rules.options import Options
from edbot.service.standings.recounts import rebuild
from edbot.telegram.features.challenges import read_terms
from tests.support.erasure import be_forgotten
from tests.support.table import labels
from tests.support.talk import Talk


@pytest.fixture
def enter(club, private):
    async def enter(user):
        """Tap Play, follow the link, and return the private chat."""
        link = (await club.press(user, "Play")).url
        await private(user).ask(user, "/start " + parse_qs(urlsplit(link).query)["start"][0])
        return private(user)

    return enter


@pytest.fixture
def begin(enter):
    async def begin(user):
        chat = await enter(user)
        await chat.press(user, "Deal")
        return chat

    return begin


async def attempt(bot, chat, user, plan, think=0):
    """`plan` has a letter a round: r takes the right cards, w taps a wrong one."""
    boards = []
    for number, move in enumerate(plan, 1):
        boards.append(await chat.board(number))
        await bot.idle()
        bot.skip(think)
        if move == "r":
            await chat.take_all(user, boards[-1])
        else:
            assert (await boards[-1].tap(user, boards[-1].wrong[0])).text.startswith("❌")
    return boards


@pytest.mark.slow
async def test_everyone_plays_the_same_deal_and_the_group_gets_one_result(
    bot, club, stine, john, mia, begin
):
    await club.ask(stine, "/challenge 2h 12 rounds=5")
    hers = await attempt(bot, await begin(stine), stine, "rrrrr", think=20)
    his = await attempt(bot, await begin(john), john, "rrrrr")
    await attempt(bot, await begin(mia), mia, "wr")
    assert [(b.flip, list(b.buttons)) for b in hers] == [(b.flip, list(b.buttons)) for b in his]
    announcement = await club.sees("Played: Stine, John, Mia")
    assert labels(announcement) == ["Play", "🔒 Close"]
    assert club.messages == [announcement], "scores stay hidden"

    await bot.restart(downtime=3 * 3600)
    result = await club.result()
    await bot.restart()
    await bot.idle()
    assert club.messages == [result]
    cards = sum(len(board.right) for board in his)
    assert "John wins!" in result.text, "level on cards, but quicker"
    (game,) = bot.games()
    assert (game["kind"], game["status"], game["ranked"]) == ("challenge", "finished", True)
    assert [(p["name"], p["cards"], p["place"]) for p in game["players"]] == [
        ("John", cards, 1),
        ("Stine", cards, 2),
        ("Mia", len(his[1].right), 3),
    ]


@pytest.mark.slow
async def test_a_send_that_is_repeated_does_not_repeat_the_result(bot, api, club, stine, begin):
    await club.ask(stine, "/challenge rounds=1")
    await attempt(bot, await begin(stine), stine, "r")
    await bot.idle()
    api.fail("sendMessage", drop=True, applied=True, chat=club.chat)
    await club.close_challenge(stine)
    bot.clock.run()
    await club.result()
    await bot.idle()
    assert sum(message.text.startswith("Game over") for message in club.messages) == 1


async def test_an_unknown_time_is_never_compared(bot, club, stine, john, begin):
    await club.ask(stine, "/challenge rounds=1")
    await attempt(bot, await begin(stine), stine, "r")
    chat = await begin(john)
    board = await chat.board(1)
    await bot.restart(downtime=50)
    await chat.take_all(john, board)
    await club.close_challenge(stine)
    assert "share the win" in (await club.result()).text


async def test_a_forwarded_link_admits_nobody_else(bot, club, stine, mia, private):
    await club.ask(stine, "/challenge")
    payload = (await club.press(stine, "Play")).url.partition("start=")[2]
    for tried in (payload, payload[:-1], "c-999-x", "c-"):
        assert "not yours" in (await private(mia).ask(mia, f"/start {tried}")).text
    assert bot.query("SELECT id FROM runs WHERE player_id IS NOT NULL") == []


async def test_there_is_one_attempt_which_can_be_resumed(bot, club, stine, begin, enter):
    await club.ask(stine, "/challenge rounds=2")
    (first,) = await attempt(bot, await begin(stine), stine, "w")
    chat = await enter(stine)
    assert (await first.tap(stine, first.right[0])).text.startswith("⏱")
    await chat.play([stine], first=2)
    await chat.sees("You took")
    await enter(stine)
    await bot.idle()
    assert [message.text[:10] for message in chat.messages] == ["🏁 You took"]


async def test_it_runs_beside_a_live_game_and_only_the_host_or_an_admin_closes_it(
    bot, club, stine, john, mia, begin
):
    await club.ask(john, "/challenge")
    await club.deal(mia)
    chat = await begin(mia)
    board = await chat.board(1)
    assert "Only the host or an admin" in (await club.press(mia, "🔒 Close")).text
    await club.close_challenge(stine)
    await club.result()
    assert (await board.tap(mia, board.right[0])).text == "⏱ Too late: this game is over."
    await chat.sees("This game closed before you began")
    await club.play([mia])
    assert [game["status"] for game in bot.games()] == ["finished", "running"]


async def test_a_card_can_be_typed_in_an_attempt(bot, api, club, stine, begin):
    await club.ask(stine, "/challenge")
    chat = await begin(stine)
    board = await chat.board(1)
    await bot.idle()
    said = chat.say(stine, board.right[0])
    assert await api.until(lambda: said.reaction) == "👍"


async def test_a_challenge_nobody_plays_says_so_and_can_be_repeated_once(bot, club, stine, john):
    await club.ask(stine, "/challenge 1m")
    bot.skip(60)
    assert "Nobody played." in (await club.result()).text
    await club.press(john, "Rematch")
    assert "open here already" in (await club.press(stine, "Rematch")).text


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("party", "“party” is for live games"),
        ("sms", "not set up SMS"),
        ("8d", "“8d” won't do"),
        ("smss", "Did you mean “sms”?"),
        ("10 cards", "Did you mean “8”?"),
        ("rounds=99", "from 1 to 48"),
    ],
)
async def test_bad_terms_are_explained(bot, club, stine, words, told):
    assert told in (await club.ask(stine, f"/challenge {words}")).text
    assert bot.games() == []


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("", 86400),
        ("12 jokers", 86400),
        ("1m", 60),
        ("6 90 MIN", 5400),
        ("1.5h", 5400),
        ("1h30m", 5400),
        ("12,2h", 7200),
        ("rounds=5 2 days sms", 172800),
        ("12 sms", 86400),
        ("7d", 604800),
        ("12 cards 1 week", 604800),
    ],
)
def test_durations_are_read_as_people_type_them(text, seconds):
    assert read_terms(translator(), text, Options()).seconds == seconds


@pytest.mark.parametrize("text", ["0m", "30s", "169h", "-1h", "1h 2h", "30", "999999999d"])
def test_a_duration_out_of_range_is_refused(text):
    with pytest.raises(Refusal):
        read_terms(translator(), text, Options())


async def test_being_forgotten_earns_no_second_attempt(bot, club, stine, begin, enter):
    await club.ask(stine, "/challenge")
    chat = await begin(stine)
    await be_forgotten(bot, chat, stine)
    await enter(stine)
    await chat.sees("You have had your attempt")


async def test_a_typed_wrong_card_ends_even_a_fresh_round(bot, club, stine, begin):
    await club.ask(stine, "/challenge")
    chat = await begin(stine)
    board = await chat.board(1)
    await bot.idle()
    chat.say(stine, board.wrong[0])
    await chat.board(2)


async def test_the_toast_says_when_a_round_has_another_right_card(bot, club, stine, begin):
    await club.ask(stine, "/challenge 12 jokers rounds=48")
    chat, number = await begin(stine), 1
    while len((board := await chat.board(number)).right) == 1:
        assert "another" not in (await board.tap(stine, board.right[0])).text
        number += 1
    assert (await board.tap(stine, board.right[0])).text.endswith("There is another.")


@pytest.mark.parametrize(("downtime", "verdict"), [(100, "✅"), (3600, "⏱")])
async def test_a_tap_that_waited_counts_only_if_it_may_have_come_before_the_close(
    bot, club, stine, begin, downtime, verdict
):
    await club.ask(stine, "/challenge 1m")
    board = await (await begin(stine)).board(1)
    await bot.stop()
    tap = board.tap(stine, board.right[0])
    await bot.restart(downtime)
    assert (await tap).text[0] == verdict


async def test_a_result_for_a_closed_topic_comes_when_it_is_reopened(bot, api, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    topic = Talk(api, forum, 11)
    await topic.ask(stine, "/challenge 1m")
    forum.close_topic(11)
    bot.skip(60)
    await api.until(lambda: api.counts["sendMessage", 400])
    await bot.idle()
    forum.open_topic(11)
    await topic.result()


async def test_board_brings_back_each_open_challenge_in_turn(bot, club, stine):
    for size in ("6", "12"):
        await club.ask(stine, f"/challenge {size}")
    for size in ("6", "12"):
        await bot.idle()
        assert f"· {size} cards" in (await club.ask(stine, "/board")).text


async def test_a_deal_tap_made_long_after_the_close_seats_nobody(bot, club, stine, enter):
    await club.ask(stine, "/challenge 1m")
    chat = await enter(stine)
    await bot.stop()
    tap = chat.chat.tap(stine, await chat.offers("Deal"), "Deal")
    await bot.restart(downtime=7200)
    assert "has closed" in (await tap).text
    assert "Nobody played." in (await club.result()).text


@pytest.mark.slow
async def test_who_played_every_round_is_ahead_of_a_quitter_level_on_cards(
    bot, club, stine, john, begin
):
    await club.ask(stine, "/challenge 2h rounds=5")
    await attempt(bot, await begin(john), john, "rr")
    await attempt(bot, await begin(stine), stine, "rrwww", think=5)
    so_far = bot.games()[0]["players"]
    bot.skip(2 * 3600)
    assert "Stine wins!" in (await club.result()).text
    (game,) = bot.games()
    hers, his = game["players"]
    assert (hers["name"], hers["place"], his["place"]) == ("Stine", 1, 2)
    assert hers["cards"] == his["cards"]
    assert hers["total_ms"] > his["total_ms"]
    assert (game["players"], game["rules_version"]) == (so_far, 3)


@pytest.mark.slow
async def test_a_contest_closed_under_the_first_rules_keeps_its_places(
    bot, club, stine, john, begin
):
    await club.ask(stine, "/challenge 2h rounds=5")
    await attempt(bot, await begin(john), john, "rr")
    await attempt(bot, await begin(stine), stine, "rrwww", think=5)
    bot.skip(2 * 3600)
    await club.result()

    def as_it_was_placed_then(tx):
        tx.session.execute(text("UPDATE seats SET place = 3 - place"))
        tx.session.execute(text("UPDATE games SET rules_version = 1"))

    bot.transact(as_it_was_placed_then)
    await asyncio.to_thread(rebuild, bot.database)
    (game,) = bot.games()
    assert [(p["name"], p["place"]) for p in game["players"]] == [("John", 1), ("Stine", 2)]
    assert game["rules_version"] == 1
    assert "1. John" in (await club.ask(stine, "/leaderboard all")).text


@pytest.mark.slow
async def test_the_players_own_messages_follow_an_early_close(
    bot, club, stine, john, mia, begin, enter
):
    await club.ask(stine, "/challenge 2h rounds=2")
    chats = [await begin(stine), await begin(john), await enter(mia)]
    (_, last) = await attempt(bot, chats[0], stine, "rr")
    await attempt(bot, chats[1], john, "r")
    await chats[0].sees("The result comes")
    await club.close_challenge(stine)
    await bot.idle()
    if "🔒 Close now" in labels(club.messages[-1]):
        await club.press(stine, "🔒 Close now")
    await club.result()
    await bot.idle()
    assert ["closed" in chat.messages[-1].text for chat in chats] == [True] * 3
    assert bot.query("SELECT id FROM runs WHERE play IS NOT NULL") == []
    assert "Too late" in (await last.tap(stine, last.right[0])).text
