"""docker-compose.yml as Compose itself reads it. No container is started."""

import asyncio
import os
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.bots import ROOT

PASSWORD = 'p@ss/w:rd #1 $HOME %41 "æ" ?&'


@pytest.fixture
def compose(tmp_path):
    """Runs `config`, which validates against the Compose schema, with .env filled in."""
    if not shutil.which("docker-compose"):
        pytest.skip("Compose is not installed (on Debian: apt-get install docker-compose)")
    for name in ("docker-compose.yml", "Dockerfile"):
        shutil.copy(ROOT / name, tmp_path)

    def config(*options, password=PASSWORD):
        example = (ROOT / ".env.example").read_text()
        filled = example.replace("PASSWORD=", f"PASSWORD='{password}'")
        (tmp_path / ".env").write_text(filled.replace("EDBOT_TOKEN=", "EDBOT_TOKEN=1:a"))
        done = subprocess.run(
            ["docker-compose", *options, "config"],
            cwd=tmp_path,
            env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise ValueError(done.stderr)
        return yaml.safe_load(done.stdout.replace("$$", "$"))["services"]

    return config


def test_a_token_and_a_password_give_the_bot_and_postgres(compose):
    services = compose()
    assert {name for name in services if "profiles" not in services[name]} == {"bot", "postgres"}
    assert services["bot"]["environment"]["EDBOT_TOKEN"] == "1:a"
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD


def test_all_replicas_back_up_to_one_volume(compose):
    services = compose("--profile", "tls")
    for name in ("bot", "bot-2", "bot-3"):
        assert services[name]["environment"]["EDBOT_BACKUP_DIR"] == "/data/backups"
        assert services[name]["volumes"] == ["backups:/data:rw"]


def test_there_is_no_built_in_password(compose):
    with pytest.raises(ValueError, match=r"set POSTGRES_PASSWORD in \.env"):
        compose(password="")


def test_the_profile_puts_caddy_alone_before_all_the_replicas(compose):
    services = compose("--profile", "tls")
    replicas = [f"{name}:8080" for name in sorted(services) if "build" in services[name]]
    assert services["caddy"]["environment"]["REPLICAS"].split() == replicas
    assert len(replicas) == 3
    assert [name for name in services if "ports" in services[name]] == ["caddy"]
    assert all(each["healthcheck"] and each["restart"] for each in services.values())


async def test_the_bot_logs_in_with_an_odd_password_and_passes_its_health_check(
    compose, api, spawn, postgres, tmp_path, monkeypatch, new_port
):
    async def health():
        _, _, *arguments = (part.replace("8080", str(port)) for part in bot["healthcheck"]["test"])
        probe = await asyncio.create_subprocess_exec(sys.executable, *arguments)
        return await probe.wait()

    bot, port = compose()["bot"], new_port()
    (tmp_path / ".env").unlink()
    postgres.execute(f"CREATE ROLE composed LOGIN PASSWORD '{PASSWORD}'")
    postgres.execute("CREATE DATABASE composed OWNER composed")
    rules = postgres.folder / "data/pg_hba.conf"
    rules.write_text("host all composed 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
    postgres.execute("SELECT pg_reload_conf()")
    url = bot["environment"]["EDBOT_DATABASE_URL"].replace("edbot", "composed")
    monkeypatch.setenv("PGPASSWORD", bot["environment"]["PGPASSWORD"])

    assert await health() == 1
    await spawn(url.replace("@postgres", f"@127.0.0.1:{postgres.port}"), listen=f"127.0.0.1:{port}")
    await api.until(lambda: api.updates.polling)
    assert await health() == 0
