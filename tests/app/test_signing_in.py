"""Who is let in, what is served, and what a host is told."""

import logging
from urllib.parse import parse_qsl, urlencode

import pytest

from edbot.cli import check
from edbot.errors import HostError
from edbot.settings import Settings, load_settings
from tests.support.apps import dismissal
from tests.support.fleet import WEBHOOK
from tests.support.table import labels

# From `sign` of @tma.js/init-data-node 2.0.8, dated at the start of the tests' clock.
OUTSIDE_TOKEN = "7000000001:signed-by-an-outside-library"
OUTSIDE = (
    "user=%7B%22id%22%3A5000000077%2C%22first_name%22%3A%22%C3%85se+%26+%C3%98%22%2C%22last_name"
    "%22%3A%22%E6%9D%8E+%2B%3D%3F%2F%22%2C%22language_code%22%3A%22de%22%7D&chat_type=sender"
    "&chat_instance=-42&signature=abc-_&auth_date=1781085600"
    "&hash=5fee86608943c7518d222cf45833cd9e0232a8ecdb78ce2b296e13093d846fe3"
)
DAY = 24 * 60 * 60


async def is_turned_away(app, data):
    device = await app.knock(data)
    return not device.view and "Open it again from Telegram" in await dismissal(device, unseen=True)


async def test_data_that_another_library_signed_holds_for_a_day(bot, api, app):
    assert await is_turned_away(app, OUTSIDE), "it is meant for another bot"
    await bot.stop()
    api.token = bot.settings["token"] = OUTSIDE_TOKEN
    await bot.restart(DAY - 60)
    phone = await app.knock(OUTSIDE)
    assert phone.you["who"]["name"] == "Åse & Ø 李 +=?/"
    assert phone.latest["welcome"]["language"] == "de"
    bot.skip(61)
    assert await is_turned_away(app, OUTSIDE)


async def test_bad_data_gets_no_seat_and_none_is_logged(bot, api, app, stine, john, caplog):
    caplog.set_level(logging.DEBUG)
    good, other = (dict(parse_qsl(api.launch_data(user))) for user in (stine, john))
    altered = [{"user": other["user"]}, {"start_param": "1"}, {"hash": ""}, {"hash": "é" * 64}]
    lacking = [{k: v for k, v in good.items() if k != key} for key in good]
    bad = [urlencode(fields) for fields in (*(good | change for change in altered), *lacking)]
    for data in ("", "&&=%ff", f"{urlencode(good)}&{urlencode({'user': other['user']})}", *bad):
        assert await is_turned_away(app, data), data
    assert not bot.query("SELECT id FROM players")
    assert (await app.knock(urlencode(good))).view
    async with app.http.get(f"{app.url}/app", params=good) as response:
        assert response.status == 200
    assert good["hash"] not in caplog.text
    assert good["signature"] not in caplog.text


async def test_only_telegram_may_frame_it_in_either_mode(bot, app):
    for mode in ({}, WEBHOOK):
        bot.settings |= mode
        await bot.restart()
        for path, framers in (("/app", "https://web.telegram.org"), ("/r/any", "'none'")):
            async with app.http.get(app.url + path) as response:
                assert response.headers["Content-Security-Policy"].endswith(f"ancestors {framers}")


async def test_while_it_is_off_nothing_of_it_exists(bot, app, club, private, stine):
    del bot.settings["app"]
    await bot.restart()
    for path in ("/app", "/socket", "/words", "/page/main.js", "/r/any"):
        async with app.http.get(app.url + path) as response:
            assert response.status == 404
    screens = [await club.ask(stine, "/newgame"), await private(stine).ask(stine, "/start")]
    screens.append(await club.ask(stine, "/settings"))
    await private(stine).press(stine, "Play alone")
    await bot.idle()
    assert not [label for screen in screens for label in labels(screen) if "app" in label]
    assert "has not turned" in (await private(stine).ask(stine, "/room")).text


@pytest.mark.parametrize("url", ["", "http://127.0.0.1:8080", "https://bot.example/edbot"])
def test_it_needs_an_https_address(monkeypatch, tmp_path, url):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EDBOT_APP", "on")
    monkeypatch.setenv("EDBOT_PUBLIC_URL", url)
    with pytest.raises(HostError, match="EDBOT_APP=on also needs an HTTPS EDBOT_PUBLIC_URL"):
        load_settings()


async def test_check_says_whether_it_is_reached_and_has_a_main_app(bot, api, app, new_port):
    async def found(url):
        settings = Settings(_env_file=None, **bot.settings | {"public_url": url})
        findings = await check.check_telegram(settings, check.Activity(), mode_known=True)
        return "\n".join(map(str, findings))

    reached = await found(app.url)
    assert "ok       The app can be reached" in reached
    assert "ok       BotFather has a main app" in reached
    api.main_app = None
    for url in (api.url, f"http://127.0.0.1:{new_port()}"):
        missed = await found(url)
        assert "PROBLEM  The app cannot be reached" in missed
        assert "note     BotFather has no main app" in missed
