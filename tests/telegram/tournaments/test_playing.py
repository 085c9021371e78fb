import pytest

from edbot.rules.options import parse_options
from edbot.service import tournaments
from edbot.telegram import addresses
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from tests.support.table import labels
from tests.telegram.tournaments.evenings import (
    begin,
    breaks,
    play,
    play_all,
    showing,
    sit_out_break,
    table,
    take_round,
)

PODIUM = "Tournament over"


@pytest.mark.slow
async def test_it_deals_itself_after_30_seconds_and_ends_in_one_podium(bot, club, stine, john, mia):
    await begin(bot, club, stine, john)
    await play(bot, club, stine, john)
    (pause,) = breaks(club)
    assert "after game 1 of 2" in pause.text
    assert "Game 2 starts by itself in 30 s.\n2 players are in." in pause.text
    assert table(pause) == ["1. Stine: 1 pt"]
    bot.skip(29)
    await bot.idle()
    assert not showing(club, "Round")
    bot.skip(1)
    await play(bot, club, mia, stine, john)

    (podium,) = showing(club, PODIUM)
    assert podium is club.messages[-1]
    assert podium.text.startswith("Tournament over · Mia wins!\n2 games")
    assert table(podium) == ["1. Mia: 2 pts 🥇", "2. Stine: 1.5 pts 🥈", "3. John: 0.5 pts 🥉"]
    assert len(showing(club, "Game over")) == 2
    assert "🔔 Next time" in labels(podium)
    await sit_out_break(bot)
    assert podium is club.messages[-1]
    assert not breaks(club)


@pytest.mark.slow
async def test_ties_share_a_place(bot, club, stine, john):
    await begin(bot, club, stine, john)
    await play_all(bot, club, (stine, john), (john, stine))
    (podium,) = showing(club, PODIUM)
    assert "Stine and John share the win!" in podium.text
    assert table(podium) == ["1. Stine: 1 pt 🥇", "1. John: 1 pt 🥇"]


@pytest.mark.slow
async def test_a_latecomer_loses_nothing_by_missing_one_of_five(bot, club, stine, john, mia):
    await begin(bot, club, stine, john, terms="")
    await play_all(bot, club, (stine, john), *[(mia, stine, john)] * 4)
    (podium,) = showing(club, PODIUM)
    assert table(podium) == ["1. Mia: 8 pts 🥇", "2. Stine: 2.5 pts 🥈", "3. John: 2 pts 🥉"]
    assert "worst game is dropped" in podium.text


@pytest.mark.slow
async def test_whoever_sat_a_game_out_is_not_seated_in_the_next(bot, club, stine, john, mia):
    await begin(bot, club, stine, john, mia)
    assert len(bot.games()[0]["players"]) == 3
    await play(bot, club, stine, john)
    await sit_out_break(bot)
    assert [player["name"] for player in bot.games()[1]["players"]] == ["Stine", "John"]


@pytest.mark.slow
async def test_it_can_be_started_with_nobody_tapping(bot, club, stine, john):
    club.say(stine, "/help")
    await bot.idle()

    def start(tx):
        players = [addresses.player_for(tx, user.id, user.name).id for user in (stine, john)]
        terms = tournaments.Terms(1, parse_options("rounds=5"))
        tournaments.start(
            tx,
            addresses.venue_for(tx, tx.get(CHAT_BY_TELEGRAM_ID, club.chat.id), 0),
            terms,
            players,
        )

    bot.transact(start)
    await bot.restart()
    await play(bot, club, john, stine)
    (podium,) = showing(club, PODIUM)
    assert table(podium) == ["1. John: 1 pt 🥇"]


@pytest.mark.slow
async def test_a_restart_at_every_step_leaves_one_podium(bot, club, stine, john):
    await begin(bot, club, stine, john)
    await bot.restart()
    await play(bot, club, stine, john)
    await bot.restart(downtime=45)
    await play(bot, club, stine, john)
    await bot.restart()
    await bot.idle()
    assert [table(podium) for podium in showing(club, PODIUM)] == [["1. Stine: 2 pts 🥇"]]
    assert len(bot.games()) == 2


@pytest.mark.slow
async def test_a_game_that_nobody_answers_for_10_minutes_ends_it(bot, club, stine, john):
    await begin(bot, club, stine, john, terms="games=3")
    await play(bot, club, stine, john)
    await sit_out_break(bot)
    await take_round(bot, club, john)
    bot.skip(599)
    await bot.idle()
    assert not showing(club, PODIUM)
    bot.skip(1)
    await bot.idle()
    (podium,) = showing(club, PODIUM)
    assert "It ended because nobody was playing. Games counted: 1 of 3" in podium.text
    assert table(podium) == ["1. Stine: 1 pt 🥇"]


@pytest.mark.slow
async def test_the_podium_leads_to_another_on_the_same_terms(bot, club, stine, john):
    await begin(bot, club, stine, john, terms="games=1")
    await play(bot, club, stine, john)
    (podium,) = showing(club, PODIUM)
    for player in (john, stine):
        await club.chat.tap(player, podium, "Another tournament")
    await bot.idle()
    assert "Playing: John, Stine" in club.messages[-1].text
    assert "Deal" in labels(club.messages[-1])
    await club.chat.tap(john, club.messages[-1], "Deal")
    await play(bot, club, john, stine)
    assert len(showing(club, PODIUM)) == 2


async def test_one_short_message_follows_each_game(bot, club, stine, john, mia):
    def posted_since(board):
        return [message for message in club.messages if message.id > board.message.id]

    await begin(bot, club, stine, john)
    board = await club.board(1)
    await play(bot, club, stine, john)
    (result,) = posted_since(board)
    cards = bot.games()[0]["players"][0]["cards"]
    head = f"Game over · Stine wins!\nStine {cards}\n"
    assert result.text.startswith(f"{head}\n🏆 Tournament · after game 1 of 2\n1. Stine: 1 pt")
    await club.press(mia, "Join")
    await bot.idle()
    assert club.messages == [result]
    assert result.text.endswith("3 players are in.")
    await sit_out_break(bot)
    assert result.text == f"{head}Game 1 of the tournament."
    assert labels(result) == ["My result", "Full result"]
    board = await club.board(1)
    await play(bot, club, john, stine)
    assert posted_since(board) == showing(club, PODIUM)
    await club.chat.tap(mia, result, "Full result")
    await club.sees("🏅 Contender badge: Stine")


@pytest.mark.parametrize("bot_settings", [{"settle_seconds": 0.7}])
async def test_those_who_join_together_in_a_break_are_all_seated(bot, api, club, stine):
    await begin(bot, club, stine, terms="games=2")
    for _ in range(5):
        await bot.idle()
        bot.skip(1)
        await take_round(bot, club, stine)
    await bot.idle()
    bot.skip(1)
    for name in ("Ann", "Bo"):
        assert (await club.press(api.user(name), "Join")).text == "You are in."
        await bot.idle()
