"""`@bot` in the text box, and sent as a call to a guest."""

from dataclasses import replace

import pytest

from edbot.rules.options import CHOICES, PRESETS, Options, with_words
from edbot.store.models import metadata
from edbot.telegram import buttons
from tests.support.inline import Posted
from tests.support.table import labels
from tests.telegram.duels.duelling import Duelling


def stored(bot):
    """But for the notes of the menus and of its upkeep, which the bot writes by itself."""
    tables = set(metadata().tables) - {"published_menus", "upkeep"}
    return {name: bot.query(f"SELECT * FROM {name}") for name in tables}


async def test_queries_and_calls_store_nothing(api, bot, friends, stine):
    await bot.idle()  # it looks at the disk as it starts
    before = stored(bot)
    for typed in ("", "e", "easy"):
        query = friends.query(stine, typed)
        answer = await query
        assert (answer.personal, answer.cache_time) == (True, 0)
    query.choose(0)
    friends.say(stine, f"@{api.username}")
    await api.until(lambda: friends.bot_messages)
    await bot.idle()
    assert stored(bot) == before


async def test_option_words_apply_on_top_of_a_quick_game(bot, post, stine, john):
    race = await post("12 cards, jokers")
    assert "10 rounds" in race.message.text
    board = await race.begin(stine, john)
    assert len(board.buttons) == 12
    assert {"jokers", "rounds=10"} <= set(bot.query("SELECT options FROM games")[0][0].split())


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("declare", "cannot see what is typed"),
        ("sms", "Only a challenge"),
        ("jokrs x", "Did you mean “jokers”"),
        ("6 12", "conflicts"),
        ("<b>&x" * 51 + "y", "I don't know the option"),
        ("q" * 256, "I don't know the option"),
    ],
    ids=range(6),
)
async def test_words_that_cannot_be_used_get_the_reason_and_a_quick_game(
    bot, friends, stine, typed, reason
):
    (result,) = (await friends.query(stine, typed)).results
    assert result.title == "Race a quick game instead"
    assert reason in result.description
    assert len(result.description) < 150
    assert "Quick game" in result.text


def test_every_option_that_needs_no_typing_fits_in_the_first_button():
    words = [word for choices in CHOICES.values() for word in choices if word != "declare"]
    longest = with_words(
        Options(), ["12", "jokers", "reshuffle", "minus", "party", "dealer", "grab"]
    )
    longest = replace(with_words(longest, ["hints", "cpu=hard"]), rounds=48)
    for options in (*(with_words(Options(), [word]) for word in words), *PRESETS.values(), longest):
        data = buttons.FIRST_TAP.data(buttons.LobbyStep.DEAL, options, "pt_BR", False, True)
        assert len(data.encode()) <= 64
        assert buttons.FIRST_TAP.values(data)[1] == options


@pytest.mark.parametrize("data", ["1:i:j:z:en:0:0", "1:i:j:st:en:0:0", "1:i:j:99:en:0:0", "x"])
async def test_a_button_that_we_never_made_makes_no_game(bot, post, friends, stine, data):
    race = await post()
    assert "out of date" in (await friends.tap(stine, race.message, data=data)).text
    assert bot.query("SELECT count(*) FROM games") == [(0,)]


async def test_the_race_stays_in_the_language_of_whoever_posted_it(api, bot, john):
    dane = api.user("Dorte", language="da")
    chat = api.friends(dane, john)
    query = chat.query(dane, "")
    await query
    race = Posted(api, query.choose(0))
    danish = labels(race.message)
    assert danish[:2] != ["Join", "Deal"]
    await race.press(john, danish[0])
    await race.sees("John")
    assert labels(race.message) == danish


async def test_a_guest_posts_the_same_lobby(api, bot, friends, stine, john):
    friends.say(stine, f"Shall we? @{api.username.upper()} rounds=1")
    race = Posted(api, await api.until(lambda: friends.bot_messages[0]))
    board = await race.begin(john, stine)
    await board.tap(john, board.wrong[0])
    await race.play([stine])
    assert "Stine wins!" in (await race.result()).text
    assert [game["kind"] for game in bot.games()] == ["inline"]
    # The call came with John's id as its chat's, and that is also his own chat with the bot.
    assert bot.query("SELECT telegram_id FROM chats") == [(None,)]


async def test_a_guest_says_in_its_lobby_why_words_were_not_used(api, bot, friends, stine):
    friends.say(stine, f"@{api.username} <i>jokrs")
    lobby = await api.until(lambda: friends.bot_messages[0])
    assert lobby.text.startswith("I don't know the option")
    assert not lobby.marked("italic")
    assert labels(lobby)[:2] == ["Join", "Deal"]


async def test_words_that_are_repeated_cannot_turn_the_line_round(api, bot, friends, stine):
    (result,) = (await friends.query(stine, "ab\u202ecd")).results
    assert "“abcd”" in result.description
    friends.say(stine, f"@{api.username} ab\u202ecd")
    assert "“abcd”" in (await api.until(lambda: friends.bot_messages[0])).text


async def test_a_language_chosen_in_private_holds_for_queries(bot, private, friends, stine):
    await private(stine).ask(stine, "/settings language dansk")
    assert (await friends.query(stine, "")).results[0].title != "Race here, now"


async def test_the_home_screen_leads_to_a_race_only_while_inline_mode_is_on(
    api, bot, private, friends, stine
):
    home = await private(stine).ask(stine, "/start")
    await private(stine).press(stine, "Play a friend")
    await bot.idle()
    (switch,) = [b for row in home.buttons for b in row if b.inline_query is not None]
    assert switch.text == "Race in any chat"
    assert (await friends.query(stine, switch.inline_query)).results[0].title == "Race here, now"
    await bot.idle()
    api.inline_mode = False
    await bot.restart()
    home = await private(stine).ask(stine, "/start")
    await private(stine).press(stine, "Play a friend")
    await bot.idle()
    assert all(button.inline_query is None for row in home.buttons for button in row)


async def test_a_webhook_from_before_is_registered_again_for_queries(
    api, bot, friends, stine, new_port
):
    await bot.stop()
    port = new_port()
    url = f"http://127.0.0.1:{port}"
    api.updates.allowed = ["message", "callback_query", "my_chat_member"]
    api.webhook.start(f"{url}/telegram", "s3cret", 100)
    bot.settings |= {"mode": "webhook", "public_url": url, "webhook_secret": "s3cret"}
    bot.settings["listen"] = f"127.0.0.1:{port}"
    await bot.start()
    await api.until(lambda: api.counts["setWebhook", 200])
    assert (await friends.query(stine, "")).results
    friends.say(stine, f"@{api.username}")
    assert await api.until(lambda: friends.bot_messages)


@pytest.mark.slow
async def test_the_askers_latest_open_duel_comes_second(api, bot, private, friends, john):
    duels, owner = Duelling(bot, private), api.user("<b>Bo</b> & co")
    chat = api.friends(owner, john)
    await duels.open(owner, misses=1)
    assert len((await friends.query(john, "")).results) == 1
    query = chat.query(owner, "")
    race, duel = (await query).results
    assert (race.title, duel.title) == ("Race here, now", "Pass on my duel")
    posted = query.choose(1)
    assert "<b>Bo</b> & co challenges you" in posted.text
    assert all(button.url for row in posted.buttons for button in row)
    assert "Deal" in labels(await duels.follow(john, posted))
    bot.skip(7 * 24 * 60 * 60 + 1)
    assert len((await chat.query(owner, "")).results) == 1


async def test_a_guest_ignores_what_does_not_call_it_by_name(api, bot, friends, stine):
    said = friends.say(stine, f"Thanks, @{api.username}_fan")
    call = {"chat": friends.seen_by(stine), "guest_query_id": "1"}
    api.updates.push("guest_message", said.to_json() | call, ("guest", friends.id))
    await bot.idle()
    await friends.query(stine, "")
    assert "answerGuestQuery" not in {call.method for call in api.calls}


@pytest.mark.parametrize(("typed", "switches"), [("", True), ("race", False)])
async def test_a_typed_scoring_stands_when_six_join(api, bot, post, group, typed, switches):
    race = await post(typed, group)
    for number in range(6):
        await race.press(api.user(f"Player {number}"), "Join")
    assert ("crowd" in bot.query("SELECT options FROM games")[0][0]) == switches


async def test_a_result_whose_markup_is_refused_is_offered_in_plain_text(api, bot, friends, stine):
    api.fail("answerInlineQuery", 400, description="ENTITY_BOUNDS_INVALID")
    (result,) = (await friends.query(stine, "")).results
    assert "Quick game" in result.text
    assert (result.entities, result.buttons[0][0].text) == ([], "Join")


@pytest.mark.parametrize("text", ["/help @{}", "@{} /help", "@{}", "@{} easy"])
@pytest.mark.parametrize("in_group", [True, False])
async def test_a_call_from_a_chat_that_it_is_in_is_answered_once(
    api, bot, club, private, stine, text, in_group
):
    api.guest_where_member, api.privacy = True, False
    talk = club if in_group else private(stine)
    await talk.ask(stine, "/help")
    await bot.idle()
    before = len(talk.messages)
    await talk.ask(stine, text.format(api.username))
    await bot.idle()
    await talk.chat.query(stine, "")
    assert len(talk.messages) == before + 1


async def test_a_group_that_removed_the_bot_can_call_it_as_a_guest(api, bot, club, stine):
    await club.ask(stine, "/help")
    club.chat.remove_bot()
    await bot.idle()
    lobby = await club.ask(stine, f"/newgame @{api.username}")
    assert labels(lobby)[:2] == ["Join", "Deal"]


async def test_a_claim_that_names_the_bot_calls_no_guest(api, bot, club, stine):
    api.guest_where_member = True
    board = await club.deal(stine)
    club.say(stine, f"@{api.username} {board.right[0]}", reply_to=board.message)
    await bot.idle()
    await club.chat.query(stine, "")
    assert api.counts["setMessageReaction", 200] == 1
    assert not api.counts["answerGuestQuery", 200]


@pytest.mark.parametrize("secret", [True, False])
async def test_a_secret_chat_is_told_that_buttons_are_lost(bot, friends, stine, secret):
    friends.secret = secret
    query = friends.query(stine, "")
    (result,) = (await query).results
    posted = query.choose(0)
    assert bool(posted.buttons) != secret
    assert ("secret chat" in result.description) == ("secret chat" in posted.text) == secret
