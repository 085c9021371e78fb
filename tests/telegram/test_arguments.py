"""Every command's arguments go through the one reader, whose tables are in tests/language."""

import pytest


def terms(bot):
    [(words,)] = bot.query("SELECT options FROM games")
    return set(words.split())


async def test_a_number_stays_with_its_unit(bot, club, stine):
    await club.ask(stine, "/newgame 12 rounds, 8")
    assert {"rounds=12", "8"} <= terms(bot)


@pytest.mark.parametrize(
    ("defaults", "words", "wanted"),
    [
        ("rounds=5", "", "rounds=5 8"),
        ("rounds=5 jokers", "quick", "rounds=10 nojokers"),
        ("rounds=5", "expert 6", "rounds=5 6 jokers freeze"),
        ("12 minus", "classic", "rounds=10 8 freeze"),
    ],
)
async def test_a_challenge_takes_what_fits_of_defaults_and_presets(
    bot, club, stine, defaults, words, wanted
):
    await club.ask(stine, f"/settings {defaults}")
    await club.ask(stine, f"/challenge {words}")
    await bot.idle()
    assert set(wanted.split()) <= terms(bot)
    is_explained = any("are for live games" in message.text for message in club.messages)
    assert is_explained == (words not in ("", "quick"))


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("/challenge tomorrow", "did you mean “24h”?"),
        ("/challenge until tomorrow", "did you mean “24h”?"),
        ("/challenge next week", "did you mean “7d”?"),
        ("/challenge frezee 2 hours", "takes a time"),
        ("/challenge friday", "takes a time"),
        ("/challenge frezee", "takes a time"),
        ("/newgame sms", "/challenge sms"),
        ("/leaderboard Week.", "Week"),
        ("/remind 8 p.m.", "20:00"),
        ("/remind 8:30", "whole hour"),
        ("/remind OFF!", "is off"),
        ("/play", "Try /newgame"),
        ("/shop", "Try /help"),
        ("/link Off.", "No phone is linked"),
    ],
)
async def test_words_are_taken_or_explained(bot, club, private, stine, command, told):
    chat = club if command.startswith(("/challenge", "/leaderboard")) else private(stine)
    reply = await chat.ask(stine, command)
    assert told.casefold() in reply.text.casefold()
    assert "no table" not in reply.text
