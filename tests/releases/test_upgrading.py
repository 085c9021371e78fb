"""A host upgrades in the middle of everything. Judged by the export, so that words may change."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import databases as db
from tests.support.bots import Bot, stored_games
from tests.support.table import LETTERS, labels

FOLDER = Path(__file__).parent
COUNTED = ("periods", "standings", "ratings", "careers")
SHORT_LIVED = {"Every Friday at 08:00", "Pause"}
"""One would outdate the answer beside it, and the other ends with its tournament's break."""
SUITS = {letter: suit for suit, letter in LETTERS.items()}

kept_either_way = pytest.mark.parametrize("kept_as", ["database", "backup"])
first_release = pytest.mark.parametrize("release", [FOLDER / "8becba6"], ids=["8becba6"])


def holds(new, old):
    """Whether all of `old` is in `new`, whose objects may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old, rel=1e-12) if isinstance(old, float) else old)


def game(bot, id):
    return next(game for game in bot.games() if game["id"] == id)


def last_id(bot, **fields):
    return [game["id"] for game in bot.games() if fields.items() <= game.items()][-1]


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


@first_release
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
    board = await chats["lobby"].board(1)
    await board.tap(john, board.wrong[0])
    taken = await chats["lobby"].take_all(mia, board)
    lobby, mid_round, paused, ended = (
        last_id(bot, chat_id=chats[name].chat.id) for name in ("lobby", "round", "paused", "ended")
    )
    assert cards(bot, lobby) == {"Mia": taken, "John": 0}

    taken = await take_on_the_old_board(bot, chats["round"], mia, mid_round, 2)
    taken += await chats["round"].take_all(mia, await chats["round"].board(3))
    assert cards(bot, mid_round) == {"Mia": taken, "John": 1}

    await chats["paused"].press_old(john, "Resume")
    taken = await chats["paused"].take_all(john, await chats["paused"].board(2))
    assert cards(bot, paused) == {"John": taken, "Mia": 1}
    assert {game(bot, id)["status"] for id in (lobby, mid_round, paused)} == {"finished"}

    await chats["ended"].press_old(mia, "Rematch")
    await chats["ended"].press(mia, "Deal")
    assert bot.games()[-1]["options"] == game(bot, ended)["options"]
    assert bot.games()[-1]["status"] == "running"


@pytest.mark.slow
@kept_either_way
async def test_attempts_go_on_and_the_challenge_closes_on_time(bot, api, chats, john, mia, ada, bo):
    challenge, daily = last_id(bot, kind="challenge"), last_id(bot, kind="daily")
    code = re.search(r"JOIN (\w+)", chats["challenge"].messages[0].text)[1]
    taken = await take_on_the_old_board(bot, chats["John"], john, challenge, 2)
    await ada.text(" ".join(right(bot, challenge, 2)))
    await bo.text(f"JOIN {code}")
    await bo.text(" ".join((await bo.board()).right))
    assert cards(bot, challenge) == {"John": 1 + taken, "Ada": 1 + taken, "Stine": 1}

    cards_before = cards(bot, daily)
    taken = await take_on_the_old_board(bot, chats["Mia"], mia, daily, 9)
    taken += await chats["Mia"].take_all(mia, await chats["Mia"].board(10))
    assert cards(bot, daily) == cards_before | {"Mia": cards_before["Mia"] + taken}

    bot.skip(2 * 3600 - 120)
    await bot.idle()
    assert game(bot, challenge)["status"] == "running"
    bot.skip(120)
    await api.until(lambda: ada.results)
    assert game(bot, challenge)["status"] == "finished"


@pytest.mark.slow
@kept_either_way
async def test_work_that_was_left_undone_is_done_once(bot, chats):
    await bot.idle()
    (unsent,) = chats["unsent"].messages
    assert unsent.text.startswith("No game is running here.")
    assert "/newgame" in unsent.text or "New game" in labels(unsent)
    assert game(bot, last_id(bot, chat_id=chats["parked"].chat.id))["status"] == "stopped"

    before = len(chats["Stine"].messages)
    bot.skip(18 * 3600 - bot.now() % (24 * 3600) - 5)
    await bot.idle()
    assert len(chats["Stine"].messages) == before
    bot.skip(5)
    await bot.idle()
    assert len(chats["Stine"].messages) == before + 1, "the reminder"


@pytest.mark.slow
async def test_every_old_button_is_understood(bot, chats, people, stine):
    message, _ = chats["ended"].old_buttons[0]
    unknown = await message.chat.tap(stine, message, data="1:nonsense")
    assert unknown.text
    for chat in chats.values():
        user = next(person for person in people.values() if person in chat.chat.members)
        for message, button in chat.old_buttons:
            if button.text in SHORT_LIVED:
                continue
            bot.skip(4)  # or the taps would be throttled
            assert (await chat.chat.tap(user, message, button)).text != unknown.text, button


@pytest.mark.slow
@first_release
async def test_attempts_at_contests_that_had_closed_lose_their_state_of_play(
    release, record, api, tmp_path
):
    challenge, daily = 7, 8
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((release / "sqlite.sql").read_text("utf-8"))
        old.executescript(f"""
            UPDATE games SET status = 'finished', ended_at = closes_at WHERE id = {daily};
            UPDATE seats SET place = 1, ended_at = joined_at WHERE game_id = {daily};
            UPDATE runs SET phase = 'over', active_at = NULL, deadline = NULL
                WHERE game_id = {daily};
        """)
    bot = Bot(api, f"sqlite:///{tmp_path}/old.db")
    bot.skip(record["at"] - bot.now())
    await bot.start()
    try:
        await api.until(lambda: not bot.query("SELECT 1 FROM games WHERE swept_to IS NOT NULL"))
        held = {id for (id,) in bot.query("SELECT game_id FROM runs WHERE play IS NOT NULL")}
        assert (daily in held, challenge in held) == (False, True)
        assert cards(bot, daily) == {"Mia": 9}
    finally:
        await bot.stop()
