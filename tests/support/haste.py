"""Moving the event loop's own clock, for the time limits that the bot's clock does not govern."""

import asyncio


async def hasten(monkeypatch, seconds):
    """A second at a time, so that what falls due happens in order."""
    loop = asyncio.get_running_loop()
    for _ in range(seconds):
        monkeypatch.setattr(loop, "time", lambda earlier=loop.time: earlier() + 1)
        await asyncio.sleep(0.002)
