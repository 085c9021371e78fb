"""What holds on every screen: few buttons, and no link that we did not mean."""

import pytest

from tests.support.table import labels


@pytest.mark.parametrize("label", ["Game type", "Time zone", "Quiet hours"])
async def test_no_page_of_the_settings_has_more_than_12_buttons(bot, club, stine, label):
    panel = await club.ask(stine, "/settings")
    await club.press(stine, label)
    await bot.idle()
    assert panel.edits
    assert len(labels(panel)) <= 12


async def test_every_hour_for_a_reminder_is_on_one_of_three_pages(bot, private, john):
    chat = private(john)
    panel = await chat.ask(john, "/remind")
    offered = []
    for _ in range(3):
        assert len(labels(panel)) <= 12
        offered += [label for label in labels(panel) if ":" in label]
        await chat.press(john, "Later ▶")
        await bot.idle()
    assert offered == [f"{hour % 24:02}:00" for hour in range(6, 30)]
    await chat.press(john, "◀ Earlier")
    assert "at 00:00 (UTC)" in (await chat.press(john, "00:00")).text
    await chat.offers("✓ 00:00")
    assert "✓ 00:00" in labels(await chat.ask(john, "/remind"))


async def test_an_unknown_command_is_repeated_as_text(bot, private, john):
    answer = await private(john).ask(john, "/newgam")
    assert answer.text == "I don't know /newgam. Try /newgame."
    assert answer.links == ["/newgame"]


async def test_a_refusal_about_usernames_mentions_nobody(bot, club, stine):
    assert (await club.ask(stine, "/exclude @anna")).links == []


async def test_the_words_for_a_table_are_taught_as_code(bot, club, stine):
    answer = await club.ask(stine, "/leaderboard yesterday")
    assert answer.marked("code") == ["week", "month", "all", "rating"]


async def test_a_group_is_not_taught_commands_that_work_only_in_private(bot, club, stine):
    policy = await club.ask(stine, "/privacy")
    assert (policy.links, labels(policy)) == ([], ["Open our chat"])
