"""The page in Chromium, with the test playing the bot's part."""

from io import BytesIO

import pytest
from aiohttp import web
from PIL import Image
from playwright.async_api import expect
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys

from edbot.playground import loopback
from tests.playground.player import DESKTOP, PHONE

TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}


def grid(*rows):
    return Keys([[Key(label, callback_data=label) for label in row.split()] for row in rows])


@pytest.fixture
async def tab(site, join):
    tab = await join(site.url, "Stine")
    await tab.page.clock.set_fixed_time(0)  # focus follows a reposted board only for a while
    return tab


async def test_entities_become_elements_and_markup_stays_text(site, client, tab):
    html = '🃏♠️ <b>a<i>b</i></b> &lt;img src=x&gt; <a href="javascript:alert(1)">c</a> /help'
    await client.send_message(site.group.id, html, parse_mode="HTML")
    text = tab.messages.locator(".text")
    await expect(text).to_have_text("🃏♠️ ab <img src=x> c /help")
    await expect(text.locator("b > i")).to_have_text("b")
    await expect(text.locator("img, a")).to_have_count(0)
    await tab.press("/help")
    await expect(tab.chat.locator(".own .text")).to_have_text("/help")


async def test_focus_keeps_its_slot_through_an_edit_and_a_repost(api, site, client, tab):
    board = await client.send_message(site.group.id, "Round 1", reply_markup=grid("a b", "c d"))
    await tab.chat.get_by_role("button", name="a", exact=True).press("ArrowRight")
    await tab.page.keyboard.press("ArrowDown")
    await board.edit_text("Round 2", reply_markup=grid("a b", "c e"))
    await expect(tab.page.locator(":focus")).to_have_text("e")
    await expect(tab.page.locator("#announcer")).to_contain_text("Round 2. a, b, c, e")
    await board.delete()
    await client.send_message(site.group.id, "Round 3", reply_markup=grid("a b", "c f"))
    await expect(tab.page.locator(":focus")).to_have_text("f")
    await tab.page.keyboard.press("Enter")
    assert [tap.data for tap in await api.until(api.taps.values)] == ["f"]


async def test_a_card_that_changes_under_the_finger_is_not_the_one_tapped(api, site, client, tab):
    board = await client.send_message(site.group.id, "Round 1", reply_markup=grid("old"))
    await tab.chat.get_by_role("button", name="old").hover()
    await tab.page.mouse.down()
    await board.edit_text("Round 2", reply_markup=grid("new"))
    await expect(tab.chat.locator(".keyboard")).to_have_text("new")
    await tab.page.mouse.up()
    assert [tap.data for tap in await api.until(api.taps.values)] == ["old"]


async def test_links_to_the_bot_open_its_chats_for_that_player_alone(api, site, client, tab, join):
    john = await join(site.url, "John")
    await client.send_message(site.group.id, "Challenge", reply_markup=grid("Play"))
    await expect(tab.messages.last).to_contain_text("Challenge")  # a suggestion says Play too
    await tab.press("Play")
    [tap] = await api.until(api.taps.values)
    await client.answer_callback_query(tap.id, "Go", url=f"t.me/{api.username}?start=abc")
    await expect(tab.toast).to_have_text("Go")
    await expect(tab.page.locator("#private .text")).to_have_text("/start")
    assert api.private(tap.user).messages[-1].text == "/start abc"
    add = Keys([[Key("Add", url=f"https://t.me/{api.username}?startgroup=x")]])
    await client.send_message(tap.user.id, "Hello", reply_markup=add)
    await tab.press("Add")
    await expect(john.messages.last).to_contain_text(f"/start@{api.username} x")
    await expect(john.page.locator("#private .message, #toast p")).to_have_count(0)


async def test_a_share_link_posts_in_the_group(site, client, tab):
    share = Keys([[Key("Share", url="https://t.me/share/url?url=link&text=9%20of%2010")]])
    await client.send_message(site.group.id, "Your day", reply_markup=share)
    await tab.press("Share")
    await expect(tab.chat.locator(".own .text")).to_have_text("link 9 of 10")


async def test_the_menu_replies_and_reactions_work(api, site, client, tab):
    await client.set_my_commands([("board", "Bring it back"), ("score", "The scores")])
    await client.send_message(site.group.id, "News comes in order, so the menu has arrived")
    await expect(tab.messages).to_have_count(1)
    await tab.press("Command menu")
    await tab.page.keyboard.press("ArrowDown")
    await tab.page.keyboard.press("Enter")
    await api.until(lambda: site.group.messages[-1].text == "/score")
    board = await client.send_message(site.group.id, "Round 1")
    await tab.messages.filter(has_text="Round 1").get_by_role("button", name="Reply").click()
    await tab.say("2h")
    await api.until(lambda: site.group.messages[-1].reply_to)
    claim = site.group.messages[-1]
    assert (claim.text, claim.reply_to.id) == ("2h", board.id)
    await client.set_message_reaction(site.group.id, claim.id, "👍")
    await expect(tab.messages.last.locator(".reaction")).to_have_text("👍")


async def test_pictures_show_and_files_download_within_a_phones_width(site, client, tab):
    await tab.page.set_viewport_size(PHONE)
    png = BytesIO()
    Image.new("RGB", (1200, 800)).save(png, "PNG")
    await client.send_photo(site.group.id, png.getvalue(), "Aces " + "w" * 200)
    await client.send_document(site.group.id, b"<script>", filename="games.html")
    picture = tab.chat.get_by_alt_text("Picture: Aces")
    await expect(picture).to_have_js_property("naturalWidth", 1200)
    box = await picture.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]
    async with tab.page.expect_download() as download:
        await tab.chat.get_by_role("link", name="games.html").click()
    assert (await (await download.value).path()).read_bytes() == b"<script>"


async def test_the_phone_texts_the_webhook_and_offers_a_challenges_code(site, client, tab):
    async def echo(request):
        twiml = f"<Response><Message>Got {(await request.post())['Body']}</Message></Response>"
        return web.Response(text=twiml, content_type="text/xml")

    runner, _ = await loopback.serve(echo)
    site.room.twilio.connect(runner.addresses[0][1])
    await client.send_message(site.group.id, "Text JOIN K7MQ2X to play")
    await tab.phone.get_by_role("button", name="JOIN K7MQ2X").click()
    await expect(tab.phone.locator(".message").last).to_contain_text("Got JOIN K7MQ2X Stine")
    await runner.cleanup()
    await tab.say("DEAL", tab.phone)
    await expect(tab.toast).to_contain_text("that text was lost")


async def test_a_reload_keeps_the_player_and_a_new_tab_can_carry_on_as_them(site, tab):
    await tab.say("Hello")
    await expect(tab.messages).to_have_count(1)
    await tab.page.reload()
    await expect(tab.chat.locator(".own .text")).to_have_text("Hello")
    page = await tab.page.context.new_page()
    await page.goto(site.url)
    await page.get_by_role("button", name="Continue as Stine").click()
    await expect(page.locator(".own .text")).to_have_text("Hello")
    assert len(site.room.people) == 1


async def test_a_long_chat_keeps_its_newest_message_in_view(site, client, tab):
    await client.send_message(site.group.id, "line\n" * 80)
    await expect(tab.messages).to_have_count(1)
    await tab.chat.locator(".scroller").evaluate("scroller => scroller.scrollTop = -20")
    await client.send_message(site.group.id, "line\n" * 10, reply_markup=grid("newest"))
    await expect(tab.chat.get_by_role("button", name="newest")).to_be_in_viewport(ratio=1)


async def test_a_toast_covers_no_message_on_a_phone(api, site, client, join):
    phone = await join(site.url, "Stine", **TOUCH)
    await client.send_message(site.group.id, "Round 1", reply_markup=grid("2♥️"))
    await phone.press("2♥️")
    [tap] = await api.until(api.taps.values)
    await client.answer_callback_query(tap.id, "Too late:\nJohn was first.")
    await expect(phone.toast).to_contain_text("Too late")
    toast, chat = await phone.toast.bounding_box(), await phone.chat.bounding_box()
    assert toast["y"] + toast["height"] <= chat["y"]


@pytest.mark.parametrize("window", [PHONE, DESKTOP | {"width": 1180}])
async def test_a_mouse_can_reach_every_suggestion(tab, window):
    await tab.page.set_viewport_size(window)
    await expect(tab.chat.locator(".chips button").last).to_be_in_viewport(ratio=1)


async def test_suggestions_give_way_to_the_board_on_a_low_screen(tab):
    await tab.page.set_viewport_size({"width": 720, "height": 340})
    await expect(tab.chat.locator(".chips")).to_be_hidden()


async def test_a_few_keys_lead_between_the_text_box_the_buttons_and_the_chats(site, client, tab):
    await expect(tab.chat.get_by_role("textbox")).to_be_focused()
    for labels in ("old", "a b"):
        await client.send_message(site.group.id, "Round", reply_markup=grid(labels))
    await client.send_message(site.group.id, "Chatter")
    await expect(tab.messages).to_have_count(3)
    for key, target in [
        ("ArrowUp", tab.chat.get_by_role("button", name="a", exact=True)),
        ("Escape", tab.chat.get_by_role("textbox")),
        ("Escape", tab.page.locator("[data-chat=group]")),
        ("Tab", tab.page.locator("[data-chat=private]")),
        ("Enter", tab.page.locator("#private input")),
    ]:
        await tab.page.keyboard.press(key)
        await expect(target).to_be_focused()


async def test_arriving_by_touch_raises_no_keyboard(site, join):
    phone = await join(site.url, "Stine", **TOUCH)
    conversation = phone.chat.get_by_role("group", name="Conversation")
    await expect(conversation).to_be_focused()
    await expect(conversation).to_have_css("outline-style", "none")


async def test_the_phones_texts_can_be_scrolled_by_keyboard(tab):
    await tab.phone.get_by_role("button", name="DAILY").press("Shift+Tab")
    await expect(tab.phone.get_by_role("group", name="Conversation")).to_be_focused()


async def test_a_card_with_a_hint_is_as_large_as_a_plain_one(site, client, tab):
    await tab.page.set_viewport_size(PHONE)
    rows = [[Key(label, callback_data="a")] * 4 for label in ("2♠️", "10♥️ even")]
    await client.send_message(site.group.id, "Round 1", reply_markup=Keys(rows))
    plain, hinted = (
        tab.chat.get_by_role("button", name=label, exact=True).first for label in ("2♠️", "10♥️ even")
    )
    size = await plain.evaluate("key => getComputedStyle(key).fontSize")
    await expect(hinted).to_have_css("font-size", size)
    await expect(hinted.locator("small")).to_have_text("even")


async def test_four_words_abreast_share_the_row_by_their_length(site, client, tab):
    await client.send_message(site.group.id, "Table", reply_markup=grid("Up Longest Bb Cc"))
    short, long = [
        await tab.chat.get_by_role("button", name=name, exact=True).bounding_box()
        for name in ("Up", "Longest")
    ]
    assert long["width"] > short["width"] + 10


async def test_red_suits_are_lightened_in_the_dark(site, client, tab):
    await tab.page.emulate_media(color_scheme="dark")
    await client.send_message(site.group.id, "A♦️")
    await expect(tab.messages.locator(".suit")).to_have_css("color", "rgb(255, 123, 133)")


async def test_a_touched_slot_keeps_no_mark(site, client, join):
    phone = await join(site.url, "Stine", **TOUCH)
    await client.send_message(site.group.id, "Round 1", reply_markup=grid("2♥️"))
    card = phone.chat.get_by_role("button", name="2♥️")
    await card.hover()
    await card.evaluate("card => card.getAnimations().forEach(fade => fade.finish())")
    await expect(card).to_have_css("filter", "none")


async def test_a_reader_of_old_messages_is_offered_the_way_back(site, client, tab):
    await client.send_message(site.group.id, "line\n" * 80, reply_markup=grid("board"))
    await expect(tab.messages).to_have_count(1)
    await tab.chat.locator(".intro").scroll_into_view_if_needed()
    await tab.press("Go to the newest message")
    await expect(tab.chat.get_by_role("button", name="board")).to_be_in_viewport()
    await expect(tab.chat.locator(".newest")).to_be_hidden()


async def test_old_messages_do_not_fade_in_again_when_their_chat_opens(site, client, tab):
    site.room.api.private(site.group.admins[0]).say(site.group.admins[0], "Unseen")
    await client.send_message(site.group.id, "Seen")
    await expect(tab.page.locator(".message")).to_have_count(2)
    await expect(tab.page.locator(".fresh")).to_have_count(0)


async def test_enter_completes_a_command_only_if_no_other_fits(site, client, tab):
    await client.set_my_commands([("leave", "Leave"), ("leaderboard", "The tables")])
    await client.send_message(site.group.id, "News comes in order, so the menu has arrived")
    await expect(tab.messages).to_have_count(1)
    for text in ("/lea", "/lead", "/leave now"):
        await tab.say(text)
    await expect(tab.chat.locator(".own .text")).to_have_text(
        ["/lea", "/leaderboard", "/leave now"]
    )


async def test_a_card_typed_past_the_bot_gets_a_hint(tab):
    await tab.say("2 hours later")
    await expect(tab.messages).to_have_count(1)
    await expect(tab.toast).to_be_empty()
    await tab.say("10h")
    await expect(tab.toast).to_contain_text("/claim 10h")


async def test_a_narrow_window_says_whose_it_is(tab):
    await tab.page.set_viewport_size(PHONE)
    await expect(tab.chat.get_by_placeholder("Message as Stine")).to_be_visible()


async def test_the_phone_stops_offering_the_code_of_a_closed_challenge(site, client, tab):
    offer = tab.phone.get_by_role("button", name="JOIN")
    older = await client.send_message(site.group.id, "Text JOIN AAAA22 to play")
    newer = await client.send_message(site.group.id, "Text JOIN BBBB33 to play")
    await expect(offer).to_have_text("JOIN BBBB33")
    await newer.delete()
    await expect(offer).to_have_text("JOIN AAAA22")
    await older.edit_text("Closed")
    await expect(offer).to_have_count(0)


async def test_a_screen_reader_meets_no_nameless_icon_and_no_empty_keyboard(tab):
    await tab.say("Hello")
    await expect(tab.messages).to_have_count(1)
    tree = await tab.page.locator("body").aria_snapshot()
    assert "- img" not in tree
    assert "Buttons" not in tree


async def test_a_tap_on_a_toast_dismisses_it_and_goes_no_further(tab):
    await tab.page.set_viewport_size(PHONE)
    stay = "#toast p { animation: none !important }"
    await tab.page.evaluate("rule => document.styleSheets[0].insertRule(rule)", stay)
    await tab.say("2h")
    await tab.toast.get_by_role("paragraph").click()
    await expect(tab.toast).to_be_empty()
