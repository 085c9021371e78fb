"""The app in the playground's frame, from the buttons that the real bot sends."""

from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo.launch import playground
from tests.browser.page.visitors import Visitor, examine, framed


async def test_a_link_and_a_button_open_the_app_and_a_room_gets_a_real_address(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        stine = await join(url, "Stine", has_touch=True)
        await stine.say("/newgame app")
        await stine.press("Open the table")
        app = await framed(stine.page)
        await app.see("Card club")
        await stine.page.locator("#theme").click()
        await expect(app.page.locator("html")).to_have_css("color-scheme", "dark")
        await stine.page.get_by_role("button", name="Close the app").click()

        await stine.open("Private")
        await stine.say("/start")
        await stine.press("Play alone")
        await stine.press("📱 Play in the app")
        app = await framed(stine.page)
        await app.press("Sprint")
        taken = await app.take_round(1)
        await expect(app.score).to_have_text(f"Points {taken}")
        await stine.page.get_by_role("button", name="Close the app").click()

        await stine.say("/room")
        shown = stine.page.get_by_role("link", name=f"{url}r/")
        assert await shown.get_attribute("href") == await shown.text_content()
        async with stine.page.context.expect_page() as opened:
            await stine.press("Open the room")
        projector = Visitor(await opened.value)
        await expect(projector.main).to_contain_text("7 days after its last game")
        await expect(projector.main).to_contain_text(f"{url.removeprefix('http://')}r/")
        async with projector.page.expect_download():
            await projector.press("Save the results (CSV)")
        await examine(projector)
