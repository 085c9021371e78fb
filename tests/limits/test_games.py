from types import SimpleNamespace

import pytest

from edbot.errors import Refusal
from edbot.language.i18n import translator
from edbot.rules import computer
from edbot.rules.live import LiveRules, is_excused, seconds_until_anyone_deals, show
from edbot.rules.options import Level, Options, parse_options
from edbot.rules.state import Stage
from edbot.service import reminders, timers
from edbot.service.play import games, lobbies
from edbot.store.models.games import Game
from edbot.telegram import addresses
from edbot.telegram.features.challenges import read_terms
from edbot.writer import jobs
from edbot.writer.queue import Writer
from tests.sms.texting import accept_in_telegram

MINUTE, HOUR = 60, 3600


def shown(options="", seed="seed"):
    """The rules, and a first round that players 1 and 2 have seen since the time 100."""
    rules = LiveRules(parse_options(options), seed)
    return rules, show(rules.start([1, 2]), 1, Stage.CLAIMING, 100, timed=True)


def statuses(bot):
    return [status for (status,) in bot.query("SELECT status FROM games ORDER BY id")]


def test_a_round_stays_open_for_three_seconds_after_a_card_is_taken():
    rules, play = shown("party")
    assert rules.claim(play, 1, play.round.right[0], 1, 101)[0].closes_at == 104


def test_a_wrong_claim_freezes_for_three_seconds():
    rules, play = shown()
    miss = next(card for card in play.round.table if card not in play.round.right)
    assert rules.claim(play, 1, miss, 1, 101)[0].round.frozen_until == {1: 104}


def test_a_typed_miss_is_excused_for_two_seconds():
    round = shown()[1].round
    miss = next(card for card in round.table if card not in round.right)
    assert (is_excused(round, miss, 102), is_excused(round, miss, 102.01)) == (True, False)


def test_the_dealer_has_ten_seconds():
    rules, play = shown("dealer")
    offered = show(rules.end_round(play), 1, Stage.DEALING, 100, timed=True)
    assert seconds_until_anyone_deals(offered, 101) == 9


def test_the_computer_plays_two_rounds_without_the_people():
    rules, play = shown("cpu=easy")
    waits = []
    for _ in range(3):
        waits.append(computer.waits(rules.options, play, 2))
        play = rules.next_round(play)
    assert waits == [False, False, True]


def test_the_computer_never_claims_within_nine_tenths_of_a_second():
    round = shown("6")[1].round
    assert min(computer.plan(Level.HARD, str(n), round)[0].delay for n in range(2000)) == 0.9


async def test_a_lobby_lasts_fifteen_quiet_minutes(bot, club, john, after):
    await club.ask(john, "/newgame")
    await after(15 * MINUTE - 2)
    assert statuses(bot) == ["lobby"]
    await after(2)
    assert statuses(bot) == ["cancelled"]


async def test_the_host_has_a_minute_to_deal(bot, club, john, mia, after):
    await club.ask(john, "/newgame")
    await club.press(mia, "Join")
    for seconds, status in ((58, "lobby"), (2, "running")):
        await after(seconds)
        await club.press(mia, "Deal")
        assert statuses(bot) == [status]


@pytest.mark.slow
async def test_a_bystander_may_stop_a_game_after_ten_minutes(bot, club, john, mia, after):
    await club.deal(john)
    for seconds, status in ((10 * MINUTE - 2, "running"), (2, "stopped")):
        await after(seconds)
        club.say(mia, "/stop")
        await bot.idle()
        assert statuses(bot) == [status]


@pytest.mark.parametrize(
    ("rounds", "people", "ranked"), [(4, 2, False), (5, 1, False), (5, 2, True)]
)
async def test_a_game_is_ranked_from_five_rounds_and_two_people(
    bot, club, john, mia, rounds, people, ranked
):
    await club.deal(john, f"rounds={rounds}", [mia])
    await club.play([mia if people == 2 else john] + [john] * (rounds - 1))
    assert bot.games()[0]["ranked"] is ranked


@pytest.mark.slow
async def test_a_claim_may_be_a_hundred_characters_long(bot, club, john):
    board = await club.deal(john)
    padded = ["/claim " + board.right[0].ljust(n - 1) + "!" for n in (101, 100)]
    assert "Too long" in (await club.ask(john, padded[0])).text
    club.say(john, padded[1])
    await bot.idle()
    assert bot.games()[0]["players"][0]["cards"] == 1


@pytest.mark.slow
async def test_a_challenge_has_ten_rounds_and_lasts_a_day(bot, club, john, after):
    await club.ask(john, "/challenge")
    await after(24 * HOUR - 2)
    assert (statuses(bot), len(bot.games()[0]["rounds"])) == (["running"], 10)
    await after(2)
    assert statuses(bot) == ["finished"]


@pytest.mark.slow
async def test_ten_challenges_can_be_open_at_once(bot, club, john):
    for _ in range(11):
        club.say(john, "/challenge rounds=1")
    await bot.idle()
    assert statuses(bot) == ["running"] * 10


@pytest.mark.slow
@pytest.mark.parametrize(("late", "cards"), [(148, 1), (152, 0)])
async def test_a_tap_may_have_waited_150_seconds(bot, club, private, john, late, cards):
    await club.ask(john, "/challenge 1m")
    await accept_in_telegram(club, private(john), john)
    await private(john).press(john, "Deal")
    board = await private(john).board(1)
    await bot.stop()
    tap = board.tap(john, board.right[0])
    await bot.restart(downtime=MINUTE + late)
    await tap
    assert bot.games()[0]["players"][0]["cards"] == cards


@pytest.mark.parametrize(("late", "reminders"), [(3 * HOUR - 5, 1), (3 * HOUR + 5, 0)])
async def test_a_reminder_is_dropped_once_three_hours_late(
    bot, private, john, after, late, reminders
):
    await private(john).ask(john, "/remind 12")
    await after(12 * HOUR - bot.now() % (24 * HOUR) + late)
    assert len(private(john).messages) == 1 + reminders


@pytest.mark.slow
async def test_nobody_is_left_out_when_many_reminders_fall_due(bot, api, after):
    chats = [api.private(api.user("Player")) for _ in range(51)]

    def ask_for_reminders(tx):
        for chat in chats:
            chat.members.add(chat.user)
            reminders.set_hour(tx, addresses.chat_for(tx, chat.id, is_group=False), 12)

    bot.transact(ask_for_reminders)
    await after(12 * HOUR - bot.now() % (24 * HOUR))
    await api.until(lambda: all(chat.bot_messages for chat in chats))
    assert {len(chat.bot_messages) for chat in chats} == {1}


@pytest.mark.slow
async def test_no_timer_is_left_out_when_many_fall_due(bot, api, after):
    groups = [api.group("Club") for _ in range(101)]

    def open_lobbies(tx):
        for group in groups:
            chat = addresses.chat_for(tx, group.id, is_group=True)
            lobbies.open_game(tx, addresses.venue_for(tx, chat, 0), None, parse_options(""))

    bot.transact(open_lobbies)
    bot.skip(15 * MINUTE)
    await bot.idle()
    assert statuses(bot) == ["cancelled"] * 101


@pytest.mark.slow
async def test_a_timer_that_fails_is_tried_again_a_minute_later(
    bot, club, john, after, monkeypatch
):
    bot.may_complain = True
    await club.ask(john, "/newgame")
    with monkeypatch.context() as patch:
        patch.setattr(timers, "_expire", lambda *_, **__: 1 / 0)
        await after(15 * MINUTE)
    await after(58)
    assert statuses(bot) == ["lobby"]
    await after(2)
    assert statuses(bot) == ["cancelled"]


def test_a_challenge_lasts_from_a_minute_to_a_week():
    assert [read_terms(translator(), typed, Options()).seconds for typed in ("1m", "10080m")] == [
        MINUTE,
        7 * 24 * HOUR,
    ]
    for typed in ("0.99m", "10081m"):
        with pytest.raises(Refusal):
            read_terms(translator(), typed, Options())
    with pytest.raises(Refusal) as refusal:
        read_terms(translator(), "9" * 50, Options())
    assert refusal.value.values["word"] == "9" * 39 + "…"


@pytest.mark.parametrize(("gap", "is_downtime"), [(3.9, False), (4.1, True)])
async def test_four_seconds_of_standing_still_are_downtime(
    bot, api, club, john, monkeypatch, gap, is_downtime
):
    def now():
        readings.append(stood_still)
        return stood_still

    stood_still, readings, recoveries = 0, [], []
    monkeypatch.setattr(jobs, "time", SimpleNamespace(monotonic=now))
    await bot.restart()
    await club.ask(john, "/help")
    await bot.idle()
    monkeypatch.setattr(Writer, "note_recovery", lambda writer: recoveries.append(writer))
    stood_still = gap
    await bot.hurry_until(lambda: readings.count(gap) > 30)
    assert bool(recoveries) is is_downtime


@pytest.mark.parametrize("computer_first", [True, False])
async def test_a_computer_is_one_of_the_500(bot, club, stine, john, mia, computer_first):
    def fill(tx):
        others = [addresses.player_for(tx, number, "Guest").id for number in range(1, 498)]
        games.seat_again(tx, tx.session.get_one(Game, 1), others)

    lobby = await club.ask(stine, "/newgame " + ("cpu=easy" if computer_first else "race"))
    bot.transact(fill)
    assert (await club.chat.tap(john, lobby, "Join")).text == "You are in."
    last = await club.chat.tap(mia, lobby, "Join")
    refusal = last if computer_first else await club.ask(stine, "/newgame cpu=easy")
    assert refusal.text.startswith("This game is full: it has its 500 players.")
    await club.press(stine, "Deal")
    players = bot.games()[0]["players"]
    assert (len(players), sum(p["computer"] for p in players)) == (500, computer_first)
