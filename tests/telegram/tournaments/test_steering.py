import pytest

from tests.support.erasure import be_forgotten
from tests.support.table import labels
from tests.support.talk import Talk
from tests.telegram.tournaments.evenings import (
    begin,
    breaks,
    play,
    showing,
    sit_out_break,
    table,
    take_round,
)

PODIUM = "Tournament over"


@pytest.fixture
async def pause(bot, club, john, mia):
    """The first break of a tournament that John hosts, and leads."""
    await begin(bot, club, john, mia, terms="games=3")
    await play(bot, club, john, mia)
    return breaks(club)[0]


async def test_a_bare_command_opens_five_crowd_games_of_ten_rounds(bot, club, john):
    lobby = await club.ask(john, "/tournament")
    assert "Tournament · 5 games" in lobby.text
    await club.press(john, "Deal")
    assert "Game 1 · round 1 of 10" in (await club.board(1)).text
    assert {"crowd", "rounds=10"} <= set(bot.games()[0]["options"])


async def test_it_can_be_set_up_by_tapping_alone(bot, club, john, mia):
    await club.ask(john, "/help")
    await club.press(john, "Tournaments")
    await club.press(john, "🏆 Tournament")
    assert "host" in (await club.press(mia, "More games")).text
    toasts = [(await club.press(john, "More games")).text for _ in range(6)]
    assert toasts[4:] == ["10 games", "A tournament has from 1 to 10 games."]
    await club.press(john, "Fewer games")
    await club.sees("Tournament · 9 games")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("games=0", "from 1 to 10 games"),
        ("games=11", "from 1 to 10 games"),
        ("games=3 jokrs", "Did you mean “jokers”"),
        ("sms", "Only a challenge"),
    ],
)
async def test_bad_terms_open_nothing(bot, club, john, typed, cause):
    assert cause in (await club.ask(john, f"/tournament {typed}")).text
    assert bot.query("SELECT id FROM tournaments UNION SELECT id FROM games") == []


async def test_only_its_host_turns_an_open_lobby_into_one(bot, club, john, mia):
    await club.ask(john, "/newgame")
    await club.press(mia, "Join")
    assert "only its host" in (await club.ask(mia, "/tournament")).text
    lobby = await club.ask(john, "/tournament games=2")
    assert "Tournament · 2 games" in lobby.text
    assert "Playing: John, Mia" in lobby.text


async def test_a_bare_command_brings_an_open_one_back_as_it_is(bot, club, john, mia):
    await club.ask(john, "/tournament games=2")
    for player in (john, mia):
        assert "Tournament · 2 games" in (await club.ask(player, "/tournament")).text


async def test_one_that_is_never_dealt_leaves_nothing(bot, club, john):
    await club.ask(john, "/tournament")
    club.say(john, "/stop")
    await bot.idle()
    assert [message.text for message in club.messages] == ["This lobby closed without a deal."]
    assert bot.query("SELECT id FROM tournaments") == []


@pytest.mark.slow
@pytest.mark.parametrize("dealt", [False, True])
async def test_an_admin_stops_it_and_a_player_cannot(bot, club, stine, mia, pause, dealt):
    if dealt:
        await sit_out_break(bot)
        await take_round(bot, club, mia)
        await bot.idle()
    assert "Only the host or an admin" in (await club.ask(mia, "/stop")).text
    club.say(stine, "/stop")
    await bot.idle()
    await sit_out_break(bot)
    (podium,) = showing(club, PODIUM)
    assert "It was stopped. Games counted: 1 of 3" in podium.text
    assert table(podium) == ["1. John: 1 pt 🥇"]
    assert not showing(club, "Round")
    assert not breaks(club)


@pytest.mark.slow
async def test_a_paused_break_waits_and_deals_when_resumed(bot, club, john, mia, pause):
    assert "Only the host" in (await club.press(mia, "🔒 Pause")).text
    await club.press(john, "🔒 Pause")
    bot.skip(3600)
    await bot.idle()
    assert "Paused" in breaks(club)[0].text
    await club.press(john, "🔒 Resume")
    assert "Game 2 ·" in (await club.board(1)).text


@pytest.mark.slow
async def test_a_paused_break_offers_to_stop(bot, club, john, pause):
    club.say(john, "/pause")
    await club.press(john, "🔒 Stop the tournament")
    assert "It was stopped." in (await club.sees(PODIUM)).text


@pytest.mark.slow
async def test_a_paused_game_outlasts_the_idle_minutes(bot, club, john, pause):
    await sit_out_break(bot)
    club.say(john, "/pause")
    await bot.idle()
    bot.skip(3600)
    await bot.idle()
    assert not showing(club, PODIUM)


@pytest.mark.slow
async def test_whoever_leaves_keeps_their_points(bot, club, stine, john, mia, pause):
    club.say(john, "/leave")
    await club.press(stine, "Join")
    await sit_out_break(bot)
    await play(bot, club, mia, stine)
    assert table(breaks(club)[0]) == ["1. John: 1 pt", "1. Mia: 1 pt"]
    club.say(stine, "/leave")
    club.say(mia, "/leave")
    await club.sees(PODIUM)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["/board", "/score", "/newgame", "/newgame 12", "/resume"])
async def test_commands_in_a_break_bring_its_table_down(bot, club, john, pause, command):
    said = club.say(john, command)
    await bot.idle()
    assert [message.id > said.id for message in breaks(club)] == [True]
    await sit_out_break(bot)
    assert len(labels((await club.board(1)).message)) == 8


@pytest.mark.slow
async def test_no_second_game_opens_beside_it(bot, club, stine, john, pause):
    assert "A tournament is on" in (await club.ask(john, "/tournament 2")).text
    rematch = "1:r:1"
    assert "You are in" in (await club.chat.tap(stine, pause, data=rematch)).text
    assert "A tournament is on" in (await club.chat.tap(john, pause, data=rematch)).text
    await club.sees("3 players are in")
    assert "Rematch" not in labels(await club.result())


@pytest.mark.slow
async def test_it_follows_an_upgrade_to_a_supergroup(bot, api, stine, john):
    old = Talk(api, api.group("Old", admins=[stine], supergroup=False))
    await begin(bot, old, stine, john)
    await play(bot, old, stine, john)
    new = Talk(api, old.chat.migrate())
    await new.sees("after game 1 of 2")
    await sit_out_break(bot)
    await play(bot, new, stine, john)
    assert table(showing(new, PODIUM)[0]) == ["1. Stine: 2 pts 🥇"]


@pytest.mark.slow
async def test_someone_forgotten_in_a_break_is_not_seated(bot, club, private, john, mia, pause):
    await be_forgotten(bot, private(john), john)
    await bot.idle()
    assert table(pause) == ["1. Former player: 1 pt"]
    assert "1 player is in" in pause.text
