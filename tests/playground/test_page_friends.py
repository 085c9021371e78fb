"""The chat between two players, in Chromium, with a few lines of a bot behind it."""

import asyncio

import pytest
from playwright.async_api import expect
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram import InlineQueryResultArticle, InputTextMessageContent

from tests.playground.player import PHONE


def race(words):
    lobby, join = InputTextMessageContent(f"Lobby {words}"), Key("Join", callback_data="join")
    return InlineQueryResultArticle("race", "Live race", lobby, Keys([[join]]), description=words)


@pytest.fixture(autouse=True)
async def tiny_bot(client):
    async def serve():
        offset = 0
        while True:
            for update in await client.get_updates(offset, timeout=10):
                offset = update.update_id + 1
                if query := update.inline_query:
                    await query.answer([race(query.query)])
                elif summons := update.guest_message:
                    await client.answer_guest_query(summons.guest_query_id, race("as a guest"))
                elif tap := update.callback_query:
                    await tap.answer()
                    await tap.edit_message_text(f"Playing: {tap.from_user.first_name}")

    task = asyncio.create_task(serve())
    yield
    task.cancel()


async def test_a_result_is_posted_and_played_unseen_by_a_third(site, join):
    stine = await join(site.url, "Stine", viewport=PHONE)
    await stine.open("Friend")
    await stine.say("Hello?")
    await expect(stine.toast).to_contain_text("Open a second tab")
    john, bo = await join(site.url, "John"), await join(site.url, "Bo")
    await stine.chat.get_by_role("textbox").fill("@bot easy")
    await stine.press("Live race easy")
    await john.open("Friend")
    await expect(john.messages).to_contain_text("via @early_detection_bot")
    await john.press("Join")
    await expect(stine.messages.locator(".text")).to_have_text("Playing: John")
    await stine.say("@bot")
    await expect(john.messages.last).to_contain_text("Lobby as a guest")
    await stine.chat.get_by_role("textbox").fill("@bot 5 rounds")
    await expect(stine.chat.locator(".commands")).to_contain_text("5 rounds")
    await bo.open("Friend")
    await bo.say("Me too")
    await expect(stine.toast).to_contain_text("Bo wrote to you")
    await expect(bo.messages).to_have_count(1)
    await stine.chat.get_by_label("Chat with").select_option(label="Bo")
    await expect(stine.messages.locator(".text")).to_have_text("Me too")


async def test_forwards_shares_and_switch_buttons_lead_to_a_friend(api, site, client, join):
    stine, john = await join(site.url, "Stine"), await join(site.url, "John")
    link = f"https://t.me/{api.username}?start=duel"
    to_john = stine.page.get_by_role("dialog").get_by_role("button", name="John")
    await client.send_message(site.group.id, "Duel", reply_markup=Keys([[Key("Beat", url=link)]]))
    await stine.press("Forward")
    await to_john.click()
    await john.open("Friend")
    await expect(john.messages).to_contain_text("Forwarded from Early Detection")
    await john.press("Beat")
    await api.until(lambda: api.private(site.group.admins[1]).messages[-1].text == "/start duel")
    share = Key("Share", url=f"https://t.me/share/url?url={link}")
    keys = Keys([[share, Key("Invite", switch_inline_query="quick")]])
    await client.send_message(site.group.id, "Your day", reply_markup=keys)
    for label in ("Share", "Invite"):
        await stine.open("Group")
        await stine.press(label)
        await to_john.click()
    await stine.press("Live race quick")
    await expect(stine.messages.locator(".text")).to_have_text(["Duel", link, "Lobby quick"])
