"""A host upgrades in the middle of everything. Judged by the export, so that words may change."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support import databases as db
from tests.support.bots import Bot, stored_games
from tests.support.table import LETTERS

ENDED, LOBBY, MID_ROUND, PAUSED, CHALLENGE, DAILY, PARKED = 1, 4, 5, 6, 7, 8, 9
COUNTED = ("periods", "standings", "ratings", "careers")
SUITS = {letter: suit for suit, letter in LETTERS.items()}

kept_either_way = pytest.mark.parametrize("kept_as", ["database", "backup"])


def holds(new, old):
    """Whether all of `old` is in `new`, whose objects may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old, rel=1e-12) if isinstance(old, float) else old)


def game(bot, id):
    return next(game for game in bot.games() if game["id"] == id)


def cards(bot, id):
    return {player["name"]: player["cards"] for player in game(bot, id)["players"]}


def right(bot, id, round):
    return game(bot, id)["rounds"][round - 1]["right"]


async def take_on_the_old_board(bot, chat, user, id, round):
    """Returns how many cards that was."""
    codes = right(bot, id, round)
    for code in codes:
        await chat.press_old(user, f"{code[:-1]}{SUITS[code[-1]]}\ufe0f")
    return len(codes)


@kept_either_way
async def test_the_export_is_whole(release, old_url, edbot):
    then = (release / "export.jsonl").read_text("utf-8").splitlines()
    code, now, _ = await edbot("export", database_url=old_url)
    assert (code, len(now.splitlines())) == (0, len(then))
    for new, old in zip(now.splitlines(), then, strict=True):
        assert holds(json.loads(new), json.loads(old)), (new, old)


@kept_either_way
async def test_the_standings_stand_and_a_rebuild_finds_the_same(release, old_url, edbot):
    def plain(row):
        """Alike from either database, which differ in how they give days and JSON."""
        row = json.loads(json.dumps(dict(row), default=str))
        if isinstance(row.get("figures"), str):
            row["figures"] = json.loads(row["figures"])
        return row

    def lost():
        for table in COUNTED:
            now = [plain(row._mapping) for row in db.execute(old_url, f"SELECT * FROM {table}")]
            yield from (old for old in then[table] if not any(holds(new, old) for new in now))

    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((release / "sqlite.sql").read_text("utf-8"))
        old.row_factory = sqlite3.Row
        then = {name: list(map(plain, old.execute(f"SELECT * FROM {name}"))) for name in COUNTED}
    assert all(then.values())
    games = stored_games(db.migrated(old_url))
    assert list(lost()) == []
    for table in ("standings", "ratings", "careers"):
        db.execute(old_url, f"DELETE FROM {table}")
    assert (await edbot("rebuild", database_url=old_url))[0] == 0
    assert list(lost()) == []
    assert stored_games(old_url) == games


@pytest.mark.slow
@kept_either_way
async def test_live_games_go_on_by_their_old_buttons(bot, chats, john, mia):
    await chats["lobby"].press_old(mia, "Join")
    await chats["lobby"].press_old(john, "Deal")
    taken = await chats["lobby"].take_all(mia, await chats["lobby"].board(1))
    assert cards(bot, LOBBY) == {"Mia": taken, "John": 0}

    taken = await take_on_the_old_board(bot, chats["round"], mia, MID_ROUND, 2)
    taken += await chats["round"].take_all(mia, await chats["round"].board(3))
    assert cards(bot, MID_ROUND) == {"Mia": taken, "John": 1}

    await chats["paused"].press_old(john, "Resume")
    taken = await chats["paused"].take_all(john, await chats["paused"].board(2))
    assert cards(bot, PAUSED) == {"John": taken, "Mia": 1}
    assert {game(bot, id)["status"] for id in (LOBBY, MID_ROUND, PAUSED)} == {"finished"}

    await chats["ended"].press_old(mia, "Rematch")
    await chats["ended"].press(mia, "Deal")
    assert bot.games()[-1]["options"] == game(bot, ENDED + 2)["options"]
    assert bot.games()[-1]["status"] == "running"


@pytest.mark.slow
@kept_either_way
async def test_attempts_go_on_and_the_challenge_closes_on_time(bot, api, chats, john, mia, ada, bo):
    taken = await take_on_the_old_board(bot, chats["John"], john, CHALLENGE, 2)
    await ada.text(" ".join(right(bot, CHALLENGE, 2)))
    code = bot.query(f"SELECT join_code FROM games WHERE id = {CHALLENGE}")[0][0]
    await bo.text(f"JOIN {code}")
    await bo.text(" ".join((await bo.board()).right))
    assert cards(bot, CHALLENGE) == {"John": 1 + taken, "Ada": 1 + taken, "Stine": 1}

    taken = await take_on_the_old_board(bot, chats["Mia"], mia, DAILY, 9)
    taken += await chats["Mia"].take_all(mia, await chats["Mia"].board(10))
    assert cards(bot, DAILY) == {"Mia": 9 + taken}

    bot.skip(2 * 3600 - 120)
    await bot.idle()
    assert game(bot, CHALLENGE)["status"] == "running"
    bot.skip(120)
    await api.until(lambda: ada.results)
    assert game(bot, CHALLENGE)["status"] == "finished"


@pytest.mark.slow
@kept_either_way
async def test_work_that_was_left_undone_is_done_once(bot, chats):
    await bot.idle()
    (unsent,) = chats["unsent"].messages
    assert unsent.text.startswith("No game is running here. /newgame")
    assert game(bot, PARKED)["status"] == "stopped"

    before = len(chats["Stine"].messages)
    bot.skip(18 * 3600 - bot.now() % (24 * 3600) - 5)
    await bot.idle()
    assert len(chats["Stine"].messages) == before
    bot.skip(5)
    await bot.idle()
    assert len(chats["Stine"].messages) == before + 1, "the reminder"


@pytest.mark.slow
async def test_every_old_button_is_understood(bot, chats, stine):
    message, _ = chats["ended"].old_buttons[0]
    unknown = await message.chat.tap(stine, message, data="1:nonsense")
    assert unknown.text
    for chat in chats.values():
        user = getattr(chat.chat, "user", stine)
        for message, button in chat.old_buttons:
            bot.skip(4)  # or the taps would be throttled
            assert (await chat.chat.tap(user, message, button)).text != unknown.text, button


@pytest.mark.slow
async def test_attempts_at_contests_that_had_closed_lose_their_state_of_play(
    release, api, tmp_path
):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((release / "sqlite.sql").read_text("utf-8"))
        old.executescript(f"""
            UPDATE games SET status = 'finished', ended_at = closes_at WHERE id = {DAILY};
            UPDATE seats SET place = 1, ended_at = joined_at WHERE game_id = {DAILY};
            UPDATE runs SET phase = 'over', active_at = NULL, deadline = NULL
                WHERE game_id = {DAILY};
        """)
    bot = await Bot(api, f"sqlite:///{tmp_path}/old.db").start()
    try:
        await api.until(lambda: not bot.query("SELECT 1 FROM games WHERE swept_to IS NOT NULL"))
        held = {id for (id,) in bot.query("SELECT game_id FROM runs WHERE play IS NOT NULL")}
        assert (DAILY in held, CHALLENGE in held) == (False, True)
        assert cards(bot, DAILY) == {"Mia": 9}
    finally:
        await bot.stop()
