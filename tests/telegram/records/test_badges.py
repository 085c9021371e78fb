import pytest

from edbot.service.badges import BADGES, Feat, gained
from edbot.service.standings.recounts import rebuild
from tests.support.inline import Posted
from tests.telegram.duels.duelling import Duelling
from tests.telegram.tournaments import evenings


@pytest.fixture
def race(bot, club, stine, john):
    async def race(winners, options=""):
        board = await club.deal(stine, f"rounds={len(winners)} {options}", others=[john])
        for loser in (player for player in (stine, john) if player not in winners):
            await board.tap(loser, board.wrong[0])
        await club.play(winners)
        await bot.idle()
        return (await club.result()).text

    return race


def earned(message):
    return [line[2:].split(":")[0] for line in message.text.splitlines() if line.startswith("✅")]


async def test_a_badge_is_a_line_on_the_result_that_earns_it_and_on_no_later_one(
    club, stine, john, race
):
    first = await race([stine, john, stine])
    assert "🏅 On top badge: Stine\n" in first + "\n"
    assert "🏅 Good company badge: Stine, John" in first
    second = await race([john])
    assert "🏅 On top badge: John" in second
    assert "Good company" not in second
    assert all("Game over" in message.text for message in club.messages if "🏅" in message.text)


@pytest.mark.slow
async def test_games_in_every_chat_add_up(bot, stine, private, race):
    for _ in range(4):
        assert "Warmed up" not in await race([stine])
    assert "Warmed up: play 5 games · 4/5" in (await private(stine).ask(stine, "/badges")).text
    await private(stine).ask(stine, "/newgame rounds=1")
    await private(stine).play([stine])
    result = await private(stine).result()
    assert "🏅 New badge: Warmed up (play 5 games)" in result.text
    assert "🏅 New badge: Soloist" in result.text
    assert "Regular: play 25 games · 5/25" in (await private(stine).ask(stine, "/badges")).text


@pytest.mark.slow
async def test_a_voided_game_takes_its_badges_along(bot, club, stine, john, race):
    await race([stine, john, stine, stine, stine])
    shown = await club.ask(stine, "/badges")
    assert {"On top", "Good company"} <= set(earned(shown))
    await club.chat.tap(stine, shown, data=f"1:hx:{bot.games()[0]['id']}:1:0")
    await bot.idle()
    assert earned(await club.ask(stine, "/badges")) == []
    assert "Good company badge" in await race([stine])


async def test_they_follow_from_the_games_alone(bot, club, stine, race):
    await race([stine])
    before = earned(await club.ask(stine, "/badges"))
    with bot.database.writing() as session:
        session.connection().exec_driver_sql("UPDATE seats SET badges = NULL")
        session.connection().exec_driver_sql("DELETE FROM careers")
    rebuild(bot.database)
    assert earned(await club.ask(stine, "/badges")) == before
    assert "On top" in before


async def test_a_crowd_game_has_its_badge(bot, club, stine, john):
    board = await club.deal(stine, "big rounds=1", others=[john])
    for user in (stine, john):
        await board.tap(user, board.right[0])
    bot.skip(30)
    assert "Face in the crowd badge" in (await club.result()).text


@pytest.mark.slow
async def test_a_tournament_has_its_badge(bot, club, stine, john):
    await evenings.begin(bot, club, stine, john)
    await evenings.play(bot, club, stine, john)
    await club.press(john, "Full result")
    await club.sees("Contender badge: Stine")


async def test_a_challenge_has_its_badge_when_it_closes(bot, club, stine, private):
    await club.ask(stine, "/challenge rounds=1")
    link = (await club.press(stine, "Play")).url
    await private(stine).ask(stine, "/start " + link.partition("=")[2])
    await private(stine).press(stine, "Deal")
    await private(stine).play([stine])
    await club.close_challenge(stine)
    assert "Challenger badge: Stine" in (await club.result()).text


async def test_a_race_in_any_chat_has_its_badge(bot, api, stine, john):
    query = api.friends(stine, john).query(stine, "rounds=1")
    await query
    race = Posted(api, query.choose(0))
    await race.begin(stine, john)
    await race.play([john])
    assert "Anywhere badge: John" in (await race.result()).text


@pytest.mark.slow
async def test_a_sprint_keeps_its_badge_when_it_is_passed_on(bot, stine, john, private):
    duels = Duelling(bot, private)
    assert (
        "New badges: Steady hand, Nimble, Lightning, Sprinter" in (await duels.sprint(stine)).text
    )
    await private(stine).press(stine, "Play a friend")
    answer = await duels.answer(john, await private(stine).sees("challenges you"))
    assert "Duellist" in answer.text
    assert "Sprinter" not in answer.text
    assert "Sprinter" in earned(await private(stine).ask(stine, "/badges"))


async def test_a_stranger_sees_what_there_is_to_earn_and_is_not_stored(bot, mia, private):
    shown = await private(mia).ask(mia, "/badges")
    assert "0 of 22" in shown.text
    assert "play a sprint" in shown.text
    assert bot.query("SELECT id FROM players") == []


@pytest.mark.parametrize(
    ("measure", "goals"),
    [
        (Feat.GAMES, [5, 25, 100]),
        (Feat.DAYS, [3, 7, 30]),
        (Feat.RUN, [10, 30, 100]),
        (Feat.WINS, [1, 10]),
    ],
)
def test_what_the_counted_badges_take(measure, goals):
    assert [n for n in range(1, 200) if gained({measure: n - 1}, {measure: n})] == goals


def test_speed_is_under_two_seconds_and_under_one():
    fastest = Feat.FASTEST
    assert [ms for ms in range(3000) if gained({fastest: ms + 1}, {fastest: ms})] == [999, 1999]


def test_keys_are_single_words_of_their_own():
    assert len(set(" ".join(badge.key for badge in BADGES).split())) == len(BADGES)
