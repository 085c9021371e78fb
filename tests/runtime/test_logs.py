import json
import subprocess
import sys

import pytest

from tests.support.bots import environment

TOKEN = "123456:never-show-this_token"

LEAKS = """
import logging, sys, threading, urllib.parse, warnings
from edbot.runtime.logs import set_up_logging

token = sys.argv[1]
set_up_logging([token], as_json=sys.argv[2] == "json")

def fail(*_):
    try:
        raise OSError(f"POST /bot{token}/getMe")
    except OSError as error:
        raise ExceptionGroup("outer", [error]) from error

logging.getLogger("telegram").error("url %s", urllib.parse.quote(token))
logging.error("two %s %s", token)
logging.error("a name\\n2030-01-01 ERROR edbot forged %s", token)
warnings.warn(token)
thread = threading.Thread(target=fail)
thread.start()
thread.join()
type("Doomed", (), {"__del__": fail})()
fail()
"""


def entries(log, log_format):
    if log_format == "json":
        return [json.loads(line) for line in log.splitlines()]
    return log.replace("\n    ", " ").splitlines()


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_no_way_of_reporting_an_error_shows_the_token(log_format):
    command = [sys.executable, "-c", LEAKS, TOKEN, log_format]
    log = subprocess.run(command, env=environment(), capture_output=True, text=True).stderr
    assert "never-show" not in log
    assert ["[hidden]" in str(entry) for entry in entries(log, log_format)] == [True] * 7


@pytest.mark.parametrize("log_format", ["text", "json"])
async def test_a_running_bot_hides_a_token_that_the_server_repeats(
    api, spawn, sqlite_url, log_format
):
    api.fail("getUpdates", 502, description=f"No route for /bot{api.token}/getUpdates")
    bot = await spawn(sqlite_url, log_format=log_format)
    await api.until(lambda: api.counts["getUpdates", 200])
    assert await bot.stop() == 0
    log = bot.log.read_text()
    assert "/bot[hidden]/" in log
    assert api.token.partition(":")[2].lower() not in log.lower()
    assert "Stopped" in str(entries(log, log_format)[-1])


async def test_a_token_is_hidden_also_once_the_library_has_changed_its_case(api, spawn, sqlite_url):
    api.fail("getUpdates", 400, description=f"Bad Request: no route for {api.token}")
    bot = await spawn(sqlite_url)
    await api.until(lambda: api.counts["getUpdates", 200])
    assert "route for [hidden]" in bot.log.read_text()


async def test_a_rejected_token_gets_one_line_without_it(api, edbot, filled_url):
    code, out, err = await edbot("run", database_url=filled_url, token=TOKEN, api_url=api.url)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert "rejects EDBOT_TOKEN" in err
    assert "never-show" not in err
