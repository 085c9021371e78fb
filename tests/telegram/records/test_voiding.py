import asyncio

import pytest

from edbot.service.history.archive import set_voided
from edbot.service.standings import recounts
from edbot.service.standings.recounts import Recount, read_step, rebuild
from edbot.store.models.games import Game
from tests.support.erasure import confirm_erasure
from tests.telegram.records import reckoning
from tests.telegram.records.past import Past, at, dump, travel
from tests.telegram.records.reckoning import read_ratings, read_table

NOW = at("2027-06-16 12:00")


@pytest.fixture
def season(bot, past, stine, john, mia):
    """Games in a month that has closed."""
    for day in range(1, 13):
        past.random_game(at(f"2027-05-{day:02}"), [stine, john, mia])
    travel(bot, NOW)
    return past.game(at("2027-05-20"), john, stine, mia)


def void(bot, game_id):
    bot.transact(lambda tx: set_voided(tx, tx.session.get(Game, game_id), True))


async def assert_tables_are_right(bot, club, user):
    games = bot.games()
    (table,) = reckoning.tables(games, reckoning.all_time).values()
    assert read_table((await club.ask(user, "/leaderboard all")).text) == table
    assert read_ratings((await club.ask(user, "/leaderboard rating")).text) == reckoning.ratings(
        games
    )


@pytest.mark.slow
async def test_an_admin_voids_a_game_and_can_restore_it(bot, club, season, stine, john, turn):
    played = dump(bot)
    screen = await club.ask(john, "/history")
    await turn(stine, screen, "1")
    await turn(john, screen, "🔒 Void")
    assert turn.toast == "Only an admin of this group can do that."
    await turn(stine, screen, "🔒 Void")
    await turn(john, screen, "🔒 Yes, void it")
    assert dump(bot) == played
    assert "🚫 Void" in await turn(stine, screen, "🔒 Yes, void it")
    assert bot.games()[-1]["voided"]
    await assert_tables_are_right(bot, club, stine)
    may = await turn(stine, await club.ask(stine, "/leaderboard"), "◀")
    assert read_table(may) == reckoning.tables(bot.games(), reckoning.month)["May 2027"]
    assert "· void" in (await club.ask(john, "/history")).text
    await turn(stine, screen, "🔒 Restore")
    assert dump(bot) == played


async def test_voiding_the_only_game_empties_everything(bot, club, past, stine, john):
    void(bot, past.game(at("2027-05-20"), stine, john))
    travel(bot, NOW)
    assert "Nothing yet" in (await club.ask(stine, "/champions")).text
    assert "no games" in (await club.ask(stine, "/stats")).text
    assert not read_ratings((await club.ask(stine, "/leaderboard rating")).text)


@pytest.mark.slow
async def test_a_long_past_is_recounted_in_the_background_even_after_a_restart(
    bot, api, club, season, stine, monkeypatch
):
    monkeypatch.setattr(recounts, "_WHILE_YOU_WAIT", 5)
    played = dump(bot)
    await bot.stop()
    void(bot, season)
    assert dump(bot) == played
    await bot.start()
    await api.until(lambda: bot.query("SELECT 1 FROM revisions WHERE due_at IS NULL"))
    await assert_tables_are_right(bot, club, stine)


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", ["a game ends", "a game is voided"])
async def test_a_recount_that_is_overtaken_catches_up(
    bot, club, past, season, stine, john, meanwhile
):
    recount = Recount(1)
    for is_current in (False, True):
        while read_step(bot.database, recount):
            pass
        if not is_current:
            past.game(NOW, stine, john) if meanwhile == "a game ends" else void(bot, season)
        assert bot.transact(lambda tx: recount.finish(tx.session)) is is_current
    await assert_tables_are_right(bot, club, stine)


@pytest.mark.slow
async def test_a_game_that_ends_after_the_clock_was_set_back_is_rated_in_its_order(
    bot, api, club, past, season, stine, mia
):
    past.game(at("2027-04-01"), mia, stine)
    await api.until(lambda: bot.query("SELECT 1 FROM revisions WHERE due_at IS NULL"))
    await assert_tables_are_right(bot, club, stine)


async def test_rebuild_mends_what_is_damaged(bot, api, season, stine):
    Past(bot, api.private(stine)).play(NOW, [stine])
    played = dump(bot)
    with bot.database.writing() as session:
        for damage in (
            "UPDATE ratings SET mu = 99",
            "UPDATE standings SET first_day = '2020-01-06' WHERE span = 'month'",
            "DELETE FROM standings WHERE player_id = 1",
            "DELETE FROM periods WHERE first_day = '2027-05-10'",
            "UPDATE careers SET figures = '{}'",
            "INSERT INTO careers (chat_id, player_id, figures) SELECT 0, id, '{}' FROM players "
            "WHERE name = 'Mia'",
        ):
            session.connection().exec_driver_sql(damage)
    assert await asyncio.to_thread(rebuild, bot.database) == 14
    assert dump(bot) == played


@pytest.mark.slow
async def test_an_excluded_player_leaves_every_table_until_included(
    bot, club, past, stine, john, mia
):
    past.game(at("2027-05-20"), john, stine, mia)
    travel(bot, NOW)
    remark = club.say(john, "I never cheat")
    assert "Only an admin" in (await club.ask(mia, "/exclude", reply_to=remark)).text
    before = (await club.ask(mia, "/leaderboard all")).text
    assert "John is excluded" in (await club.ask(stine, "/exclude", reply_to=remark)).text
    assert "already" in (await club.ask(stine, "/exclude", reply_to=remark)).text
    await asyncio.to_thread(rebuild, bot.database)
    for command in ("/leaderboard rating", "/champions", "/leaderboard all"):
        text = (await club.ask(mia, command)).text
        assert "Stine" in text
        assert "John" not in text
    assert read_table(text) == {"Stine": (1, 1, 0, 1, 2), "Mia": (2, 0, 0, 1, 0)}
    assert "John is back" in (await club.ask(stine, "/include", reply_to=remark)).text
    assert (await club.ask(mia, "/leaderboard all")).text == before


async def test_a_player_who_is_not_there_to_reply_to_can_be_named(bot, api, club, past, stine):
    past.game(bot.now() - 1, stine, api.user("Anna Berg"), api.user("Anna Holm"))
    for command, answer in {
        "/exclude": "as a reply",
        "/exclude Bo": "Nobody called “Bo”",
        "/exclude anna": "Anna Berg №2, Anna Holm №3",
        "/include anna  HOLM": "Anna Holm is not excluded",
        "/exclude Stine №3": "Nobody called",
        "/exclude @anna": "no usernames",
        "/exclude #3": "Anna Holm is excluded",
    }.items():
        assert answer in (await club.ask(stine, command)).text


async def test_a_forgotten_player_keeps_their_row(bot, club, past, private, stine, john):
    past.game(bot.now() - 1, john, stine)
    question = await private(john).ask(john, "/forgetme")
    assert b'"standings"' in (await private(john).ask(john, "/mydata")).document.data
    await confirm_erasure(bot, question, john)
    table = read_table((await club.ask(stine, "/leaderboard all")).text)
    assert {name: row[0] for name, row in table.items()} == {"Former player": 1, "Stine": 2}
    assert "Nobody called" in (await club.ask(stine, "/exclude Bob 1")).text
    assert "is excluded" in (await club.ask(stine, "/exclude former player")).text
    assert "is back" in (await club.ask(stine, "/include Former player №1")).text


async def test_nobody_but_the_player_who_is_meant_is_excluded(bot, api, club, past, stine, john):
    past.game(bot.now() - 1, stine, john, api.user("002"))
    assert (await club.ask(stine, "/exclude 002")).text.startswith("002 is excluded")
    his = club.say(john, "Stine cheats")
    assert "replies to another" in (await club.ask(stine, "/exclude Stine", reply_to=his)).text
    assert "John is excluded" in (await club.ask(stine, "/exclude rude", reply_to=his)).text


async def test_a_result_announces_no_badge_of_an_excluded_player(bot, club, past, stine, john):
    past.game(bot.now() - 1, stine, john)
    await club.ask(stine, "/exclude John")
    await club.deal(stine, "rounds=5", [john])
    await club.play([john, john, john, john, stine])
    await bot.idle()
    assert "excluded" in club.messages[-1].text
    assert not [line for line in club.messages[-1].text.split("\n") if "badge: John" in line]


async def test_whoever_lost_every_game_is_no_champion(bot, club, past, stine, john):
    past.game(bot.now() - 40 * 86400, john, stine)
    await club.ask(stine, "/exclude John")
    assert "Stine" not in (await club.ask(stine, "/champions month")).text


async def test_a_table_says_when_it_is_being_recounted(bot, club, season, stine, monkeypatch):
    monkeypatch.setattr(recounts.LongJob, "find", lambda *_: [])
    assert "recounted" not in (await club.ask(stine, "/leaderboard all")).text
    bot.transact(lambda tx: recounts.order(tx, 1))
    assert "being recounted" in (await club.ask(stine, "/leaderboard all")).text
