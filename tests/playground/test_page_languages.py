"""The page in the visitor's language, in Chromium."""

import re

from playwright.async_api import expect
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys

from edbot.language.i18n import translator
from edbot.playground.demo.launch import PAGE
from edbot.playground.demo.views import WORDS, words_view
from tests.playground.player import PHONE, Player


def test_each_listed_text_is_on_the_page_and_each_that_it_asks_for_is_listed():
    files = [*PAGE.rglob("*.js"), PAGE / "index.html", PAGE.parent / "views.py"]
    source = "".join(path.read_text("utf-8") for path in files)
    assert [text for text in WORDS if f'"{text}"' not in source and f">{text}<" not in source] == []
    assert set(re.findall(r'\bt\("([^"]+)"', source)) <= set(WORDS)


def test_a_browsers_tag_finds_the_nearest_language():
    assert [words_view(tag)["language"] for tag in ("de-AT", "xx")] == ["de", "en"]
    assert words_view("de")["words"]["Continue as {name}"].count("{name}") == 1


async def test_the_browsers_language_comes_first_and_a_tab_may_choose_another(site, browser):
    window = await browser.new_context(viewport=PHONE, locale="de-AT")
    page = Player(await window.new_page()).page
    await page.goto(site.url)
    await page.get_by_label(translator("de")("Your name")).fill("Stine")
    await page.locator("#door select").select_option("ar")
    await expect(page.locator("html[lang=ar][dir=rtl]")).to_be_attached()
    await page.get_by_role("button", name=translator("ar")("Start playing")).click()
    await expect(page.locator("#door")).to_be_hidden()
    (stine,) = site.room.people.values()
    assert (stine.name, stine.language) == ("Stine", "ar")

    await page.locator("#side select").select_option("ru")
    added = translator("ru")("{name} added the bot", name="Stine")
    await expect(page.locator(".service")).to_have_text(added)
    await expect(page.locator("html[lang=ru][dir=ltr]")).to_be_attached()
    assert stine.language == "ru"


async def test_a_text_runs_as_its_first_letter_does_and_buttons_keep_their_places(
    site, client, join
):
    tab = await join(site.url, "Stine")
    await tab.page.locator("#side select").select_option("ar")
    await expect(tab.page.locator("html[dir=rtl]")).to_be_attached()
    keys = Keys([[Key(label, callback_data="a") for label in ("نعم", "No")]])
    for text in ("✅ <b>نعم</b> <i>No</i>", "✅ <b>No</b> <i>نعم</i>"):
        await client.send_message(site.group.id, text, "HTML", reply_markup=keys)
    await expect(tab.messages).to_have_count(2)

    async def first_is_left(message, selector):
        boxes = [await node.bounding_box() for node in await message.locator(selector).all()]
        return boxes[0]["x"] < boxes[1]["x"]

    arabic, english = await tab.messages.all()
    assert not await first_is_left(arabic, ".text > *")
    assert await first_is_left(english, ".text > *")
    assert await first_is_left(arabic, ".keyboard button")
