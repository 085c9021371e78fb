"""Play real games and photograph them for the README: `python -m scripts.screenshot [FOLDER]`."""

import asyncio
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import expect

from edbot.playground.demo.launch import playground
from tests.browser.page.visitors import opened
from tests.playground.player import DESKTOP, Player, chromium

ROUNDS = 7
GUESTS = 7
TALL_PHONE = {"width": 390, "height": 720}
GAP = 24
HOLD_STILL = "* { animation: none !important; transition: none !important; }"


async def photograph_chat(target: Path) -> None:
    with TemporaryDirectory() as folder:
        async with playground("127.0.0.1", 0, Path(folder)) as url, chromium() as browser:
            window = await browser.new_context(
                viewport=DESKTOP | {"height": 820},
                device_scale_factor=1.5,
                locale="en-GB",
                bypass_csp=True,
            )
            stine = await Player(await window.new_page()).join(url, "Stine")
            john = await Player(await window.new_page()).join(url, "John")
            await stine.say("DAILY", stine.phone)
            await expect(stine.phone).to_contain_text("R1/10")
            await stine.say("/newgame")
            await john.press("Join")
            await expect(john.toast).not_to_be_empty()
            await stine.press("Deal")
            for number in range(1, ROUNDS + 1):
                await (stine, john)[number % 3 == 0].take_round(number)
            await stine.see_round(ROUNDS + 1)
            await stine.page.mouse.move(0, 0)
            await stine.page.screenshot(path=target, style=HOLD_STILL)


async def photograph_room(target: Path) -> None:
    """The projector in mid-round, beside a phone that has answered."""
    with TemporaryDirectory() as folder:
        async with chromium() as browser, opened(browser, Path(folder)) as room:
            host = await room.host()
            guests = [await room.guest(viewport=TALL_PHONE) for _ in range(GUESTS)]
            await host.press("Deal")
            for number in range(1, 4):
                for guest in guests[: 4 if number == 3 else None]:
                    right, _ = await guest.read(number)
                    await guest.tap(right[0])
            await expect(host.main).to_contain_text(f"Answered: 4 of {GUESTS}")
            await host.page.mouse.move(0, 0)
            shots = [Image.open(BytesIO(await v.page.screenshot())) for v in (host, guests[0])]
    picture = Image.new("RGBA", (sum(shot.width for shot in shots) + GAP, shots[0].height))
    picture.paste(shots[0])
    picture.paste(shots[1], (shots[0].width + GAP, 0))
    picture.save(target, quality=85)


if __name__ == "__main__":
    docs = Path(sys.argv[1] if len(sys.argv) > 1 else "docs")
    asyncio.run(photograph_chat(docs / "screenshot.png"))
    asyncio.run(photograph_room(docs / "room.webp"))
