"""Games on the page, also over bad connections."""

import asyncio
import csv
import re

from playwright.async_api import expect

from tests.browser.page.visitors import CARD

COUNT_TONES = """() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
}"""


async def test_the_first_finger_wins_on_a_slow_phone_and_the_game_ends_on_a_podium(room):
    host, near, far = await asyncio.gather(room.host(), room.guest(), room.guest(delay=0.3))
    assert await near.page.evaluate("isSecureContext") is False
    await expect(host.main).to_contain_text(far.name)
    assert room.secret not in host.page.url + await host.page.content()
    await host.choose(Length="rounds=2")
    await host.page.evaluate(COUNT_TONES)
    await host.press("Deal")

    (right, _), _ = await asyncio.gather(far.read(1), near.read(1))
    for card in right:
        await far.tap(card)
        await asyncio.sleep(0.1)
        await near.tap(card)  # later, and yet the first to arrive
    await expect(near.main).to_contain_text(f"Too late: {far.name} was first")
    await expect(host.page.locator(".ranking li").first).to_contain_text(far.name)

    await host.press("Mute")
    tones = await host.page.evaluate("tones")
    assert tones > 0

    _, wrong = await near.read(2)
    await near.tap(wrong[0])
    await expect(near.main).to_contain_text("You are frozen")
    await expect(near.button(wrong[1])).to_be_disabled()
    cards = len(right) + await far.take_round(2)

    winner, loser = await far.figures(), await near.figures()
    assert (winner["Points"], winner["Misses"]) == (str(cards), "0")
    assert re.fullmatch(r"[\d.]+ s", winner["Time"])
    assert loser == {"Points": "0", "Time": "–", "Misses": "1"}
    await expect(far.main).to_contain_text("1st of 2")
    await expect(near.main).to_contain_text("2nd of 2")
    await expect(host.page.locator(".podium li").first).to_contain_text(far.name)
    assert await host.page.evaluate("tones") == tones
    await host.press("Rematch")
    await near.read(1)


async def test_nothing_is_lost_to_a_reload_a_second_tab_a_lost_network_or_a_kill(room):
    host, guest = await asyncio.gather(room.host(), room.guest())
    await host.choose(Length="rounds=3")
    await host.press("Deal")

    # The claims are lost on the way, and the page that made them is gone.
    right, _ = await guest.read(1)
    guest.relay.silence()
    for card in right:
        await guest.tap(card)
        await expect(guest.button(card)).to_have_class(re.compile("touched"))
    await expect(guest.notice).to_have_text("Reconnecting…")
    url = guest.page.url
    await guest.page.goto("about:blank")
    guest.relay.mend()
    await guest.page.goto(url)
    await expect(guest.score).to_have_text(f"Points {len(right)}")

    second = await room.visit(url, guest.page.context)
    await expect(second.main).to_contain_text(guest.name)
    cards = len(right) + await second.take_round(2)
    await expect(guest.score).to_have_text(f"Points {cards}")

    right, _ = await guest.read(3)
    await room.kill()
    await expect(host.notice).to_have_text("Reconnecting…")
    for card in right:
        await guest.tap(card)
    await room.start()
    for tab in (guest, second):
        assert (await tab.figures())["Points"] == str(cards + len(right))
        await expect(tab.notice).to_be_empty()
    await host.page.reload()
    await expect(host.page.locator(".podium")).to_contain_text(guest.name)


async def test_a_crowd_is_played_by_keyboard_with_one_answer_each_and_a_latecomer(room):
    host, typist = await asyncio.gather(room.host(), room.guest())
    keyboard = typist.page.keyboard
    await host.choose(Length="rounds=2", Scoring="crowd")
    await host.press("Deal")

    right, _ = await typist.read(1)
    await expect(typist.page.locator("[aria-live=assertive]")).to_contain_text(right[0])
    late = await room.guest()
    await expect(late.main).to_contain_text("You play from the next round.")
    for _ in range((await _names(typist)).index(right[0]) + 1):
        await keyboard.press("Tab")
    await keyboard.press("Enter")
    await expect(typist.score).not_to_have_text("Points 0")

    right, wrong = await late.read(2)
    await expect(typist.page.locator("button.card:focus")).to_have_count(1)
    await late.tap(wrong[0])
    await expect(late.button(right[0])).to_be_disabled()
    await expect(host.main).to_contain_text("Answered: 1 of 2")
    await keyboard.press(await typist.button(right[0]).locator("..").get_attribute("data-key"))
    assert 100 <= int((await typist.figures())["Points"]) <= 200
    assert (await late.figures())["Misses"] == "1"


async def test_a_name_stays_text_until_the_room_is_closed(room):
    name = "<img src=x>&amp;{n}"
    host, guest, rude = await asyncio.gather(room.host(), room.guest(), room.guest())
    await expect(guest.page.get_by_role("textbox")).to_have_count(0)
    await host.press("More")
    await host.page.get_by_label("Guests may type their own names").click()
    await host.press("◀ Back")
    await guest.page.get_by_label("Your name").fill(name)
    await guest.press("Save")
    await expect(host.button(name)).to_be_visible()

    await host.press("Lock the room")
    await host.press(rude.name)
    await host.page.get_by_label("Name", exact=True).fill("Sunshine")
    await host.press("Save")
    await expect(rude.main).to_contain_text("Sunshine")
    await host.press("Remove from the room")
    await expect(rude.main).to_contain_text("The room is locked.")

    await host.choose(Length="rounds=1")
    await host.press("Deal")
    await guest.take_round(1)
    for visitor in (host, guest):
        await expect(visitor.page.locator(".podium bdi")).to_have_text(name)
        await expect(visitor.page.locator("img[src=x]")).to_have_count(0)

    await host.press("Close the room")
    await host.see("Close the room")
    async with host.page.expect_download() as saved:
        await host.press("Close the room")
    with (await (await saved.value).path()).open(encoding="utf-8-sig") as file:
        assert [row["player"] for row in csv.DictReader(file)] == ["'" + name]
    await guest.see("Thank you for playing!")
    await expect(guest.main).to_contain_text("iGEM 2020 team SDU-Denmark")
    await expect(guest.page.get_by_role("link")).to_have_attribute(
        "href", "https://example.org/fair"
    )
    await expect(host.page.locator("dd")).to_have_text(["1", "1"])
    for visitor in (host, guest):
        await expect(visitor.main).not_to_contain_text(name)


async def _names(visitor):
    names = await visitor.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    assert all(map(CARD.match, names))
    return names
