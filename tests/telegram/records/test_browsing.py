import asyncio
import re

import pytest

from edbot.service.standings.recounts import rebuild
from tests.support.table import labels
from tests.telegram.records.past import Past, at, dump, travel
from tests.telegram.records.reckoning import read_table

SUITS = {"H": "♥️", "D": "♦️", "C": "♣️", "S": "♠️"}


def label(code):
    return code[:-1] + SUITS[code[-1]]


async def test_history_lists_games_newest_first_on_the_groups_clock(bot, club, past, stine, john):
    assert "New game" in labels(await club.ask(stine, "/history"))
    past.zone("Europe/Copenhagen", at("2027-01-01"))
    past.game(at("2027-01-05 23:30"), stine, john)
    past.game(at("2027-07-05 12:00"), john, stine, unplayed=1)
    await club.deal(stine)
    assert (await club.ask(stine, "/history")).text.split("\n")[3:] == [
        "1. Jul 5, 2027 14:00 CEST",
        "\u2003🥇 \u200eJohn: 4 · stopped",
        "2. Jan 6, 2027 00:30 CET",
        "\u2003🥇 \u200eStine: 4",
    ]


async def test_an_abandoned_game_is_marked(bot, club, stine):
    await club.deal(stine)
    await club.board(1)
    await bot.idle()
    bot.skip(25 * 60 * 60)
    await club.result()
    assert "Nobody played. · abandoned" in (await club.ask(stine, "/history")).text


@pytest.mark.slow
async def test_pages_hold_still_while_new_games_end(bot, club, past, stine, john, turn):
    for day in range(1, 19):
        past.play(at(f"2027-01-{day:02}"), [stine])

    def days(text):
        return [int(day) for day in re.findall(r"Jan (\d+)", text)]

    screen = await club.ask(stine, "/history")
    past.play(at("2027-01-19"), [stine])
    assert days(await turn(john, screen, "Older ▶")) == [10, 9, 8, 7, 6, 5, 4, 3]
    assert days(await turn(john, screen, "2")) == [9]
    assert days(await turn(john, screen, "◀ Back"))[0] == 10
    assert days(await turn(john, screen, "Older ▶")) == [2, 1]
    tops = [days(await turn(john, screen, "◀ Newer"))[0] for _ in range(3)]
    assert tops == [10, 18, 19]
    assert "◀ Newer" not in labels(screen)


@pytest.mark.slow
async def test_a_replay_shows_each_round_as_it_was(bot, club, past, stine, john, turn):
    past.play(bot.now(), [stine, john, stine], misses={1: stine}, seconds=[1.25, 2, 0.5])
    screen = await club.ask(stine, "/history")
    assert "Stine wins!\n\n1. Stine: 2" in await turn(stine, screen, "1")
    pages = [await turn(stine, screen, step) for step in ("Replay", "▶", "▶")]
    for page, round in zip(pages, bot.games()[0]["rounds"], strict=True):
        assert page.startswith(f"⏪ Round {round['number']} of 3\n{label(round['flip'])}")
        assert page.split("\n\n")[1].split() == [label(code) for code in round["table"]]
        assert f"Right: {' '.join(map(label, round['right']))}\n" in page
    assert re.search(r"✅ \u200eStine \S+ · 1.25 s$", pages[0])
    assert re.search(r"❌ \u200eStine \S+ · 2.0 s\n✅ \u200eJohn \S+ · 5.5 s$", pages[1])
    assert await turn(stine, screen, "⏮") == pages[0]
    assert "Stine wins!" in await turn(stine, screen, "Result")


@pytest.mark.slow
async def test_no_button_opens_a_game_of_another_chat(
    bot, api, club, past, private, stine, john, mia, turn
):
    theirs = Past(bot, api.group("Work", admins=[mia])).game(bot.now() - 2, mia, john)
    own = past.game(bot.now() - 1, stine, john)
    for talk in (club, private(stine)):
        screen = await talk.ask(stine, "/history")
        for data in ("h:{0}", "hg:{0}:{0}", "hr:{0}:1:{0}", "hv:{0}:{0}", "hx:{0}:1:{0}"):
            assert "Mia" not in await turn(stine, screen, data="1:" + data.format(theirs))
            assert "out of date" in turn.toast
    await turn(stine, screen, data=f"1:hx:{own}:1:{own}")
    assert not any(game["voided"] for game in bot.games())


async def test_in_private_you_see_your_own_games_from_everywhere(
    bot, api, past, private, stine, john, mia, turn
):
    past.game(bot.now() - 3, john, stine)
    past.game(bot.now() - 2, john, mia)
    Past(bot, api.private(stine)).play(bot.now() - 1, [stine])
    screen = await private(stine).ask(stine, "/history")
    assert screen.text.split("\n")[4::2] == [
        "\u2003🥇 \u200eStine: 1 · solo",
        "\u2003🥇 \u200eJohn: 4 · \u2068Club\u2069",
    ]
    await turn(stine, screen, "2")
    assert labels(screen) == ["Replay", "◀ Back"]


async def attempt(bot, talk, user, rounds, *, miss=False):
    await talk.press(user, "Deal")
    for number in range(1, rounds + 1):
        board = await talk.board(number)
        await bot.idle()
        bot.skip(1)  # or it would be faster than people can be
        await (board.tap(user, board.wrong[0]) if miss else talk.take_all(user, board))


@pytest.mark.slow
async def test_a_challenge_shows_nothing_until_it_closes_and_then_counts(
    bot, club, private, stine, john, turn
):
    await club.ask(stine, "/challenge rounds=5")
    for user in (stine, john):
        link = (await club.press(user, "Play")).url
        await private(user).ask(user, "/start " + link.partition("=")[2])
        await attempt(bot, private(user), user, 5, miss=user is john)
    for talk in (club, private(stine)):
        screen = await talk.ask(stine, "/history")
        assert "No game has ended" in await turn(stine, screen, data="1:hr:1:1:1")
        assert "no games" in (await talk.ask(stine, "/stats")).text
    await club.close_challenge(stine)
    assert "Stine wins!" in (await club.result()).text
    assert "Stine: 1053?" in (await club.ask(stine, "/leaderboard rating")).text
    assert read_table((await club.ask(stine, "/leaderboard")).text)["Stine"][:4] == (1, 1, 1, 1)
    screen = await club.ask(stine, "/history")
    assert "challenge" in screen.text
    await turn(stine, screen, "1")
    replay = await turn(stine, screen, "Replay")
    assert "✅ \u200eStine" in replay
    assert "❌ \u200eJohn" in replay


@pytest.mark.slow
async def test_a_daily_game_is_replayed_once_closed_and_names_no_stranger(
    bot, private, stine, john, turn, monkeypatch
):
    monkeypatch.setattr("edbot.service.play.contests.closing._SWEPT_AT_ONCE", 1)
    travel(bot, at("2027-06-16 12:00"))
    for user in (stine, john):
        await private(user).ask(user, "/daily")
        await attempt(bot, private(user), user, 10, miss=user is john)
    assert "0 cards · daily game" in (await private(john).ask(john, "/history")).text
    bot.skip(25 * 60 * 60)
    await bot.api.until(lambda: bot.games()[0]["ended_at"])
    screen = await private(john).ask(john, "/history")
    assert "Place 2 of 2 · 0 cards · daily game" in screen.text
    pages = [await turn(john, screen, step) for step in ("1", "Replay")]
    assert all("John" in page and "Stine" not in page for page in pages)
    assert "Accuracy: 0% (0 of 10)" in (await private(john).ask(john, "/stats")).text
    played = dump(bot)
    await asyncio.to_thread(rebuild, bot.database)
    assert dump(bot) == played
