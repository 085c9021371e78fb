import asyncio

from edbot.runtime import event_loop


def test_the_loop_is_one_that_psycopg_takes_whatever_the_systems_default(monkeypatch):
    async def running():
        return asyncio.get_running_loop()

    # As on Windows, the default is not one that selects.
    monkeypatch.setattr("asyncio.events.new_event_loop", asyncio.BaseEventLoop)
    monkeypatch.setattr("sys.platform", "win32")
    assert isinstance(event_loop.run(running()), asyncio.SelectorEventLoop)
