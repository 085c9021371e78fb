"""Every screen fits a small phone or a projector, and axe-core finds nothing on it."""

import asyncio
import io

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.browser.page.visitors import SMALL_PHONE, examine


async def test_the_screens_of_a_tournament_with_twelve_cards_teams_and_hints(room):
    host = await room.host()
    code = await host.page.get_by_role("img", name="QR code").screenshot()
    await expect(host.main).to_contain_text(
        zxingcpp.read_barcode(Image.open(io.BytesIO(code))).text.removeprefix("http://")[:-1]
    )
    guest = await room.guest(**SMALL_PHONE)
    persian = await room.guest(**SMALL_PHONE, locale="fa", color_scheme="dark")
    await expect(persian.page.locator("html")).to_have_attribute("dir", "rtl")
    await examine(host, guest, persian)
    await host.press(guest.name)
    await host.see(guest.name)
    await examine(host)
    await host.press("◀ Back")
    await host.choose(Length="rounds=1", Cards="12", Hints="hints", Teams="teams", Games="2")
    await host.press("More")
    await host.see("Settings")
    await examine(host)
    await host.press("◀ Back")
    await host.press("Deal")

    await guest.read(1)
    await expect(guest.cards).to_have_count(12)
    for card in await guest.cards.all():
        await expect(card).to_be_in_viewport(ratio=1)
        assert (await card.bounding_box())["width"] >= 60
    assert await guest.main.evaluate("main => main.scrollHeight <= main.clientHeight")
    await examine(host, guest, persian)
    await host.press("Pause")
    await guest.see("Paused")
    await examine(host, guest)
    await host.press("Resume")
    await guest.take_round(1)

    await expect(host.main).to_contain_text("Game 2 starts by itself")
    await host.press("Pause")
    await examine(host, guest)
    await host.press("Stop the tournament")
    await host.see("Tournament over")
    await examine(host, guest, persian)
    for visitor in (host, guest):
        await visitor.press("Today")
        await expect(visitor.page.locator(".ranking")).to_contain_text(guest.name)
    await examine(host, guest)
    await host.press("Close the room")
    await host.see("Close the room")
    await examine(host)
    await host.press("Close the room")
    await guest.see("Thank you for playing!")
    await examine(host, guest)


async def test_one_visitor_practises_while_another_sprints_and_hands_the_tablet_on(room):
    learner, sprinter = await asyncio.gather(
        room.visit(**SMALL_PHONE), room.guest(reduced_motion="no-preference")
    )
    await asyncio.gather(_practise(learner), _sprint(sprinter))


async def _practise(guest):
    await expect(guest.button("Join")).to_be_visible()
    await examine(guest)
    await guest.press("Join")
    await guest.press("Practice")
    await guest.tap("7 of clubs")
    await expect(guest.main).to_contain_text("is odd, and the goal is lowest even.")
    await examine(guest)
    for step in range(1, 6):
        await expect(guest.main).to_contain_text(f"{step} of 5")
        await guest.take_round()
    await guest.see("That is the whole game.")
    await examine(guest)
    await guest.press("Done")
    await guest.see("You are in.")


async def _sprint(guest):
    await guest.press("Sprint")
    cards = sum([await guest.take_round(number) for number in range(1, 11)])
    figures = await guest.figures()
    assert (figures["Points"], figures["Misses"]) == (str(cards), "0")
    await expect(guest.page.locator(".ranking li")).to_contain_text(figures["Time"])
    await examine(guest)

    await guest.press("Next visitor")
    await guest.see("You are in.")
    await expect(guest.main).not_to_contain_text(guest.name)
    await guest.press("Today")
    await expect(guest.page.locator(".ranking")).to_contain_text(guest.name)


async def test_a_refusal_for_good_says_why(room):
    guest = await room.guest(**SMALL_PHONE)
    for _ in range(4):
        await room.visit(guest.page.url, guest.page.context)
    await expect(guest.page.get_by_role("alert")).to_contain_text("tab")
    await examine(guest)
