"""The shipped Caddyfile, run by the real Caddy in front of real replicas."""

import json
import shutil
import ssl
import subprocess
from contextlib import contextmanager

import aiohttp
import pytest

from tests.support.bots import ROOT

SECRET = "never-log-this-secret"

pytestmark = pytest.mark.skipif(
    not shutil.which("caddy"), reason="Caddy is not installed (on Debian: apt-get install caddy)"
)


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


async def test_a_game_is_played_over_tls_while_replicas_die(
    api, spawn, postgres_url, tmp_path, club, stine, new_port
):
    port, addresses = new_port(), [f"127.0.0.1:{new_port()}" for _ in range(3)]
    site = f"https://localhost:{port}"
    settings = {"mode": "webhook", "public_url": site, "webhook_secret": SECRET}
    replicas = [await spawn(postgres_url, listen=address, **settings) for address in addresses]

    async def status(method, path, **headers):
        async with aiohttp.request(
            method, site + path, headers=headers, connector=connector
        ) as response:
            return response.status, "aiohttp" in str(response.headers)

    with caddy(tmp_path, port, addresses) as log:
        await api.until(lambda: "certificate obtained" in log.read_text())
        root = tmp_path / "caddy/pki/authorities/local/root.crt"
        api.webhook.ssl = trust = ssl.create_default_context(cafile=root)
        async with aiohttp.TCPConnector(ssl=trust) as connector:
            await club.deal(stine, "rounds=3")
            assert await status("GET", "/healthz") == (200, True)
            assert await status("POST", "/telegram") == (403, True)
            assert await status("POST", "/sms") == (404, True), "forwarded, though SMS is off"
            for private in ("/metrics", "/", "/telegram/more"):
                assert await status("GET", private) == (404, False)

            for round, replica in enumerate(replicas, 1):
                await club.play([stine], first=round)
                if round == len(replicas):
                    await club.result()
                await replica.kill()

            secret = {"X-Telegram-Bot-Api-Secret-Token": SECRET}
            assert await status("POST", "/telegram", **secret) in {(502, False), (503, False)}
        await api.until(lambda: '"uri":"/telegram"' in log.read_text())
    assert SECRET not in log.read_text()
    assert replicas[0].games()[0]["status"] == "finished"
