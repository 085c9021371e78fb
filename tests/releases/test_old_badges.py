async def test_games_from_before_there_were_badges_count(bot, chats, stine):
    chats["Stine"].say(stine, "/badges")
    assert "✅ Good company" in (await chats["Stine"].sees("Badges:")).text
