import pytest

from edbot.store.models.games import Game, Status, Tournament
from tests.support.table import labels
from tests.telegram.records.past import Past
from tests.telegram.tournaments.evenings import begin, play_all, showing, table

pytestmark = pytest.mark.database


@pytest.fixture
async def podium(bot, club, stine, john, mia):
    await begin(bot, club, stine, john)
    await play_all(bot, club, (john, stine), (mia, stine, john))
    return showing(club, "Tournament over")[0]


@pytest.mark.slow
async def test_the_history_groups_its_games_and_leads_to_the_table(bot, club, stine, podium):
    await club.deal(stine, "rounds=1")
    await club.play([stine])
    await bot.idle()
    assert [game["tournament"] for game in bot.games()] == [1, 1, None]
    history = await club.ask(stine, "/history")
    lines = history.text.split("\n")
    assert history.text.count("🏆 Tournament") == 1
    games = lines[lines.index("🏆 Tournament · Mia wins!") + 2 :: 2]
    assert [line.rpartition(" · ")[2] for line in games] == ["game 2 of 2", "game 1 of 2"]
    await club.press(stine, "2")
    await club.press(stine, "🏆 Tournament")
    await bot.idle()
    assert table(history) == table(podium)
    assert labels(history) == ["1", "2", "◀ Back"]


@pytest.mark.slow
async def test_champions_lists_its_winner(bot, club, private, john, podium):
    for chat, won in ((private(john), "2 of 3"), (club, "Mia: 2 pts")):
        periods, _, tournaments = (await chat.ask(john, "/champions")).text.partition("Tournaments")
        assert "Nothing yet" in periods
        assert won in tournaments
    await club.press(john, "Tournaments")
    assert "Mia: 2 pts" in (await club.sees("Champions · Tournaments")).text
    own = await private(john).ask(john, "/champions tournaments")
    assert "2 of 3" in own.text
    assert "1.5 pts" in own.text


@pytest.mark.slow
async def test_voiding_a_game_corrects_the_podium_and_the_champions(bot, club, stine, podium):
    await club.ask(stine, "/history")
    for label in ("1", "🔒 Void", "🔒 Yes, void it"):
        await club.press(stine, label)
    await bot.idle()
    assert showing(club, "Tournament over") == [podium]
    assert podium.text.startswith("Tournament over · John wins!\nGames counted: 1 of 2")
    assert "Nothing yet" in (await club.ask(stine, "/champions tournaments")).text
    await club.press(stine, "🔒 Restore")
    await bot.idle()
    assert "Mia wins!" in podium.text


@pytest.mark.slow
async def test_an_excluded_player_wins_nothing(bot, club, stine, mia, podium):
    await club.ask(stine, "/exclude", reply_to=club.say(mia, "I won"))
    assert "John: 1.5 pts" in (await club.ask(stine, "/champions")).text


async def test_the_podium_follows_an_exclusion_and_its_undoing(bot, club, stine, podium):
    for command, winner in (("/exclude Mia", "John"), ("/include Mia", "Mia")):
        club.say(stine, command)
        await bot.idle()
        assert showing(club, "Tournament over") == [podium]
        assert podium.text.startswith(f"Tournament over · {winner} wins!")


@pytest.mark.slow
async def test_one_that_was_stopped_has_no_champion(bot, club, stine, john):
    await begin(bot, club, stine, john, terms="games=3")
    await play_all(bot, club, (john, stine), (john, stine))
    club.say(stine, "/stop")
    await bot.idle()
    assert "Nothing yet" in (await club.ask(stine, "/champions tournaments")).text


@pytest.mark.slow
async def test_unranked_games_give_a_podium_but_no_champion(bot, club, stine, john):
    await begin(bot, club, stine, john, terms="games=2 hints")
    await play_all(bot, club, (john, stine), (john, stine))
    assert table(showing(club, "Tournament over")[0]) == ["1. John: 2 pts 🥇"]
    assert "Nothing yet" in (await club.ask(stine, "/champions tournaments")).text


@pytest.mark.slow
async def test_champions_shows_the_latest_three_and_then_eight_a_page(bot, club, stine, john):
    past = Past(bot, club.chat)
    games = [past.game(bot.now() - 100 + number, stine, john) for number in range(18)]

    def pair_up(tx):
        for first in games[::2]:
            pair = [tx.session.get(Game, game) for game in (first, first + 1)]
            facts = {"chat_id": pair[0].chat_id, "games": 2, "ended_at": pair[1].ended_at}
            tournament = tx.insert(Tournament(status=Status.FINISHED, **facts))
            pair[0].tournament_id = pair[1].tournament_id = tournament.id

    bot.transact(pair_up)
    champions = await club.ask(john, "/champions")
    listed = [champions.text.count("Stine: 2 pts")]
    for label in ("Tournaments", "Older ▶", "◀ Newest"):
        await club.press(john, label)
        await bot.idle()
        listed.append(champions.text.count("Stine: 2 pts"))
    assert listed == [3, 8, 1, 8]
