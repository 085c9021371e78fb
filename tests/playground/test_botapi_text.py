"""What Telegram makes of a text by itself, and the prompts and menus that go with one."""

import pytest
from telegram import (
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChatMember,
    ForceReply,
)
from telegram.error import BadRequest

from edbot.playground.botapi.world import description_for, menu_for


@pytest.mark.parametrize(
    ("html", "kind", "linked"),
    [
        ("🃏 <b>/stop</b> wins", "bot_command", "/stop"),
        ("(/stop@some_bot)", "bot_command", "/stop@some_bot"),
        ("Hi, @someone!", "mention", "@someone"),
        ("#søndag2", "hashtag", "#søndag2"),
        ("$USD", "cashtag", "$USD"),
        ("See example.com.", "url", "example.com"),
        ("EXAMPLE.COM…", "url", "EXAMPLE.COM"),
        ("пример.рф", "url", "пример.рф"),
        ("1.1.1.1 wins", "url", "1.1.1.1"),
        ("(t.me/a_bot?start=x)", "url", "t.me/a_bot?start=x"),
        ("https://x.test/#tag/stop!", "url", "https://x.test/#tag/stop"),
        ("tg://settings", "url", "tg://settings"),
        ("bo@example.com", "email", "bo@example.com"),
    ],
)
async def test_telegram_links_these_by_itself(client, group, html, kind, linked):
    await client.send_message(group.id, html, parse_mode="HTML")
    [message] = group.messages
    assert message.marked(kind) == message.links == [linked]


@pytest.mark.parametrize(
    "html",
    [
        "AC/DC Ke$ha C# #1 @bo $usd 3/4",
        "J.R.R. john.doe Go.Now 1.25 1.1.1 1.1.1.256 e.g. ...com",
        '<code>/stop</code> <pre>example.com</pre> <a href="https://x.test">@someone</a>',
        "example<code>.com</code>",
        "/\u2060stop @\u2060someone #\u2060tag $\u2060USD example.\u2060com",
    ],
)
async def test_these_stay_text(client, group, html):
    await client.send_message(group.id, html, parse_mode="HTML")
    assert group.messages[0].links == []


async def test_a_time_is_an_entity_with_a_known_format(client, group):
    html = '<tg-time unix="1800000000" format="{}">soon</tg-time>'
    sent = await client.send_message(group.id, html.format("wDt"), parse_mode="HTML")
    [time] = sent.entities
    assert (time.type, time.date_time_format) == ("date_time", "wDt")
    assert time.unix_time.timestamp() == 1_800_000_000
    for style in ("rt", "dD", "x"):
        with pytest.raises(BadRequest, match="date format"):
            await client.send_message(group.id, html.format(style), parse_mode="HTML")


async def test_a_selective_prompt_asks_only_those_answered_or_mentioned(api, client, group, stine):
    people = [stine, api.user("John", username="John_B"), api.user("Ann"), api.user("Bo")]
    asked = group.say(stine, "/claim")
    text = f'Which card, @john_b and <a href="tg://user?id={people[2].id}">Ann</a>?'
    for selective in (True, False):
        prompt = ForceReply(selective, "7 of hearts")
        await client.send_message(
            group.id, text, "HTML", reply_markup=prompt, reply_to_message_id=asked.id
        )
    some, everyone = group.bot_messages
    assert [some.prompts(each) for each in people] == [True, True, True, False]
    assert all(map(everyone.prompts, people))
    assert some.force_reply.placeholder == "7 of hearts"


async def test_a_prompt_is_never_edited_and_its_placeholder_is_short(client, group):
    prompt = await client.send_message(group.id, "?", reply_markup=ForceReply(False, "a" * 64))
    with pytest.raises(BadRequest, match="can't be edited"):
        await prompt.edit_text("Thanks")
    with pytest.raises(BadRequest, match="markup_invalid"):
        await client.send_message(group.id, "?", reply_markup=ForceReply(False, "a" * 65))
    plain = await client.send_message(group.id, "Board")
    with pytest.raises(BadRequest, match="Inline keyboard expected"):
        await plain.edit_text("?", reply_markup=ForceReply())


async def test_the_narrowest_scope_wins_and_only_then_the_language(api, client, group, stine):
    john, mads, bo = api.user("John"), api.user("Mads", "da-DK"), api.user("Bo")
    ida = api.user("Ida", "da")
    group.admins.append(ida)
    for name, scope, language in [
        ("anywhere", None, None),
        ("member", BotCommandScopeAllGroupChats(), None),
        ("medlem", BotCommandScopeAllGroupChats(), "da"),
        ("admin", BotCommandScopeAllChatAdministrators(), None),
        ("own", BotCommandScopeChatMember(group.id, bo.id), None),
    ]:
        await client.set_my_commands([(name, name)], scope, language)
    shown = [menu_for(group, user)[0]["command"] for user in (stine, ida, john, mads, bo)]
    assert shown == ["admin", "admin", "member", "medlem", "own"]
    assert menu_for(api.private(stine), stine)[0]["command"] == "anywhere"


async def test_descriptions_are_bounded_and_fall_back_to_any_language(api, client, stine):
    await client.set_my_description("a" * 512)
    await client.set_my_description("Et kortspil", "da")
    with pytest.raises(BadRequest, match="too long"):
        await client.set_my_description("a" * 513)
    assert description_for(api.descriptions, stine) == "a" * 512
    assert description_for(api.descriptions, api.user("Mads", "da")) == "Et kortspil"
