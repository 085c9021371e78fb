import pytest

from edbot.playground.loopback import HOST
from tests.support.apps import PUBLIC_URL, App, app_settings, table_of
from tests.support.rooms import client


@pytest.fixture
def port(new_port):
    return new_port()


@pytest.fixture
def has_main_app():
    return True


@pytest.fixture
def bot_settings(api, port, has_main_app):
    api.main_app = f"{PUBLIC_URL}/app" if has_main_app else None
    return app_settings(port)


@pytest.fixture
async def app(bot, api, port):
    async with client() as http:
        yield App(http, f"http://{HOST}:{port}", api)


@pytest.fixture
def gather(app, club):
    """A lobby in the app, and each player's phone at its table."""

    async def gather(host, *others, command="/newgame app rounds=2"):
        lobby = await club.ask(host, command)
        for user in others:
            await club.chat.tap(user, lobby, "Join")
        return lobby, *[await app.enter(user, table_of(lobby)) for user in (host, *others)]

    return gather


@pytest.fixture
def win(bot):
    """The phone takes every right card of these rounds, while the others look on."""

    async def win(phone, rounds):
        for number in rounds:
            await phone.see_round(number)
            run, cards = phone.table["run"], phone.right
            bot.skip(phone.round["turns_at"] / 1000 + 1 - bot.now())
            for card in cards:
                await phone.send("touch", run=run, round=number, card=card, ms=900)
            for _ in range(400):
                if phone.round.get("number") != number or phone.table["run"] != run:
                    break
                bot.skip(0.2)
                await phone.refusal("nickname", name="x")  # any round trip through the writer

    return win
