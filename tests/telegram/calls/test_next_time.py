import pytest

from tests.support.erasure import be_forgotten
from tests.support.table import labels
from tests.support.talk import Talk

CALL = "A new game has opened"


@pytest.fixture
async def played(bot, club, stine, john, private):
    await private(john).ask(john, "/start")
    await club.deal(stine, "rounds=1")
    await club.play([stine])
    await club.result()


@pytest.fixture
def calls(bot, club, stine, private):
    async def after_a_new_lobby(user):
        await club.ask(stine, "/newgame")
        await bot.idle()
        await club.ask(stine, "/stop")
        return [message for message in private(user).messages if CALL in message.text]

    return after_a_new_lobby


async def test_one_message_comes_when_the_next_lobby_opens(played, club, john, calls):
    for _ in range(2):
        assert "in private" in (await club.press(john, "🔔 Next time")).text
    (call,) = await calls(john)
    assert "Club" in call.text
    assert call.silent  # no zone has been chosen
    assert await calls(john) == [call]


@pytest.mark.slow
async def test_a_supergroups_call_links_to_its_lobby(bot, api, stine, john, private):
    club = Talk(api, api.group("Club", admins=[stine], supergroup=True))
    await private(john).ask(john, "/start")
    await club.chat.tap(john, await club.ask(stine, "/help"), data="1:kn")
    lobby = await club.ask(stine, "/newgame")
    call = await private(john).sees(CALL)
    assert call.buttons[0][0].url == f"https://t.me/c/{str(club.chat.id)[4:]}/{lobby.id}"


async def test_someone_who_never_started_the_bot_is_led_there(played, club, mia, private, calls):
    assert (await club.press(mia, "🔔 Next time")).url.endswith("?start=next")
    assert "Club" in (await private(mia).ask(mia, "/start next")).text
    assert len(await calls(mia)) == 1


async def test_nothing_is_tried_for_someone_who_did_not_follow(played, api, club, mia, calls):
    await club.press(mia, "🔔 Next time")
    assert await calls(mia) == []
    assert api.counts["sendMessage", 403] == 0


async def test_whoever_opens_the_lobby_is_not_called(played, club, stine, private, calls):
    await private(stine).ask(stine, "/start")
    await club.press(stine, "🔔 Next time")
    assert await calls(stine) == []


@pytest.mark.parametrize("how", ["leaves", "blocks", "is forgotten"])
async def test_no_call_goes_to_someone_who(how, played, bot, api, club, john, private, calls):
    await club.press(john, "🔔 Next time")
    if how == "leaves":
        club.chat.leave(john)
    elif how == "blocks":
        private(john).chat.block()
    else:
        await be_forgotten(bot, private(john), john)
    assert await calls(john) == []
    assert api.counts["sendMessage", 403] == 0
    assert bot.query("SELECT * FROM next_times") == []


@pytest.mark.slow
async def test_the_calls_button_ends_them_until_one_is_asked_for(
    played, bot, club, john, private, calls
):
    await club.press(john, "🔔 Next time")
    await calls(john)
    await club.press(john, "🔔 Next time")
    assert "off" in (await private(john).press(john, "🔕 No more of these")).text
    assert len(await calls(john)) == 1
    page = await private(john).ask(john, "/settings quiet")
    assert "Turn on: Calls to the next game" in labels(page)
    await club.press(john, "🔔 Next time")
    assert len(await calls(john)) == 2


async def test_a_solo_result_offers_no_call(bot, john, private):
    await private(john).ask(john, "/newgame rounds=1")
    await private(john).play([john])
    assert "🔔 Next time" not in labels(await private(john).result())


async def test_a_lobby_that_nobody_saw_uses_up_no_wish(played, bot, club, stine, john, calls):
    await club.press(john, "🔔 Next time")
    club.chat.mute_bot()
    for command in ("/newgame", "/stop"):
        club.say(stine, command)
        await bot.idle()
    club.chat.unmute_bot()
    await bot.idle()
    assert bot.query("SELECT count(*) FROM next_times") == [(1,)]
    assert len(await calls(john)) == 1
