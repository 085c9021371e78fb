"""Time limits on the event loop, which a test can let run out without waiting for them."""

import asyncio

import pytest

_SHORTEST_HELD = 1.2
_NEVER = 1e6


class Alarms:
    """While it is installed, no sleep or timeout of over a second ends until the test rings it."""

    def __init__(self, api, monkeypatch):
        self._api = api
        self._loop = asyncio.get_running_loop()
        self._call_at = self._loop.call_at
        self._held = []
        monkeypatch.setattr(self._loop, "call_at", self._hold)

    def set_for(self, seconds):
        about = pytest.approx(seconds, rel=0.05)
        return [held for held in self._held if held[0] == about and not held[1].cancelled()]

    async def ring(self, seconds, until):
        """End every wait that was set for that long, until the condition holds."""

        def done():
            if result := until():
                return result
            for _, handle, (callback, *arguments) in self.set_for(seconds):
                handle.cancel()
                callback(*arguments)
            return None

        return await self._api.until(done)

    def _hold(self, when, *call, context=None):
        seconds = when - self._loop.time()
        if seconds < _SHORTEST_HELD:
            return self._call_at(when, *call, context=context)
        handle = self._call_at(when + _NEVER, *call, context=context)
        self._held.append((seconds, handle, call))
        return handle
