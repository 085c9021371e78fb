from tests.telegram.tournaments.evenings import (
    begin,
    breaks,
    play,
    play_all,
    showing,
    sit_out_break,
    table,
)

NAMES = {"foxes": "🦊 Foxes", "owls": "🦉 Owls"}


def sides(game):
    return {player["name"]: player["team"] for player in game["players"]}


async def test_whoever_has_no_points_can_see_how_they_did(bot, club, stine, john, mia):
    async def told(user, screen):
        return (await club.chat.tap(user, screen, "My result")).text

    await begin(bot, club, stine, john)
    await club.play([stine] * 4 + [john])
    await bot.idle()
    (pause,) = breaks(club)
    cards = bot.games()[0]["players"][1]["cards"]
    assert table(pause) == ["1. Stine: 1 pt"]
    assert await told(john, pause) == f"2nd of 2 · 0 pts · {cards} of {cards} right"
    await sit_out_break(bot)
    await play(bot, club, stine, john)
    podium = club.messages[-1]
    assert await told(john, podium) == f"2nd of 2 · 0 pts · {cards} of {cards + 1} right"
    assert (await told(stine, podium)).startswith("1st of 2 · 2 pts")
    assert await told(mia, podium) == "You have no result in this tournament."
    _, second = showing(club, "Game over")
    assert (await told(john, second)).startswith("2nd of 2 · 0 pts · 0 of 1 right")


async def test_teams_last_a_tournament_and_one_of_them_wins_it(bot, api, club, stine, john, mia):
    bo, cy = api.user("Bo"), api.user("Cy")
    await begin(bot, club, stine, john, mia, bo, terms="games=3 teams")
    drawn = sides(bot.games()[0])
    mate = next(u for u in (john, mia, bo) if drawn[u.name] == drawn["Stine"])
    rivals = [user for user in (john, mia, bo) if user is not mate]
    await play(bot, club, stine, mate, *rivals)
    (pause,) = breaks(club)
    ours = NAMES[drawn["Stine"]]
    assert f"{ours}: Stine, {mate.name}" in pause.text
    assert "win!" not in pause.text.partition("Tournament")[2]
    await sit_out_break(bot)
    # One of the rivals misses a game, and comes back when their team is the bigger one.
    await play(bot, club, stine, rivals[0], cy)
    await sit_out_break(bot)
    await play(bot, club, stine, *rivals, mate, cy)
    first, second, third = map(sides, bot.games())
    assert first == drawn
    assert second.items() <= third.items()
    assert third == drawn | {"Cy": second["Cy"]}
    podium = club.messages[-1]
    assert podium.text.startswith(f"Tournament over · {ours} win!\n")
    assert (await club.chat.tap(mate, podium, "My result")).text.endswith(ours)
    assert f"🏆 Tournament · {ours} win!" in (await club.ask(stine, "/history")).text


async def test_an_excluded_player_has_no_win_and_no_medal(bot, club, stine, john, mia):
    await begin(bot, club, stine, john, mia)
    await club.ask(stine, "/exclude", reply_to=club.say(john, "/score"))
    await play_all(bot, club, (john, stine, mia))
    (result,) = showing(club, "Game over")
    history = await club.ask(stine, "/history")
    listed = history.text
    await club.chat.tap(stine, history, "1")
    await bot.idle()
    for text in (result.text, listed, history.text):
        assert "wins" not in text
        assert "🥇" not in text
    assert "No winner" in listed
    assert "John" not in result.text
    assert "excluded" in history.text
    await club.ask(stine, "/include John")
    assert "🥇 \u200eJohn" in (await club.ask(stine, "/history")).text
