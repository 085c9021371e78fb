import json
import re

import pytest
from sqlalchemy import Engine, event, update

from edbot.pictures import charts
from edbot.store.models.games import Game
from tests.support.erasure import be_forgotten
from tests.support.inline import Posted
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.nights.fridays import FRIDAY, WEEK, change, plan, say, tap, wait_until
from tests.telegram.tournaments import evenings

pytestmark = [pytest.mark.slow, pytest.mark.database]

HIDE, LEAVE_OUT, BLOCK = "Hide name", "Leave out of the tables", "Block from playing"
BLOCKED = "blocked you"
TABLES = ("/leaderboard all", "/leaderboard rating", "/history")


@pytest.fixture
def troll(api):
    return api.user("Rudeword")


@pytest.fixture
def judge(bot, club, stine):
    async def judge(who, *taps):
        """`who` is a name, or a user to reply to."""
        how = {} if isinstance(who, str) else {"reply_to": club.say(who, "Hello")}
        card = await club.ask(stine, "/player" if how else f"/player {who}", **how)
        for label in taps:
            await tap(bot, card, stine, label)
        bot.skip(10)  # or the admin would be throttled
        return card

    return judge


@pytest.fixture
def ranked_game(bot, club, stine, troll):
    async def ranked_game(chat=club, seconds=0):
        await chat.deal(stine, "rounds=5", [troll])
        for number, user in enumerate([stine] + [troll] * 4, 1):
            board = await chat.board(number)
            await bot.idle()
            bot.skip(seconds)
            await chat.take_all(user, board)
        await bot.idle()
        return await chat.result()

    return ranked_game


@pytest.fixture
def daily(bot, private):
    async def daily(user, seconds, misses=0):
        chat = private(user)
        offer = await chat.ask(user, "/daily")
        await chat.press(user, "Deal")
        for number in range(1, 11):
            board = await chat.board(number)
            await bot.idle()
            bot.skip(seconds)
            await (
                board.tap(user, board.wrong[0]) if number <= misses else chat.take_all(user, board)
            )
        await bot.idle()
        return offer.text

    return daily


async def shown(bot, chat, reader, commands=TABLES):
    bot.skip(10)
    return [(await chat.ask(reader, command)).text for command in commands]


async def test_a_hidden_name_is_on_no_screen_picture_or_file(
    bot, club, stine, troll, private, judge, ranked_game, monkeypatch
):
    drawn, draw = [], charts.standings_chart
    monkeypatch.setattr(
        charts,
        "standings_chart",
        lambda t, lines, **how: drawn.extend(lines) or draw(t, lines, **how),
    )
    result = await ranked_game()
    assert "Rudeword" in result.text
    card = await judge("rudeword", HIDE)
    assert "Player 2 · name hidden" in card.text
    texts = [result.text, *await shown(bot, club, stine, (*TABLES, "/stats Player 2"))]
    history = await private(stine).ask(stine, "/history")
    for label in ("1", "Replay", "▶"):
        texts += [history.text] if label != "▶" else []
        await tap(bot, history, stine, label)
    texts += [history.text, (await club.ask(stine, "/export")).document.data.decode()]
    await club.ask(stine, "/chart")
    for text in (*texts, repr(drawn)):
        assert ("Player 2" in text, "Rudeword" in text) == (True, False), text
    await judge("Player 2", "Show name")
    assert all("Rudeword" in text for text in (result.text, *await shown(bot, club, stine)))


async def test_a_hidden_name_is_on_nothing_that_a_game_night_leaves(
    bot, club, stine, troll, private, judge
):
    await say(bot, club, stine, "/settings Europe/Oslo")
    await plan(bot, club, stine, "fri 20:00", stine, troll, terms="games=2 race rounds=5")
    await wait_until(bot, FRIDAY)
    for _ in range(2):
        await evenings.play(bot, club, troll, stine)
        await evenings.sit_out_break(bot)
    podium = await club.sees("Tournament over")
    card = await say(bot, club, stine, "/night")
    await tap(bot, card, troll, "I'm in")
    await judge(troll, HIDE)
    texts = [podium.text, card.text, (await change(bot, club, stine, "Attendance")).text]
    await wait_until(bot, FRIDAY + WEEK / 2)
    texts += [(await club.sees("Weekly recap")).text]
    texts += await shown(bot, club, stine, ["/champions", "/champions tournaments", "/history"])
    history = await private(stine).ask(stine, "/history")
    for label in ("1", "🏆 Tournament"):
        await tap(bot, history, stine, label)
    for text in (*texts, history.text):
        assert ("Player 2" in text, "Rudeword" in text) == (True, False), text
    await judge(troll, BLOCK, LEAVE_OUT)
    await be_forgotten(bot, private(troll), troll)


async def test_a_name_is_hidden_at_once_in_a_game_and_in_that_group_only(
    bot, api, club, stine, troll, judge
):
    lobby = await club.ask(troll, "/newgame")
    await judge("Rudeword", HIDE)
    assert ("Player 1" in lobby.text, "Rudeword" in lobby.text) == (True, False)
    await tap(bot, lobby, troll, "Deal")
    board = await club.board(1)
    card = board.right[0]
    await club.take_all(troll, board)
    assert "Player 1" in (await board.tap(stine, card)).text
    assert "Player 1" in (await club.board(2)).message.text
    assert "Rudeword" in (await Talk(api, api.group("Other", [stine])).ask(troll, "/newgame")).text


async def test_a_name_that_cannot_be_typed_is_reached_from_a_list(bot, api, club, stine):
    lobby = await club.ask(api.user("ᚱᚢᛞᛖ"), "/newgame")
    for number in range(8):
        await tap(bot, lobby, api.user(f"Guest {number}"), "Join")
    listing = await club.ask(stine, "/player")
    for label in ("▶", "№1", HIDE):
        await tap(bot, listing, stine, label)
    assert "ᚱ" not in listing.text + lobby.text


async def test_only_an_admin_has_the_card(bot, club, mia, troll, judge):
    await club.ask(troll, "/newgame")
    assert "Only an admin" in (await club.ask(mia, "/player Rudeword")).text
    card = await judge(troll)
    assert labels(card) == [HIDE, LEAVE_OUT, BLOCK, "◀ Back", "Check speed"]
    for label in labels(card):
        assert "Only an admin" in (await tap(bot, card, troll, label)).text


async def test_a_block_closes_every_way_in_until_it_is_undone(
    bot, api, club, stine, john, troll, private, judge
):
    lobby = await club.ask(troll, "/newgame")
    await tap(bot, lobby, john, "Join")
    await judge(troll, BLOCK)
    assert "Rudeword" not in lobby.text
    assert BLOCKED in (await tap(bot, lobby, troll, "Join")).text
    await tap(bot, lobby, john, "Deal")
    board = await club.board(1)
    assert BLOCKED in (await board.tap(troll, board.right[0])).text
    await say(bot, club, stine, "/stop")
    for command in ("/newgame", "/tournament", "/challenge"):
        assert BLOCKED in (await club.ask(troll, command)).text
    await club.ask(stine, "/challenge")
    assert BLOCKED in (await club.press(troll, "Play")).text
    query = club.chat.query(john, "")
    await query
    assert BLOCKED in (await Posted(api, query.choose(0)).press(troll, "Join")).text
    assert "Deal" in labels(await private(troll).ask(troll, "/daily"))
    await judge("Rudeword", "Let them play again")
    assert "Rudeword" in (await club.ask(troll, "/newgame")).text


@pytest.mark.parametrize("claiming", ["grab", "declare"])
async def test_a_block_stops_a_player_in_the_middle_of_a_game(
    bot, club, stine, troll, judge, claiming
):
    board = await club.deal(stine, f"{claiming} rounds=5", [troll])

    async def claim(code):
        if claiming == "grab":
            return (await board.tap(troll, code)).text
        return (await say(bot, club, troll, f"/claim {code}")).text

    await bot.idle()
    bot.skip(5)
    assert BLOCKED not in await claim(board.wrong[0])
    await judge(troll, BLOCK)
    board = await club.board()
    assert BLOCKED in await claim(board.right[0])
    assert bot.query("SELECT verdict FROM claims") == [("wrong",)]


async def test_a_block_holds_in_an_inline_race_from_before_the_groups_first_tap(
    bot, api, club, john, troll, judge
):
    query = club.chat.query(john, "")
    await query
    race = Posted(api, query.choose(0))
    await race.begin(john, troll)
    await race.play([troll])
    await race.board(2)
    await judge(troll, HIDE, BLOCK)
    board = await race.board(2)
    assert BLOCKED in (await board.tap(troll, board.right[0])).text
    await race.play([john], first=2)
    assert "Rudeword" not in (await race.board(3)).message.text


async def test_a_block_voids_a_challenges_link_and_stops_its_attempt(
    bot, club, stine, troll, private, judge
):
    await club.ask(stine, "/challenge")
    start, chat = (
        "/start " + (await club.press(troll, "Play")).url.partition("=")[2],
        private(troll),
    )
    await chat.ask(troll, start)
    await chat.press(troll, "Deal")
    board = await chat.board(1)
    await judge(troll, BLOCK)
    assert BLOCKED in (await board.tap(troll, board.right[0])).text
    assert BLOCKED in (await chat.ask(troll, start)).text


async def test_a_blocked_player_loses_their_seat_at_a_night(bot, club, stine, john, troll, judge):
    await say(bot, club, stine, "/settings Europe/Oslo")
    card = await plan(bot, club, stine, "fri 20:00", john, troll)
    await judge("Rudeword", BLOCK)
    assert BLOCKED in (await tap(bot, card, troll, "I'm in")).text
    assert "In (1): John" in card.text
    await wait_until(bot, bot.query("SELECT starts_at FROM nights")[0][0])
    await club.board(1)
    assert len(bot.query("SELECT * FROM seats")) == 1


async def test_a_blocked_player_is_off_the_groups_daily_table(bot, club, troll, judge, daily):
    await daily(troll, 2)
    assert "Rudeword" in (await club.ask(troll, "/daily")).text
    await judge(troll, BLOCK)
    assert "Rudeword" not in (await club.ask(troll, "/daily")).text


async def test_an_exclusion_and_a_hidden_name_outlast_erasure(
    bot, club, stine, troll, private, judge, ranked_game
):
    await ranked_game()
    await judge(troll, LEAVE_OUT, HIDE)
    await be_forgotten(bot, private(troll), troll)
    assert "Player 3" in (await ranked_game()).text
    assert not any("Rudeword" in text or "Player" in text for text in await shown(bot, club, stine))
    await judge(troll, "Put back on the tables", "Show name")
    assert all("Rudeword" in text for text in await shown(bot, club, stine))
    assert bot.query("SELECT id FROM chats WHERE marks IS NOT NULL") == []


@pytest.mark.parametrize("who", ["by reply", "Former player"])
async def test_a_block_outlasts_erasure_and_can_still_be_undone(
    bot, club, troll, private, judge, who
):
    await club.ask(troll, "/newgame")
    await judge(troll, BLOCK)
    for _ in range(2):
        await be_forgotten(bot, private(troll), troll)
        assert BLOCKED in (await club.ask(troll, "/newgame")).text
        await private(troll).ask(troll, "/daily")
    assert "keyed hash" in (await private(troll).ask(troll, "/privacy")).text
    await judge(troll if who == "by reply" else who, "Let them play again")
    assert "Rudeword" in (await club.ask(troll, "/newgame")).text


async def test_a_group_keeps_the_name_that_it_last_saw(
    bot, club, stine, troll, private, ranked_game
):
    await ranked_game()
    remark = club.say(troll, "Bye")
    await bot.idle()
    troll.name = "Insult"
    await private(troll).ask(troll, "/stats")
    texts = [
        (await club.ask(stine, "/stats", reply_to=remark)).text,
        *await shown(bot, club, stine),
    ]
    texts += [(await club.ask(stine, "/export")).document.data.decode()]
    texts += await shown(bot, private(stine), stine, ["/history"])
    assert all("Rudeword" in text and "Insult" not in text for text in texts), texts
    data = json.loads((await private(troll).ask(troll, "/mydata")).document.data)
    assert (data["player"]["name"], *data["names_in_groups"].values()) == ("Insult", "Rudeword")
    assert "Insult" in (await club.ask(troll, "/leaderboard")).text
    troll.name = "Another"
    await be_forgotten(bot, private(troll), troll)
    assert bot.query("SELECT id FROM players WHERE group_names IS NOT NULL") == []


@pytest.mark.parametrize(("seconds", "accused"), [(0.75, True), (1.05, False)])
async def test_only_the_admin_is_told_of_play_that_is_too_fast(
    bot, club, stine, troll, judge, ranked_game, seconds, accused
):
    await ranked_game(seconds=seconds)
    card = await judge(troll)
    before = (card.text, labels(card))
    assert "too few" in (await tap(bot, card, stine, "Check speed")).text
    for _ in range(2):
        await ranked_game(seconds=seconds)
    card = await judge(troll)
    told = (await tap(bot, card, stine, "Check speed")).text
    assert ("Faster than people can be" in told) is accused
    assert f"{12 * accused} of their last 12 rounds. Median: {seconds}" in told
    assert (card.text, labels(card)) == before
    assert "Rudeword" in (await club.ask(stine, "/leaderboard")).text


@pytest.mark.parametrize(("seconds", "accused"), [(0.75, True), (0.85, False)])
async def test_play_in_the_app_is_judged_by_its_own_limit(
    bot, stine, troll, judge, ranked_game, seconds, accused
):
    for _ in range(3):
        await ranked_game(seconds=seconds)
    bot.transact(lambda tx: tx.session.execute(update(Game).values(on_devices=True)))
    told = (await tap(bot, await judge(troll), stine, "Check speed")).text
    assert ("Faster than people can be" in told) is accused
    assert "Right in under 0.8" in told


@pytest.mark.parametrize(
    ("seconds", "misses", "counts"), [(0.95, 2, False), (0.95, 3, True), (1.05, 0, True)]
)
async def test_a_daily_run_that_is_too_fast_pushes_nobody_down(
    bot, club, stine, troll, private, daily, seconds, misses, counts
):
    await daily(troll, seconds, misses)
    hers = await daily(stine, 3, misses=9)
    assert ("2nd of 2 players" if counts else "First to finish") in hers
    await club.ask(troll, "/daily")
    assert ("Rudeword" in (await club.ask(stine, "/daily")).text) is counts
    bot.skip(2 * 24 * 3600)
    await bot.idle()
    places = {player["name"]: player["place"] for player in bot.games()[0]["players"]}
    assert places == {"Rudeword": 1, "Stine": 1 + counts}
    for user, among in ((stine, 1 + counts), (troll, 2)):
        history = await private(user).ask(user, "/history")
        assert f"Place {places[user.name]} of {among}" in history.text
        await tap(bot, history, user, "1")
        assert f"{among} player" in history.text


async def test_measures_cost_a_tap_no_query(bot, club, stine, john, troll, private, judge):
    async def reads_of_a_tap(number):
        board, statements = await club.board(number), []
        await bot.idle()

        def note(_connection, _cursor, sql, *_):
            statements.append(sql)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            await club.take_all(troll, board)
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        assert any("claims" in sql for sql in statements)
        return [sql for sql in statements if re.search(r"FROM (players|exclusions|keys)\b", sql)]

    await club.deal(stine, "rounds=5", [john, troll])
    await judge(john, BLOCK)
    await be_forgotten(bot, private(john), john)
    await judge(troll, HIDE, LEAVE_OUT)
    await reads_of_a_tap(1)  # which fills the cache
    assert await reads_of_a_tap(2) == []
