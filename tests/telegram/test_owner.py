"""An owner's controls, and that nobody else can tell that they exist."""

import json

import pytest
from sqlalchemy import event

from edbot.service import access
from tests.support.erasure import be_forgotten
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.nights.fridays import plan, say, time_on, wait_until

DAY = 24 * 3600
BANNED = "You are banned from this bot."


def link(bot):
    return f"/start owner-{bot.transact(access.new_owner_code)}"


def looks(message):
    return message.text, labels(message)


class Desk:
    """An owner in their private chat."""

    def __init__(self, talk, user):
        self.talk, self.user = talk, user

    async def open(self, label):
        home = await self.talk.ask(self.user, "/admin")
        await self.talk.chat.tap(self.user, home, label)
        return await self.talk.api.until(lambda: self.talk.messages[-1].id > home.id and self.last)

    @property
    def last(self):
        return self.talk.messages[-1]

    async def tap(self, label, then):
        message = self.last
        await self.talk.chat.tap(self.user, message, label)
        await self.talk.api.until(lambda: then in message.text)
        return message

    async def ban(self, what, typed):
        await self.open(f"Ban a {what}")
        found = await self.talk.ask(self.user, typed)
        await self.tap(labels(found)[0], "?")
        return await self.tap("Yes, ban", "is banned")

    async def announce(self, text):
        await self.open("Announce")
        return await self.talk.ask(self.user, text)


@pytest.fixture
async def desk(bot, api, private):
    olga = api.user("Olga")
    assert "now an owner" in (await private(olga).ask(olga, link(bot))).text
    return Desk(private(olga), olga)


async def play_once(talk, user):
    await talk.take_all(user, await talk.deal(user, "rounds=1"))
    await talk.result()


@pytest.mark.database
async def test_a_link_works_once_and_for_an_hour(bot, private, stine, john, mia):
    first, second, third = link(bot), link(bot), link(bot)
    unknown = looks(await private(john).ask(john, "/start whatever-123"))
    assert "now an owner" in (await private(stine).ask(stine, first)).text
    assert looks(await private(john).ask(john, first)) == unknown
    bot.skip(3590)
    assert "now an owner" in (await private(mia).ask(mia, second)).text
    bot.skip(11)
    assert looks(await private(john).ask(john, third)) == unknown
    assert bot.query("SELECT name FROM players ORDER BY id") == [("Stine",), ("Mia",)]


async def test_others_meet_no_trace_of_the_controls(bot, api, desk, club, private, john):
    chat = private(john)
    for typed in ("admin", "admn", "admins"):
        said = (await chat.ask(john, f"/{typed}")).text
        assert said == f"I don't know /{typed}. Try /help."
    in_group = await club.ask(desk.user, f"/admin@{api.username}")
    assert in_group.text.startswith("I don't know /admin")
    bot.skip(60)
    home = await chat.ask(john, "/start")
    assert looks(await chat.ask(john, "/start admin")) == looks(home)
    toasts = [await chat.chat.tap(john, home, data=data) for data in ("1:adh", "1:adl:0", "1:zzz")]
    assert {toast.text for toast in toasts} == {"⏱ This button is out of date."}
    assert "admin'" not in str(api.commands)


async def test_the_data_file_names_no_owners_or_bans(bot, desk, club, private, stine):
    await play_once(club, stine)
    sent = await private(stine).ask(stine, "/mydata")
    assert not {"owners", "bans"} & json.loads(sent.document.data).keys()


@pytest.mark.database
async def test_the_status_counts_the_day_and_the_week(bot, api, desk, club, stine, john, mia):
    await play_once(club, stine)
    bot.skip(2 * DAY)
    other = Talk(api, api.group("Pub <b>", admins=[john]))
    await other.deal(john, "cpu=easy", others=[mia])
    other.chat.remove_bot()
    club.chat.mute_bot()
    shown = await desk.talk.ask(desk.user, "/admin")
    assert shown.photo.data.startswith(b"\x89PNG")
    assert "Last day: players 2 · groups 1 · games 1" in shown.text
    assert "Last week: players 3 · groups 2 · games 2" in shown.text
    assert "cannot write: 2\n• Club: I am muted\n• Pub <b>: I was removed" in shown.text
    club.chat.unmute_bot()
    other.chat.add_bot()
    assert "cannot write: 0" in (await desk.talk.ask(desk.user, "/admin")).text


async def test_a_mute_that_is_not_reported_shows_by_a_refused_write(bot, desk, club, stine):
    club.chat.forbidden.add("text messages")
    club.say(stine, "/help")
    await bot.idle()
    assert "Club: I am muted" in (await desk.talk.ask(desk.user, "/admin")).text
    club.chat.forbidden.clear()
    await club.ask(stine, "/help")
    await bot.idle()
    assert "cannot write: 0" in (await desk.talk.ask(desk.user, "/admin")).text


@pytest.mark.database
async def test_a_ban_outlasts_erasure_until_it_is_undone(bot, desk, club, private, stine, john):
    board = await club.deal(stine, others=[john])
    assert "John №" in (await desk.ban("player", "joh")).text
    assert (await board.tap(john, board.right[0])).text == BANNED
    assert (await private(john).ask(john, "/daily")).text == BANNED
    written = len(club.messages)
    club.say(john, "/help")
    await bot.idle()
    assert len(club.messages) == written

    await private(john).ask(john, "/forgetme")
    await private(john).press(john, "Yes, forget me")
    await bot.restart()
    assert (await board.tap(john, board.right[0])).text == BANNED
    ((player_id, mark),) = bot.query("SELECT player_id, account_mark FROM bans")
    assert player_id is None
    assert str(john.id) not in mark

    assert "1. Former player" in (await desk.open("Undo a ban")).text
    await desk.tap("1", "The ban is undone")
    assert (await board.tap(john, board.right[0])).text.startswith("✅")


async def test_an_owner_cannot_be_banned(bot, desk):
    found = await desk.open("Ban a player")
    toast = await desk.talk.chat.tap(desk.user, found, labels(found)[0])
    assert toast.text == "An owner cannot be banned."


async def test_a_player_is_found_by_name_or_either_number(bot, api, desk, club, stine):
    asa = api.user("Åsa 100%")
    await club.deal(stine, others=[asa])
    await desk.open("Ban a player")
    for typed in ("åsa", "%", "#3", str(asa.id)):
        assert labels(await desk.talk.ask(desk.user, typed)) == ["№3", "◀ Back"], typed
        bot.skip(10)
    assert "I found none" in (await desk.talk.ask(desk.user, "Nobody")).text


async def test_a_ban_costs_a_tap_no_query(bot, desk, club, stine, john):
    board = await club.deal(stine, "12", others=[john])
    await desk.ban("player", "John")
    await board.tap(john, board.right[0])
    await bot.idle()
    asked = []
    event.listen(bot.database.engine, "before_cursor_execute", lambda *call: asked.append(call[2]))
    assert (await board.tap(john, board.right[0])).text == BANNED
    assert (await board.tap(stine, board.right[0])).text.startswith("✅")
    assert asked
    assert not [sql for sql in asked if "bans" in sql or "FROM keys" in sql]


@pytest.mark.database
async def test_a_banned_group_is_left_whenever_it_adds_the_bot(bot, api, desk, club, stine):
    await play_once(club, stine)
    await desk.ban("group", "club")
    await api.until(lambda: club.chat.bot_status == "left")
    written = len(club.messages)
    club.chat.add_bot()
    club.say(stine, f"/newgame@{api.username}")
    await bot.idle()
    assert (club.chat.bot_status, len(club.messages)) == ("left", written)

    await desk.tap("Undo", "must add me again")
    club.chat.add_bot()
    club.say(stine, f"/newgame@{api.username}")
    await bot.idle()
    assert club.chat.bot_status == "member"
    assert len(club.messages) > written


@pytest.mark.database
async def test_an_announcement_goes_once_to_those_who_played_lately(bot, api, desk, club, stine):
    old, idle = (Talk(api, api.group(title, admins=[stine])) for title in ("Old", "Idle"))
    await play_once(old, stine)
    bot.skip(2 * 3600)
    await play_once(club, stine)
    bot.skip(30 * DAY - 3600)
    await idle.ask(stine, "/help")
    text = f"Ask @{api.username} <b>soon</b> & see example.org"
    preview = await desk.announce(text)
    assert f"{text}\n\nSend this to the 1 group that" in preview.text
    await bot.idle()
    assert not [m for m in club.messages if text in m.text]
    taps = [desk.talk.chat.tap(desk.user, preview, "Yes, send it") for _ in range(2)]
    for tap in taps:
        await tap
    await bot.idle()
    assert [sum(text in m.text for m in talk.messages) for talk in (club, old, idle)] == [1, 0, 0]


async def test_an_announcement_waits_for_morning_and_for_a_game(bot, desk, club, stine):
    await play_once(club, stine)
    await club.ask(stine, "/settings timezone Asia/Tokyo")
    bot.skip(4 * 3600)  # 23:00 there
    await desk.announce("News")
    await desk.tap("Yes, send it", "on its way")
    await bot.idle()
    await bot.restart(downtime=9 * 3600 - 2)
    board = await club.deal(stine, "rounds=1")
    bot.skip(3)
    await bot.idle()
    assert not [m for m in club.messages if "News" in m.text]
    await club.take_all(stine, board)
    await bot.idle()
    bot.skip(60)
    await club.sees("News")


async def test_a_cancelled_or_overlong_announcement_goes_nowhere(bot, desk, club, stine):
    await play_once(club, stine)
    assert "up to 2000 characters" in (await desk.announce("🃏" * 2001)).text
    await desk.talk.ask(desk.user, "🃏" * 2000)
    await desk.tap("Cancel", "Nothing was sent")
    await bot.idle()
    assert bot.query("SELECT id FROM announcements") == []
    assert not [m for m in club.messages if "🃏🃏" in m.text]


@pytest.mark.parametrize("new_first", [False, True])
async def test_a_ban_follows_a_group_that_becomes_a_supergroup(bot, api, desk, stine, new_first):
    pub = Talk(api, api.group("Pub", admins=[stine]))
    await play_once(pub, stine)
    await desk.ban("group", "pub")
    await bot.idle()
    pub.chat.add_bot()
    pub.chat.migrate(new_first=new_first)
    await bot.idle()
    bot.skip(5)
    await bot.idle()
    assert (pub.chat.bot_status, pub.messages) == ("left", [])


async def test_a_banned_player_loses_their_seats(bot, desk, club, stine, john):
    await say(bot, club, stine, "/settings Europe/Oslo")
    card = await plan(bot, club, stine, "fri 20:00", stine, john)
    lobby = await club.ask(john, "/newgame")
    await club.chat.tap(stine, lobby, "Join")
    await desk.ban("player", "John")
    await bot.idle()
    assert "John" not in lobby.text
    assert "In (1): Stine" in card.text
    await wait_until(bot, time_on(card))
    await club.board(1)
    assert len(bot.query("SELECT * FROM seats JOIN games ON id = game_id AND started_at > 0")) == 1


async def test_an_owner_who_is_forgotten_leaves_no_trace(bot, desk, club, stine):
    await play_once(club, stine)
    await desk.announce("News")
    await desk.tap("Yes, send it", "on its way")
    await desk.ban("player", "Stine")
    bot.skip(60)
    await be_forgotten(bot, desk.talk, desk.user)
    assert "I don't know /admin" in (await desk.talk.ask(desk.user, "/admin")).text
