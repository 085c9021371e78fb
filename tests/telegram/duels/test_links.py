from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from edbot.rules.cards import DECK
from edbot.service.play import games
from edbot.store.models.games import Game, LoggedClaim
from edbot.telegram import addresses
from tests.support.table import labels
from tests.telegram.duels.duelling import DAY, HOUR

DIGEST = "tried to beat your run"


@pytest.mark.slow
async def test_a_link_is_open_for_seven_days_from_the_owners_finish(
    bot, duels, private, stine, john, mia
):
    await private(stine).ask(stine, "/duel")
    bot.skip(3 * DAY)
    passed_on = await duels.open(stine)
    bot.skip(7 * DAY - 5)
    board = await duels.answer(john, passed_on, rounds=1)
    bot.skip(10)
    await bot.idle()
    assert "closed before you finished" in board.text
    table = await duels.follow(mia, passed_on)
    assert "1. Stine" in table.text
    assert "2. John" in table.text
    assert labels(table) == ["Play a friend"]
    assert [game["status"] for game in bot.games()] == ["finished"]


@pytest.mark.slow
async def test_a_link_takes_500_players_and_closes_with_them_all(bot, duels, stine, john, mia):
    passed_on = await duels.open(stine)

    missed = {"round": 1, "card": DECK[0], "position": 1, "verdict": "wrong", "points": 0, "at": 1}

    def fill(tx):
        game = tx.session.query(Game).one()
        for number in range(498):
            player = addresses.player_for(tx, 10**6 + number, f"P{number}").id
            games.seat(tx, game, player)
            tx.insert(LoggedClaim(game_id=game.id, player_id=player, **missed))

    await bot.stop()
    bot.transact(fill)
    await bot.start()
    await duels.answer(john, passed_on, misses=1)
    assert "it has its 500 players" in (await duels.follow(mia, passed_on)).text
    bot.skip(7 * DAY)
    await bot.idle()
    assert "470 more players" in (await duels.follow(mia, passed_on)).text


@pytest.mark.slow
async def test_the_owner_hears_of_three_and_then_gets_a_digest_a_day_at_most(
    api, bot, duels, stine
):
    async def after(seconds):
        bot.skip(seconds)
        await bot.idle()
        return len(duels.told(stine, DIGEST))

    passed_on = await duels.open(stine, misses=9)
    for number in range(5):
        await duels.answer(api.user(f"Pupil {number}"), passed_on, misses=10 if number else 0)
    assert len(duels.told(stine, "Round by round")) == 3
    assert await after(HOUR - 5) == 0
    assert await after(10) == 1
    assert (
        "5 players have tried to beat your run\n1 has done it" in duels.told(stine, DIGEST)[0].text
    )
    await duels.answer(api.user("Latecomer"), passed_on, misses=10)
    assert await after(DAY - 15) == 1
    assert await after(20) == 2


@pytest.mark.slow
async def test_only_the_owner_can_close_it_and_is_asked_first(bot, duels, private, stine, john):
    chat = private(stine)
    passed_on = await duels.open(stine)
    offer = await duels.follow(john, passed_on)
    await chat.press(stine, "Close")
    question = await chat.offers("Close now")
    theirs = await private(john).chat.tap(john, offer, data=question.buttons[0][0].data)
    assert "out of date" in theirs.text
    assert bot.games()[0]["status"] == "running"
    await chat.press(stine, "Close now")
    await bot.idle()
    assert "has closed" in question.text
    assert "closed before you began" in offer.text
    assert "QR code" not in labels(await chat.sees("Your run"))


@pytest.mark.slow
async def test_the_qr_code_decodes_to_the_link_also_when_small(duels, private, stine):
    chat = private(stine)
    passed_on = await duels.open(stine)
    await chat.press(stine, "QR code")
    sent = await chat.sees("Print this")
    assert "sees the players' names" in sent.text
    picture = Image.open(BytesIO(sent.photo.data))
    for shown in (picture, picture.reduce(5)):
        assert [code.text for code in zxingcpp.read_barcodes(shown)] == [
            passed_on.buttons[0][0].url
        ]
