from io import BytesIO

import aiohttp
import pytest
from PIL import Image
from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, ReplyParameters, WebAppInfo
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import BadRequest, InvalidToken

DEAL = Keys([[Key("Deal", callback_data="deal", style="success")]])


async def test_a_wrong_token_is_refused(api):
    with pytest.raises(InvalidToken):
        async with Bot("1:wrong", base_url=f"{api.url}/bot"):
            pass


async def test_html_becomes_text_and_entities_counted_in_utf16(client, group):
    html = ' 🃏 <b>a &lt;<i>b</i></b> &nbsp; <a href="https://x.test/?a&amp;b">c</a> /help\n'
    sent = await client.send_message(group.id, html, parse_mode="HTML")
    assert sent.text == "🃏 a <b &nbsp; c /help"
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "a <b"), ("italic", "b"), ("text_link", "c"), ("bot_command", "/help"),
    ]  # fmt: skip
    assert sent.entities[2].url == "https://x.test/?a&b"
    assert group.bot_messages[0].html == html


@pytest.mark.parametrize(
    ("html", "refusal"),
    [
        ("a<br>b", "parse entities"),
        ("<b><i>a</b></i>", "parse entities"),
        ("<b>a", "parse entities"),
        ("a</b>", "parse entities"),
        ("1 < 2", "parse entities"),
        ("<span>a</span>", "parse entities"),
        ("<b> </b>", "text is empty"),
        ("🃏" * 2049, "too long"),
        ("<b>a</b> " * 101, "too_long"),
    ],
    ids=lambda value: value[:20],
)
async def test_bad_text_is_refused(client, group, html, refusal):
    with pytest.raises(BadRequest, match=refusal):
        await client.send_message(group.id, html, parse_mode="HTML")
    assert not group.messages


async def test_size_is_counted_after_parsing(client, group):
    sent = await client.send_message(group.id, f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")
    assert len(sent.text) == 4096


@pytest.mark.parametrize(
    ("rows", "refusal"),
    [
        ([[Key("a", callback_data="æ" * 33)]], "data_invalid"),
        ([[Key("a")]], "inline keyboard button"),
        ([[Key("", callback_data="a")]], "inline keyboard button"),
        ([[Key("a", callback_data="a", style="pink")]], "style"),
        ([[Key("a", url="javascript:1")]], "url_invalid"),
        ([[Key("a", callback_data="a")] * 9], "too long"),
        ([[Key("a", callback_data="a")]] * 101, "too long"),
    ],
)
async def test_bad_keyboards_are_refused(client, group, rows, refusal):
    with pytest.raises(BadRequest, match=refusal):
        await client.send_message(group.id, "Lobby", reply_markup=Keys(rows))


async def test_an_edit_must_change_something_and_drops_an_omitted_keyboard(client, group):
    sent = await client.send_message(group.id, "Lobby", reply_markup=DEAL)
    [lobby] = group.messages
    assert lobby.buttons[0][0].style == "success"
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("Lobby", reply_markup=DEAL)
    await sent.edit_text("Lobby")
    assert (lobby.buttons, lobby.edits) == ([], 1)


async def test_a_deleted_message_is_not_found(client, group):
    sent = await client.send_message(group.id, "Board")
    await sent.delete()
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("New")
    with pytest.raises(BadRequest, match="to delete not found"):
        await sent.delete()
    with pytest.raises(BadRequest, match="to be replied not found"):
        await sent.reply_text("Hi")
    lenient = ReplyParameters(sent.id, allow_sending_without_reply=True)
    await client.send_message(group.id, "Hi", reply_parameters=lenient)
    assert [message.text for message in group.messages] == ["Hi"]


async def test_other_peoples_messages_and_old_ones_are_out_of_reach(api, client, group, stine):
    hers = group.say(stine, "Hello")
    with pytest.raises(BadRequest, match="can't be edited"):
        await client.edit_message_text("Bye", group.id, hers.id)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await client.delete_message(group.id, hers.id)
    own = await client.send_message(group.id, "Board")
    api.skip(49 * 3600)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await own.delete()


async def test_files_are_uploaded_and_a_photo_is_resent_by_id(client, group):
    png = BytesIO()
    Image.new("RGB", (30, 20)).save(png, "PNG")
    sent = await client.send_photo(group.id, png.getvalue(), "<b>Aces</b>", parse_mode="HTML")
    await client.send_photo(group.id, sent.photo[-1].file_id)
    await client.send_document(group.id, b"a,b", filename="games.csv")
    first, second, table = group.messages
    assert (sent.caption, sent.photo[-1].width) == ("Aces", 30)
    assert first.photo.data == second.photo.data == png.getvalue()
    assert table.document == (b"a,b", "games.csv")
    with pytest.raises(BadRequest, match="no text"):
        await sent.edit_text("Aces")
    with pytest.raises(BadRequest, match="process_failed"):
        await client.send_photo(group.id, b"not a picture")
    with pytest.raises(BadRequest, match="caption is too long"):
        await client.send_photo(group.id, png.getvalue(), "a" * 1025)


async def test_json_parameters_work_like_forms(api, group):
    call = {"chat_id": group.id, "text": "Hi", "disable_notification": True}
    async with aiohttp.ClientSession() as session:
        for encoding in ("json", "data"):
            await session.post(f"{api.url}/bot{api.token}/sendMessage", **{encoding: call})
    assert [each.params for each in api.calls] == [call, call]
    assert [message.silent for message in group.messages] == [True, True]


async def test_a_tap_takes_one_timely_short_answer(api, client, group, stine):
    await client.send_message(group.id, "Lobby", reply_markup=DEAL)
    tap, late = (group.tap(stine, group.messages[0], "Deal") for _ in range(2))
    with pytest.raises(BadRequest, match="too_long"):
        await client.answer_callback_query(tap.id, "a" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await client.answer_callback_query(tap.id, url="https://x.test")
    await client.answer_callback_query(tap.id, "Dealt", show_alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await client.answer_callback_query(tap.id, "Again")
    toast = await tap
    assert (toast.text, toast.alert) == ("Dealt", True)
    assert [answer.accepted for answer in tap.answers] == [False, False, True, False]
    api.skip(api.answer_deadline + 1)
    with pytest.raises(BadRequest, match="too old"):
        await client.answer_callback_query(late.id, "Late")
    assert (late.toast, late.answers[0].text) == (None, "Late")


async def test_reactions_are_telegrams_own_and_can_be_off(client, group, stine):
    said = group.say(stine, "2h")
    await client.set_message_reaction(group.id, said.id, "👍")
    with pytest.raises(BadRequest, match="Reaction_invalid"):
        await client.set_message_reaction(group.id, said.id, "✅")
    group.reactions = False
    with pytest.raises(BadRequest, match="Reaction_invalid"):
        await client.set_message_reaction(group.id, said.id, "👎")
    assert said.reaction == "👍"


async def test_menus_are_kept_by_scope_and_language(client):
    menu, groups = (BotCommand("newgame", "Nyt spil"),), BotCommandScopeAllGroupChats()
    await client.set_my_commands(menu, groups, "da")
    assert await client.get_my_commands(groups, "da") == menu
    assert await client.get_my_commands(groups) == await client.get_my_commands() == ()
    with pytest.raises(BadRequest, match="command_invalid"):
        await client.set_my_commands([("New", "Game")])
    with pytest.raises(BadRequest, match="too long"):
        await client.set_my_short_description("a" * 121)


async def test_a_mini_apps_button_needs_https_and_the_private_chat(api, client, group):
    def keys(url):
        return Keys([[Key("Open", web_app=WebAppInfo(url))]])

    private = api.private(stine := api.user("Stine"))
    private.say(stine, "/start")
    sent = await client.send_message(stine.id, "a", reply_markup=keys("https://x.test/app"))
    assert sent.reply_markup == keys("https://x.test/app")
    with pytest.raises(BadRequest, match=r"(?i)only https"):
        await client.send_message(stine.id, "a", reply_markup=keys("http://x.test/app"))
    with pytest.raises(BadRequest, match=r"(?i)button_type_invalid"):
        await client.send_message(group.id, "a", reply_markup=keys("https://x.test/app"))
