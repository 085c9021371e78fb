import pytest
from sqlalchemy import text

from tests.support.table import labels, read_board
from tests.telegram.duels.duelling import DAY, HOUR

pytestmark = pytest.mark.slow
INVITED = "has played a rematch"


@pytest.fixture
async def rematch(duels, private, stine, john):
    """Stine has beaten John. This taps Rematch on that result."""
    his = await duels.answer(john, await duels.open(stine), misses=1)
    results = {john: his, stine: await private(stine).sees("Round by round")}

    async def rematch(user):
        toast = await private(user).chat.tap(user, results[user], "Rematch")
        await duels.bot.idle()
        return toast.text

    return rematch


async def test_the_other_is_invited_to_a_new_deal_and_the_record_adds_up(
    duels, rematch, private, stine, john
):
    first_deal = duels.tables[john]
    await rematch(john)
    assert not duels.told(stine, INVITED)
    assert "up to Stine" in (await duels.play(john)).text
    await private(stine).press(stine, "Beat my run")
    assert "Overall record: you 1, John 1" in (await duels.play(stine, misses=1)).text
    assert duels.told(john, "Overall record: you 1, Stine 1")
    assert duels.tables[john] == duels.tables[stine] != first_deal
    assert "on its way" in await rematch(john)


async def test_a_pair_has_one_unanswered_invitation_until_it_runs_out(
    bot, duels, rematch, stine, john
):
    await rematch(john)
    await duels.play(john)
    bot.skip(7 * DAY - 5)
    assert "Stine has yet to answer" in await rematch(john)
    assert len(duels.told(stine, INVITED)) == 1
    assert bot.query("SELECT count(*) FROM games") == [(2,)]
    bot.skip(10)
    assert "on its way" in await rematch(john)


async def test_closing_an_unanswered_one_makes_no_room_for_another(
    duels, rematch, private, stine, john
):
    chat = private(john)
    await rematch(john)
    await duels.play(john)
    await chat.ask(john, "/history")
    await chat.press(john, "1")
    await chat.sees("still open")
    await chat.press(john, "Scores")
    await chat.press(john, "Close")
    await chat.press(john, "Close now")
    assert "yet to answer" in await rematch(john)


async def test_when_both_ask_there_is_one_rematch_whoever_finishes_first(
    bot, duels, rematch, stine, john
):
    for user in (john, stine, john):
        await rematch(user)
    assert bot.query("SELECT count(*) FROM games") == [(2,)]
    assert "up to John" in (await duels.play(stine)).text
    assert "Overall record: you 0, Stine 2" in (await duels.play(john, misses=1)).text
    assert duels.told(stine, "Overall record: you 2, John 0")


async def test_who_wants_no_more_invitations_gets_none_but_still_gets_results(
    bot, duels, rematch, private, stine, john, mia
):
    await rematch(john)
    await duels.play(john)
    invitation = await private(stine).sees(INVITED)
    await private(stine).chat.tap(stine, invitation, labels(invitation)[-1])
    bot.skip(8 * DAY)
    assert "cannot invite Stine" in await rematch(john)
    await duels.play(john)
    assert duels.told(john, "John challenges you")
    assert duels.told(stine, INVITED) in ([], [invitation])
    await duels.answer(mia, await duels.open(stine))
    assert duels.told(stine, "Round by round: you | Mia")


async def test_at_night_a_result_comes_without_a_sound_and_an_invitation_waits(
    bot, duels, private, stine, john
):
    await private(stine).ask(stine, "/settings Europe/London")
    bot.skip(DAY - bot.now() % DAY + HOUR)
    await duels.answer(john, await duels.open(stine))
    (result,) = duels.told(stine, "Round by round")
    assert result.silent
    await private(john).press(john, "Rematch")
    await duels.play(john)
    assert not duels.told(stine, INVITED)
    bot.skip(8 * HOUR)
    assert not (await private(stine).sees(INVITED)).silent


async def test_whoever_finishes_while_the_other_is_amid_a_last_tie_waits_for_the_result(
    bot, duels, rematch, private, stine, john
):
    await rematch(john)
    await rematch(stine)
    tied = "UPDATE rounds SET flip = 'AH', cards = '2H 2S 3C 4D 5H 6S 7C 8D' WHERE number = 10"
    bot.transact(lambda tx: tx.session.execute(text(tied)))
    last = read_board(await duels.play(john, rounds=9))
    await last.tap(john, "2H")
    assert "up to John" in (await duels.play(stine)).text
    await last.tap(john, "2S")
    await bot.idle()
    assert len(duels.told(stine, "Round by round")) == 2
