"""What Telegram's apps add around a bot's messages, on the page in Chromium."""

import pytest
from playwright.async_api import expect
from telegram import BotCommandScopeAllChatAdministrators, ForceReply
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys

from tests.playground.player import PHONE


async def test_times_are_the_readers_own_and_links_look_like_links(site, client, join):
    tab = await join(site.url, "Stine", timezone_id="Asia/Tokyo")
    html = '<tg-time unix="1800000000" format="wt">08:00 UTC</tg-time> x.com @someone #tag $USD'
    await client.send_message(site.group.id, html, parse_mode="HTML")
    await expect(tab.messages.locator("time")).to_have_text("Friday 17:00")
    links = tab.messages.locator(".text :is(a, .link)")
    await expect(links).to_have_text(["x.com", "@someone", "#tag", "$USD"])


async def test_the_description_comes_before_start_and_an_alert_waits(api, site, client, join):
    tab = await join(site.url, "Stine")
    await client.set_my_description("Spot the card first.")
    await tab.open("Private")
    await expect(tab.chat.locator(".intro")).to_contain_text("Spot the card first.")
    start = tab.chat.get_by_role("button", name="Start", exact=True)
    await start.click()
    await expect(tab.chat.locator(".own .text")).to_have_text("/start")
    await expect(start).to_be_hidden()
    why = Keys([[Key("Why", callback_data="why")]])
    await client.send_message(site.group.admins[0].id, "Hello", reply_markup=why)
    await tab.press("Why")
    [tap] = await api.until(api.taps.values)
    await client.answer_callback_query(tap.id, "Because.", show_alert=True)
    await expect(tab.page.get_by_role("alertdialog")).to_contain_text("Because.")


async def test_a_prompt_begins_a_reply_for_the_one_asked(api, site, client, join):
    stine, john = await join(site.url, "Stine"), await join(site.url, "John")
    asked = site.group.say(site.group.admins[0], "/claim")
    prompt = await client.send_message(
        site.group.id, "Which?", reply_markup=ForceReply(True, "7H"), reply_to_message_id=asked.id
    )
    await expect(stine.chat.get_by_placeholder("7H")).to_be_focused()
    await expect(john.messages.last).to_contain_text("Which?")
    await expect(john.chat.locator(".replying")).to_be_hidden()
    await stine.say("2h")
    await expect(stine.chat.get_by_placeholder("Message as Stine")).to_be_visible()
    await api.until(lambda: site.group.messages[-1].reply_to.id == prompt.id)


async def test_an_ordinary_member_is_not_offered_the_admins_commands(site, client, join):
    await client.set_my_commands([("newgame", "Play")])
    await client.set_my_commands([("void", "Strike")], BotCommandScopeAllChatAdministrators())
    tab = await join(site.url, "Stine")
    await tab.page.evaluate("sessionStorage.clear()")
    await tab.page.reload()
    await tab.page.get_by_label("Make me an admin").uncheck()
    await tab.page.get_by_label("Your name").fill("John")
    await tab.page.keyboard.press("Enter")
    await expect(tab.chat.get_by_label("I am an admin")).not_to_be_checked()
    await tab.press("Command menu")
    await expect(tab.chat.locator(".commands b")).to_have_text("/newgame")
    assert [admin.name for admin in site.group.admins] == ["Stine"]
    await tab.chat.get_by_label("I am an admin").check()
    await client.send_message(site.group.id, "News comes in order, so the menu has arrived")
    await expect(tab.messages).to_have_count(1)
    await tab.press("Command menu")
    await expect(tab.chat.locator(".commands b")).to_have_text("/void")


async def test_a_spelled_out_card_gets_a_hint_in_any_language(site, client, join):
    tab = await join(site.url, "Stine")
    await tab.say("Two of  hearts!")
    await expect(tab.toast).to_contain_text("/claim Two of hearts!")
    await client.send_message(site.group.id, "Runde 2 · A♥️ laveste lige")
    await expect(tab.messages).to_have_count(2)
    await tab.say("hjerter to")
    await expect(tab.toast).to_contain_text("If it is a card, reply to the board")


@pytest.mark.parametrize(("width", "font"), [(360, 32), (200, 16)], ids=["large text", "zoomed"])
async def test_large_text_fits_a_phone(site, client, join, width, font):
    tab = await join(site.url, "Stine", viewport=PHONE | {"width": width})
    rule = f"html {{ font-size: {font}px }}"
    await tab.page.evaluate("rule => document.styleSheets[0].insertRule(rule)", rule)
    rows = [["10♥️ even"] * 4, ["Leaderboard", "Champions", "History"]]
    keys = Keys([[Key(label, callback_data="a") for label in row] for row in rows])
    await client.send_message(site.group.id, "Round 1 · A♥️ lowest even", reply_markup=keys)
    await expect(tab.messages).to_have_count(1)
    spilling = await tab.page.locator(
        "#side button, .keyboard button, .entry, .bubble"
    ).evaluate_all(
        """nodes => nodes.filter(node => node.getBoundingClientRect().right > innerWidth
            || node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1
        ).map(node => node.outerHTML)"""
    )
    assert spilling == []
