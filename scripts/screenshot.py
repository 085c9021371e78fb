"""Play a real game in the playground and photograph it: `python -m scripts.screenshot [FILE]`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import expect

from edbot.playground.demo.launch import playground
from tests.playground.player import DESKTOP, Player, chromium

ROUNDS = 7
HOLD_STILL = "* { animation: none !important; transition: none !important; }"


async def photograph(target: Path) -> None:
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


if __name__ == "__main__":
    asyncio.run(photograph(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/screenshot.png")))
