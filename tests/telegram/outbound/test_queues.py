"""What goes first when much waits, and how much may wait."""

from collections import Counter

import pytest

from edbot.store.models.telegram import Action, Board, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import boards, outbox, pacing, placement
from edbot.telegram.delivery.outbox import Queued
from edbot.telegram.screens import FileOrder, Screen

PACE = pacing.ChatPace(group_rate=20)


def post(tx, telegram_id, text, file=None, **how):
    chat = addresses.chat_for(tx, telegram_id, is_group=telegram_id < 0)
    outbox.post(tx, chat, Action.SEND, Screen(text, file=file).stored(), **how)


@pytest.mark.parametrize(
    ("waiting", "shares"),
    [
        ("LIVE ANSWER UNASKED SPARE", {"LIVE": 16, "ANSWER": 3, "UNASKED": 1}),
        ("ANSWER UNASKED SPARE", {"ANSWER": 18, "UNASKED": 1, "SPARE": 1}),
        ("LIVE SPARE", {"LIVE": 20}),
        ("SPARE", {"SPARE": 20}),
    ],
)
async def test_the_shares_of_twenty_writes(bot, waiting, shares):
    await bot.stop()

    def crowd_in(tx):
        for number, name in enumerate(waiting.split() * 20, 1):
            post(tx, number, name, priority=Priority[name])
        turns = [pacing.take(tx, PACE, 1, written=written).turns[0] for written in range(20)]
        return Counter(turn.item.content["text"] for turn in turns)

    assert bot.transact(crowd_in) == shares


@pytest.mark.parametrize("priority", [None, Priority.UNASKED])
async def test_a_live_board_overtakes_a_crowd_unless_nobody_asked_for_it(
    bot, api, club, stine, priority
):
    await club.deal(stine)
    await bot.idle()
    await bot.stop()

    def crowd_in(tx):
        for number in range(1, 31):
            post(tx, number, "Hello")
        (board,) = boards.open_in(tx, addresses.find_chat(tx, club.chat.id))
        tx.now += 1
        boards.redraw(tx, board, priority)
        turns = pacing.take(tx, PACE, 31).turns
        return [turn.chat.is_group for turn in turns].index(True)

    bot.skip(5)
    assert bot.transact(crowd_in) == (19 if priority else 0)


@pytest.mark.parametrize(("after", "priority"), [(290, Priority.LIVE), (310, Priority.ANSWER)])
@pytest.mark.parametrize("opener", ["Rematch", "/newgame", "/tournament"])
async def test_a_lobby_within_five_minutes_of_a_game_is_as_pressing_as_its_boards(
    bot, club, stine, john, opener, after, priority
):
    await club.deal(stine, "rounds=1")
    await club.play([stine])
    await club.result()
    await bot.idle()
    bot.skip(after)
    await (club.press(stine, opener) if opener == "Rematch" else club.ask(stine, opener))
    lobby = "SELECT priority FROM boards JOIN runs ON runs.id = run_id WHERE phase = 'waiting'"
    assert bot.query(lobby) == [(priority,)]
    await bot.idle()
    await club.press(john, "Join")
    assert bot.query(lobby) == [(priority,)]


async def test_a_live_board_goes_before_its_groups_announcements(bot, api, club, stine):
    board = await club.deal(stine)
    await bot.idle()
    await bot.stop()
    for _ in range(3):
        club.say(stine, "/challenge")
    for code in board.right:
        board.tap(stine, code)
    before = len(api.calls)
    await bot.start()
    await bot.idle()
    methods = [call.method for call in api.calls[before:] if "Message" in call.method]
    assert methods == ["editMessageText", *["sendMessage"] * 3]


@pytest.mark.parametrize("dealt", [False, True])
async def test_nobody_asked_for_the_end_of_a_game_that_was_left(bot, club, stine, dealt):
    await (club.deal(stine) if dealt else club.ask(stine, "/newgame"))
    await bot.idle()
    bot.skip(25 * 60 * 60 if dealt else 60 * 60)
    await bot.idle()
    assert bot.query("SELECT phase, priority FROM boards JOIN runs ON runs.id = run_id") == [
        ("over", Priority.UNASKED)
    ]


@pytest.mark.parametrize(("waited", "kind"), [(29, Board), (31, Queued)])
async def test_an_old_board_is_tidied_away_after_30_s_without_a_lull(
    bot, club, stine, waited, kind
):
    await club.deal(stine)
    await bot.idle()
    await bot.stop()

    def next_write(tx):
        chat = addresses.find_chat(tx, club.chat.id)
        (board,) = boards.open_in(tx, chat)
        placement.retire(tx, chat, board, 1)
        tx.now += waited
        outbox.sender_state(tx, chat.id).boards_in_a_row = 3
        boards.redraw(tx, board)
        return type(pacing.take(tx, PACE, 1).turns[0].item)

    assert bot.transact(next_write) is kind


async def test_copies_of_a_waiting_reply_are_one(bot, api, club, stine, john):
    api.fail("sendMessage", 429, retry_after=5)
    club.say(stine, "/score")
    await api.until(lambda: api.counts["sendMessage", 429])
    for user in [stine, john] * 10:
        club.say(user, "/help")
    await api.until(lambda: not api.updates.pending)
    await api.until(lambda: bot.query("SELECT id FROM sender_states WHERE write_token IS NULL"))
    bot.skip(5)
    await bot.idle()
    assert ["Early Detection" in message.text for message in club.messages] == [False, True]
    assert await club.ask(john, "/help")


@pytest.mark.slow
async def test_only_the_newest_twenty_answers_wait(bot, api, club):
    def flood(tx):
        post(tx, club.chat.id, "A call", priority=Priority.UNASKED)
        post(tx, club.chat.id, "A warning", urgent=True)
        for number in range(50):
            post(tx, club.chat.id, str(number))

    bot.transact(flood)
    await bot.idle()
    assert [m.text for m in club.messages] == ["A warning", *map(str, range(30, 50)), "A call"]


async def test_chats_take_turns_at_having_files_made(bot):
    await bot.stop()

    def order(tx):
        for telegram_id, pictures in ((-1, 10), (-2, 1)):
            for number in range(pictures):
                post(tx, telegram_id, "A chart", FileOrder("standings", {"number": number}))
        return [chat.telegram_id for chat, _ in pacing.take(tx, PACE, 30).unmade]

    assert sorted(bot.transact(order)) == [-2, -1]


@pytest.mark.slow
async def test_taps_on_screens_are_held_to_twenty_and_then_one_a_second_but_claims_never(
    bot, club, stine, john
):
    board = await club.deal(stine, "nopenalty")
    screen = await club.ask(john, "/leaderboard")
    tab = screen.buttons[0][-1]

    async def refused(user, times):
        taps = [club.chat.tap(user, screen, tab) for _ in range(times)]
        return sum(["Too many taps" in (await tap).text for tap in taps])

    assert await refused(stine, 25) == 5
    assert await refused(john, 1) == 0
    bot.skip(3)
    assert await refused(stine, 5) == 2
    await club.take_all(stine, board)
