"""What can be told of the shipped files without Docker or Caddy."""

import re
import subprocess

import yaml

from edbot.sms import intake
from tests.support.bots import ROOT


def test_the_images_database_outlives_its_container():
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert re.findall(r"^VOLUME (.+)", dockerfile, re.MULTILINE) == ["/data"]
    assert re.findall(r"^WORKDIR (.+)", dockerfile, re.MULTILINE)[-1] == "/data"


def test_caddy_waits_for_the_slowest_reply_to_a_text():
    caddyfile = (ROOT / "deploy/Caddyfile").read_text()
    (seconds,) = re.findall(r"response_header_timeout (\d+)s", caddyfile)
    assert int(seconds) == 15 > intake._DATABASE_PATIENCE + intake._LONGEST_HOLD


def test_caddy_starts_with_a_domain_and_asks_for_one_without(tmp_path):
    def start(domain):
        env = {"PATH": f"{tmp_path}:/bin", "DOMAIN": domain}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    (tmp_path / "caddy").write_text('#!/bin/sh\necho "$@"')
    (tmp_path / "caddy").chmod(0o755)
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    command = [part.replace("$$", "$") for part in services["caddy"]["command"]]
    assert start("bot.example.org").stdout.startswith("run --config /etc/caddy/Caddyfile")
    without = start("")
    assert (bool(without.returncode), without.stdout) == (True, "")
    assert "DOMAIN=bot.example.org" in without.stderr
