"""The app's sockets, opened as Telegram's people."""

from urllib.parse import parse_qs, urlsplit

from edbot.playground.loopback import HOST
from tests.support.rooms import Site

PUBLIC_URL = "https://bot.example"


def app_settings(port):
    return {"app": "on", "public_url": PUBLIC_URL, "listen": f"{HOST}:{port}"}


def table_of(message):
    """What its Open the table button passes on to the app."""
    (button,) = [b for row in message.buttons for b in row if b.text == "Open the table"]
    query = parse_qs(urlsplit(button.url or button.web_app).query)
    return (query.get("startapp") or query["table"])[0]


class App(Site):
    def __init__(self, http, url, api):
        super().__init__(http, url)
        self.api = api

    async def knock(self, data, table=""):
        """Whether or not it is let in."""
        device = await self.connect()
        await device.send("hello", entrance="app", token=data, room=table)
        await device.until(lambda: device.view or device.latest.get("refused"))
        return device

    async def enter(self, user, table=None):
        device = await self.knock(self.api.launch_data(user, table))
        assert device.view, device.received
        return device

    async def refusal(self, user, table=None):
        return await dismissal(await self.knock(self.api.launch_data(user, table)), unseen=True)


async def dismissal(device, *, unseen=False):
    """What it was told as its socket was closed."""
    await device.closed()
    assert device.received[-1].get("final"), device.received[-1]
    assert not unseen or len(device.received) == 1
    return device.received[-1]["text"]
