"""A card whose send got through, though the bot heard that it had failed."""

import pytest

from tests.telegram.nights.fridays import cards, time_on, wait_until
from tests.telegram.tournaments.evenings import showing


@pytest.fixture
async def unheard(api, bot, club, stine, john):
    """John is in, before the bot has sent it again."""
    api.fail("sendMessage", 502, applied=True)
    card = await club.ask(stine, "/night in 1m")
    await api.until(lambda: bot.query("SELECT id FROM sender_states WHERE failures > 0"))
    await club.chat.tap(john, card, "I'm in")
    return card


async def test_one_that_was_tapped_makes_way_for_its_repeat(bot, club, unheard):
    await wait_until(bot, bot.now() + 1)
    (card,) = cards(club)
    assert "In (1): John" in card.text


async def test_it_does_not_go_on_inviting_once_the_night_has_begun(bot, club, unheard):
    await wait_until(bot, time_on(unheard) + 1)
    assert len(showing(club, "🌙 Game night has begun")) == 1
    assert not cards(club)
