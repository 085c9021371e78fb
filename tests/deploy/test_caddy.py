"""The shipped Caddyfile, run by the real Caddy in front of real replicas."""

import asyncio
import json
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import aiohttp
import pytest

from tests.support.apps import App
from tests.support.bots import ROOT

SECRET = "never-log-this-secret"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not shutil.which("caddy"),
        reason="Caddy is not installed (on Debian: apt-get install caddy)",
    ),
]


@contextmanager
def caddy(folder, port, replicas):
    """Changed only to stay on this machine: loopback, and a certificate that nobody else trusts."""
    program, env = shutil.which("caddy"), {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    adapt = [program, "adapt", "--config", ROOT / "deploy/Caddyfile"]
    given = {"DOMAIN": f"localhost:{port}", "REPLICAS": " ".join(replicas)}
    config = json.loads(subprocess.check_output(adapt, env=env | given))
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    (folder / "caddy.json").write_text(json.dumps(config))
    with (folder / "caddy.log").open("w") as log:
        run = [program, "run", "--config", folder / "caddy.json"]
        with subprocess.Popen(run, env=env, stderr=log) as process:
            try:
                yield folder / "caddy.log"
            finally:
                process.kill()


class Site(NamedTuple):
    replicas: list
    log: Path
    session: aiohttp.ClientSession

    async def status(self, method, path, body=None, **headers):
        """The status code, and whether it came from a replica."""
        async with self.session.request(method, path, data=body, headers=headers) as response:
            return response.status, "aiohttp" in str(response.headers)


@pytest.fixture
async def site(api, spawn, postgres_url, tmp_path, new_port):
    port, addresses = new_port(), [f"127.0.0.1:{new_port()}" for _ in range(3)]
    url = f"https://localhost:{port}"
    settings = {"mode": "webhook", "public_url": url, "webhook_secret": SECRET, "app": "on"}
    replicas = [await spawn(postgres_url, listen=address, **settings) for address in addresses]
    with caddy(tmp_path, port, addresses) as log:
        await api.until(lambda: "certificate obtained" in log.read_text())
        root = tmp_path / "caddy/pki/authorities/local/root.crt"
        api.webhook.ssl = trust = ssl.create_default_context(cafile=root)
        async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(ssl=trust)) as session:
            yield Site(replicas, log, session)


async def test_a_game_is_played_over_tls_while_replicas_die(api, site, club, stine):
    await club.deal(stine, "rounds=3")
    assert await site.status("GET", "/healthz") == (200, True)
    assert await site.status("POST", "/telegram") == (403, True)
    assert await site.status("POST", "/sms") == (404, True), "forwarded, though SMS is off"
    for private in ("/metrics", "/", "/telegram/more"):
        assert await site.status("GET", private) == (404, False)

    *first_to_die, last = site.replicas
    for round, replica in enumerate(first_to_die, 1):
        await club.play([stine], first=round)
        await replica.kill()
        # Until Caddy notices, an old version's 502s can hold a tap up for longer than its round.
        failed_check = f"http://{replica.settings['listen']}/healthz"
        await api.until(lambda failed_check=failed_check: failed_check in site.log.read_text())
    await club.play([stine], first=3)
    await club.result()
    assert last.games()[0]["status"] == "finished"


async def test_dead_replicas_do_not_take_the_living_one_out_of_service(site):
    await asyncio.gather(*(replica.kill() for replica in site.replicas[1:]))
    for _ in site.replicas:
        assert await site.status("POST", "/telegram", b"{}") in {(403, True), (502, False)}


async def test_texts_get_through_while_no_replica_reaches_telegram(api, site):
    api.fail("*", 502, times=None)
    async with asyncio.timeout(60):
        while await site.status("GET", "/healthz") != (503, False):
            await asyncio.sleep(0.2)
    await asyncio.sleep(3)  # for Caddy's next checks
    assert await site.status("POST", "/sms") == (404, True), "forwarded, though SMS is off"


async def test_a_failed_request_is_logged_without_the_secret(api, site):
    await asyncio.gather(*(replica.kill() for replica in site.replicas))
    secret = {"X-Telegram-Bot-Api-Secret-Token": SECRET}
    assert await site.status("POST", "/telegram", **secret) in {(502, False), (503, False)}
    await api.until(lambda: '"uri":"/telegram"' in site.log.read_text())
    assert SECRET not in site.log.read_text()


async def test_the_app_is_carried_and_its_launch_data_is_never_logged(api, site, stine):
    for path in ("/app", "/r/any", "/page/main.js", "/words"):
        assert await site.status("GET", path) == (200, True)
    data = api.launch_data(stine)
    phone = await App(site.session, "", api).knock(data)
    assert phone.view
    await asyncio.gather(*(replica.kill() for replica in site.replicas))
    await phone.closed()
    await site.status("GET", f"/app?{data}", Referer=f"https://localhost/app?{data}")
    await api.until(lambda: '"uri":"/app"' in site.log.read_text())
    logs = [site.log, *(replica.log for replica in site.replicas)]
    assert not [log for log in logs if data.rpartition("hash=")[2] in log.read_text()]
