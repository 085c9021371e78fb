"""All else that 1.1.0 left open is played to its end, by the buttons and links that it left."""

import json
import re
from pathlib import Path

import pytest

from tests.support.inline import Posted
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.duels.duelling import DAY, HOUR, Duelling
from tests.telegram.nights.fridays import is_dealt, time_on, wait_until
from tests.telegram.tournaments import evenings

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("kept_as", ["database", "backup"])]

NIGHT_TOPIC, GAME_TOPIC = 7, 9


@pytest.fixture
def release():
    return Path(__file__).parent / "12ab045"


@pytest.fixture
def midnight(record):
    """In UTC, before the release stopped at about ten on a Saturday."""
    return record["at"] // DAY * DAY


@pytest.fixture
def then(release):
    """The release's own export."""
    return list(map(json.loads, (release / "export.jsonl").read_text("utf-8").splitlines()))


def those(games, **fields):
    return [game for game in games if fields.items() <= game.items()]


def by_name(game, figure):
    return {player["name"]: player[figure] for player in game["players"]}


async def play_on(chat, board, user, rounds):
    """Take all that is left, from the old board on. Returns how many cards that was."""
    taken = await chat.take_all(user, board)
    for number in range(board.round + 1, rounds + 1):
        taken += await chat.take_all(user, await chat.board(number))
    return taken


def assert_finished(bot, old, name, taken):
    (game,) = those(bot.games(), id=old["id"])
    cards = by_name(old, "cards")
    assert game["status"] == "finished"
    assert by_name(game, "cards") == cards | {name: cards[name] + taken}


async def test_live_games_of_every_kind_go_on(api, bot, chats, people, then):
    ola, per, eva = (people[name] for name in ("Ola", "Per", "Eva"))

    crowd = chats["crowd"]
    (board,) = crowd.old_boards
    assert "One answer a round" in (await board.tap(ola, board.right[0])).text
    assert (await board.tap(per, board.right[0])).text.startswith("✅")
    await board.tap(eva, board.wrong[0])
    await bot.idle()
    bot.skip(8)
    board = await crowd.board(3)
    for user in (ola, per, eva):
        await board.tap(user, board.wrong[0])
    bot.skip(8)
    assert "Ola wins!" in (await crowd.result()).text
    (old,), (game,) = (those(games, chat_id=crowd.chat.id) for games in (then, bot.games()))
    before, after = by_name(old, "score"), by_name(game, "score")
    assert [name for name in before if after[name] != before[name]] == ["Per"]

    forum = chats["forum"]
    topic = Talk(api, forum.chat, GAME_TOPIC)
    (board,) = forum.old_boards
    await board.tap(per, board.wrong[0])
    taken = await play_on(topic, board, eva, 2)
    assert "Eva wins!" in (await topic.result()).text
    assert_finished(bot, *those(then, chat_id=forum.chat.id), "Eva", taken)

    race, untouched = (Posted(api, message) for message in chats["friends"].chat.messages)
    taken = await play_on(race, *chats["friends"].old_boards, per, 3)
    assert "Per wins!" in (await race.result()).text
    assert_finished(bot, *those(then, kind="inline"), "Per", taken)
    board = await untouched.begin(per, ola)
    await board.tap(per, board.wrong[0])
    await untouched.play([ola] * 3)
    assert "Ola wins!" in (await untouched.result()).text


@pytest.mark.parametrize("downtime", [5])
async def test_the_tournament_goes_on_from_its_break(bot, chats, people, then):
    club, ola, per, eva = chats["tournament"], people["Ola"], people["Per"], people["Eva"]
    await club.press_old(eva, "Join")
    await club.press_old(ola, "Pause")
    await evenings.sit_out_break(bot)
    assert not is_dealt(club)
    await club.press(ola, "🔒 Resume")
    await evenings.play(bot, club, eva, ola, per)
    assert evenings.table(await club.sees("Tournament over")) == [
        "1. Eva: 2 pts 🥇",
        "2. Ola: 1.5 pts 🥈",
        "3. Per: 0.5 pts 🥉",
    ]
    (first,) = those(then, chat_id=club.chat.id)
    games = those(bot.games(), tournament=first["tournament"])
    assert [game["status"] for game in games] == ["finished"] * 2


async def test_nights_are_planned_called_and_played(api, bot, chats, people, stine, midnight):
    friday = midnight + 6 * DAY
    for name, label, moment, terms in (
        ("draft", "Every Friday at 20:00", friday + 18 * HOUR, "2 games"),
        ("zoneless", "London", friday + 19 * HOUR, "3 games"),
    ):
        await chats[name].press_old(stine, label)
        card = await chats[name].offers("I'm in")
        assert (time_on(card), terms in card.text) == (moment, True)

    nights = Talk(api, chats["forum"].chat, NIGHT_TOPIC)
    await chats["forum"].press_old(people["Liv"], "I'm in")
    assert "Can't: Per" in (await nights.sees("In (3): Ola, Eva, Liv")).text

    def called():
        return {name for name in people if any("forum" in m.text for m in chats[name].messages)}

    await wait_until(bot, midnight + 13 * HOUR - 605)
    assert called() == set()
    await wait_until(bot, midnight + 13 * HOUR - 595)
    assert called() == {"Ola", "Eva", "Liv"}
    await wait_until(bot, midnight + 13 * HOUR)
    await evenings.play(bot, nights, people["Eva"], people["Ola"], people["Liv"], rounds=1)
    assert "Eva wins!" in (await nights.sees("Tournament over")).text
    assert set(by_name(bot.games()[-1], "cards")) == {"Ola", "Eva", "Liv"}
    assert time_on(await nights.ask(stine, "/night")) == midnight + DAY + 13 * HOUR


async def test_duels_and_a_sprint_go_on(bot, chats, people, then, midnight):
    per, liv, tor = (people[name] for name in ("Per", "Liv", "Tor"))
    duels = Duelling(bot, lambda user: chats[user.name])
    duel, rematch = those(then, kind="duel", status="running")
    closed_link, open_link = chats["Ola"].old_starts("Beat my run")

    taken = await play_on(chats["Tor"], *chats["Tor"].old_boards, tor, 10)
    await chats["Tor"].sees("10 of 10")
    assert_finished(bot, *those(then, kind="sprint"), "Tor", taken)

    taken = await play_on(chats["Per"], *chats["Per"].old_boards, per, 10)
    await chats["Per"].sees("You beat Ola!")
    await chats["Ola"].sees("Per wins the duel!")
    assert "1. Ola" in (await chats["Tor"].ask(tor, closed_link)).text
    await chats["Tor"].ask(tor, open_link)
    await duels.play(tor, misses=10)
    await chats["Tor"].sees("Ola wins the duel!")

    await wait_until(bot, midnight + 14 * HOUR - 5)
    assert not duels.told(liv, "it is your turn"), "her quiet hours have not ended"
    await wait_until(bot, midnight + 14 * HOUR)
    (invitation,) = duels.told(liv, "Ola has played a rematch, and it is your turn")
    await invitation.chat.tap(liv, invitation, "Beat my run")
    assert "Ola 2" in (await duels.play(liv, misses=10)).text, "their overall record"

    await wait_until(bot, midnight + 8 * DAY)
    ended = {
        game["id"]: by_name(game, "cards")
        for game in those(bot.games(), kind="duel", status="finished")
    }
    cards = by_name(duel, "cards")
    assert ended[duel["id"]] == cards | {"Per": cards["Per"] + taken, "Tor": 0}
    assert ended[rematch["id"]] == by_name(rematch, "cards") | {"Liv": 0}


async def test_what_waited_comes_and_a_streak_goes_on(bot, chats, people, john, record):
    await bot.idle()
    history = chats["oddities"].messages[-1]
    assert ("History" in history.text, "Ola wins!" in history.text) == (True, True)
    assert sum("📜" in message.text for message in chats["oddities"].messages) == 1

    (lobby,) = (message for message in chats["flood"].messages if "Deal" in labels(message))
    await lobby.chat.tap(john, lobby, "Deal")
    await chats["flood"].play([john])
    await chats["flood"].result()

    await chats["oddities"].ask(people["Ola"], "/newgame")
    await chats["Per"].sees("oddities")  # he had tapped Next time

    eva, chat = people["Eva"], chats["Eva"]
    await wait_until(bot, record["at"] + DAY - 300)
    before = len(chat.messages)
    await wait_until(bot, record["at"] + DAY)
    assert len(chat.messages) == before + 1, "the reminder"
    await chat.ask(eva, chat.old_starts("Today's game")[-1])
    result = await Duelling(bot, lambda _: chat).play(eva)
    assert "Streak: 3 days" in result.text


async def test_a_rebuild_changes_no_ended_game_and_no_table(
    bot, chats, stine, record, then, old_url, edbot
):
    """Among them are games won without a tap, or ranked by a bystander's."""

    def figures(text):
        return re.findall(r"Ola|Per|Eva|\d[\d.]*", text)

    def outcomes(games):
        return [
            [game[key] for key in ("id", "status", "ranked", "rules_version", "ended_at")]
            + [by_name(game, figure) for figure in ("place", "score", "cards")]
            for game in games
            if game["id"] in ended
        ]

    async def tables():
        commands = ("/leaderboard all", "/leaderboard rating")
        return [figures((await chats["oddities"].ask(stine, each)).text) for each in commands]

    ended = {game["id"] for game in then if game["ended_at"]}
    shown = [figures(left["text"]) for left in record["chats"]["oddities"]["messages"][-2:]]
    await bot.idle()
    assert await tables() == shown
    games = bot.games()
    assert (await edbot("rebuild", database_url=old_url))[0] == 0
    assert bot.games() == games
    assert outcomes(games) == outcomes(then)
    assert await tables() == shown
