"""The app in the playground's frame, from the buttons that the real bot sends."""

import asyncio

from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo.launch import playground
from tests.browser.page.visitors import Visitor, examine, framed


async def test_a_group_plays_at_its_table_and_a_room_opens_at_an_address_that_works(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        stine, john = [await join(url, name, has_touch=True) for name in ("Stine", "John")]
        await stine.say("/newgame app rounds=1")
        await john.press("Join")
        for player in (stine, john):
            await player.press("Open the table")
        host, guest = [await framed(player.page) for player in (stine, john)]
        await expect(host.main.get_by_role("list").first).to_contain_text("John")
        await host.press("Deal")
        await guest.take_round(1)
        await asyncio.gather(host.see("Game over"), guest.see("Game over"))
        await guest.press("Back to the chat")
        await expect(john.page.locator("iframe")).to_have_count(0)
        await expect(john.chat).to_contain_text("🥇")

        await john.open("Private")
        await john.say("/room")
        async with john.page.context.expect_page() as opened:
            await john.messages.last.locator(".keyboard .leaves").first.click()
        projector = Visitor(await opened.value)
        await expect(projector.main).to_contain_text("7 days after its last game")
        await expect(projector.main).to_contain_text(f"{url.removeprefix('http://')}r/")
        async with projector.page.expect_download():
            await projector.press("Save the results (CSV)")
        await examine(projector)
