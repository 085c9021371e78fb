"""The whole playground, with the real bot as its child process."""

import asyncio
import os
import re
import signal
import socket
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import aiohttp
import psutil
import pytest
from playwright.async_api import expect

from edbot.playground import loopback
from edbot.playground.demo import DemoError, run_demo
from edbot.playground.demo.launch import greeting, playground
from tests.playground.player import PATIENCE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
MARKUP = "<img src=x>"


async def start_game(host, options):
    await host.say(f"/newgame {options}")
    await host.press("Deal")
    await host.see_round(1)


async def bot_process(url):
    """Sign in as the page would, and wait until the bot is running."""
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(url + "playground/socket", origin=url.rstrip("/")) as tab,
    ):
        await tab.send_json({"type": "join", "name": "Stine"})
        while (news := await tab.receive_json()).get("state") != "running":
            assert not news.get("problem")
    return psutil.Process(news["pid"])


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_two_players_finish_a_game_across_a_restart_and_open_the_leaderboard(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        stine, other = await join(url, "Stine"), await join(url, MARKUP)
        await start_game(stine, "rounds=5")
        await stine.take_round(1)
        await other.see_round(2)

        state = stine.page.locator("#state")
        first_process = await state.get_attribute("title")
        await stine.page.get_by_role("button", name="Restart the bot").click()
        await expect(state).not_to_have_attribute("title", first_process)
        await expect(state).to_have_text("The bot is running")
        assert not psutil.pid_exists(int(first_process.split()[-1]))

        await other.take_round(2)
        for number in (3, 4, 5):
            await stine.take_round(number)
        await expect(other.messages.last).to_contain_text("Game over")
        await other.say("/leaderboard")
        for player in (stine, other):
            result = player.messages.locator(".text").filter(has_text="Game over")
            await expect(result).to_contain_text(re.compile(rf"Stine\D*4.*{MARKUP}\D*1", re.S))
            table = player.messages.filter(has=player.page.get_by_role("button", name="All time"))
            await expect(table).to_contain_text(re.compile(r"Stine.*<img", re.S))
            await expect(player.page.locator("img[src=x]")).to_have_count(0)


async def test_a_board_from_the_last_run_can_still_be_played(tmp_path, join):
    port = loopback.free_port()
    async with playground(loopback.HOST, port, tmp_path) as url:
        stine = await join(url, "Stine")
        await start_game(stine, "rounds=2")
        await stine.page.clock.set_fixed_time(0)  # focus follows a board only for a while
        await stine.board.locator(".keyboard button").nth(4).focus()
    await expect(stine.page.locator("#state")).to_have_text("The playground is not running")
    async with playground(loopback.HOST, port, tmp_path):
        await expect(stine.page.locator("#state")).to_have_text("The bot is running")
        await expect(stine.board.locator(".keyboard button").nth(4)).to_be_focused()
        await stine.take_round(1)
        await stine.see_round(2)


async def test_a_bot_that_dies_is_reported_and_can_be_started_again(tmp_path, join):
    async with playground(loopback.HOST, 0, tmp_path) as url:
        stine = await join(url, "Stine")
        (await bot_process(url)).kill()
        await expect(stine.page.get_by_role("alertdialog")).to_contain_text("The bot has stopped")
        await stine.page.keyboard.press("Enter")
        await stine.page.get_by_role("button", name="Restart the bot").click()
        await expect(stine.page.locator("#state")).to_have_text("The bot is running")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
async def test_the_bot_gets_no_real_setting_and_ends_with_the_playground(tmp_path, ending):
    (tmp_path / ".env").write_text("EDBOT_GLOBAL_RATE=broken\n")
    real = {"EDBOT_TOKEN": "1:real", "edbot_group_rate": "broken", "PYTHONPATH": str(ROOT)}
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from edbot.playground.demo import run_demo; run_demo('127.0.0.1', 0, False)"
    )
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, cwd=tmp_path, env=os.environ | real, stdout=PIPE
    )
    try:
        url = re.search(r"http\S+", (await demo.stdout.readline()).decode())[0]
        bot = await bot_process(url)
        assert bot.environ()["EDBOT_TOKEN"] != "1:real"
        children = psutil.Process(demo.pid).children()
    finally:
        demo.send_signal(ending)
    assert await demo.wait() == (-ending if ending == signal.SIGKILL else 0)
    async with asyncio.timeout(PATIENCE):
        while not all(map(has_ended, children)):
            await asyncio.sleep(0.05)
    assert bot in children
    assert sorted(path.name for path in tmp_path.iterdir()) == [".edbot-demo", ".env"]


def test_a_busy_or_impossible_port_gets_one_clear_line(tmp_path):
    with socket.create_server((loopback.HOST, 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(DemoError, match=rf"^Port {port} is already in use\..*--port\.$"):
            run_demo(loopback.HOST, port, False, tmp_path)
    with pytest.raises(DemoError, match="no port 70000"):
        run_demo(loopback.HOST, 70000, False, tmp_path)
    assert not list(tmp_path.iterdir())


def test_opening_the_page_to_the_network_comes_with_a_warning():
    assert "Warning" in greeting("http://localhost:8000/", "0.0.0.0", Path())
    assert "Warning" not in greeting("http://127.0.0.1:8000/", "127.0.0.1", Path())
