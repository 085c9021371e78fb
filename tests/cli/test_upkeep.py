"""The daily backup, and the commands `status`, `owner` and `service`."""

import json
import re
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from edbot.service import access
from edbot.store.backup import saving

HOUR, DAY, MB = 3600, 24 * 3600, 10**6


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def bot_settings(database_url, folder):
    beside_the_file = database_url.startswith("sqlite")
    return {"backup_keep": 2} | ({} if beside_the_file else {"backup_dir": folder})


@pytest.fixture
def disk(monkeypatch):
    disk = SimpleNamespace(free=10_000 * MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    return disk


@pytest.fixture
async def owner(disk, bot, private, stine):
    await private(stine).ask(stine, f"/start owner-{bot.transact(access.new_owner_code)}")
    await bot.idle()
    return private(stine)


def days(folder):
    return sorted(re.search(r"2026-06-(\d\d)", path.name)[1] for path in folder.glob("*2026*"))


async def wait(bot, seconds):
    bot.skip(seconds)
    await bot.idle()


def warnings(owner, about):
    return [message.text for message in owner.messages if about in message.text]


async def test_it_backs_up_daily_and_keeps_the_newest(bot, owner, folder, stine):
    (folder / "mine.backup.gz").touch()
    await bot.restart(downtime=DAY - 60)
    await bot.idle()
    assert days(folder) == ["10"]
    await wait(bot, 61)
    assert days(folder) == ["10", "11"]
    await wait(bot, DAY)
    assert days(folder) == ["11", "12"]
    assert (folder / "mine.backup.gz").exists()
    assert (folder / ".gitignore").read_text() == "*\n"
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.glob("*2026*"))} == {0}
    assert "Last backup: 12 Jun 2026" in (await owner.ask(stine, "/admin")).text
    assert "daily backups for 2 days" in (await owner.ask(stine, "/privacy")).text


async def test_a_damaged_backup_replaces_none_and_is_told_once(bot, owner, folder, monkeypatch):
    def save_badly(database, file, progress):
        save(database, file, progress)
        file.truncate(file.tell() - 30)

    save, bot.may_complain = saving.save, True
    await wait(bot, DAY)
    monkeypatch.setattr(saving, "save", save_badly)
    for pause in (DAY, HOUR + 1, DAY):
        await wait(bot, pause)
    assert days(folder) == ["10", "11"]
    assert len(warnings(owner, "damaged when it was read back")) == 1
    monkeypatch.setattr(saving, "save", save)
    await wait(bot, HOUR + 1)
    assert days(folder) == ["11", "13"]
    monkeypatch.setattr(saving, "save", save_badly)
    await wait(bot, DAY + 1)
    assert len(warnings(owner, "backup failed")) == 2


async def test_a_backup_stops_before_it_fills_the_disk(bot, owner, folder, disk, monkeypatch):
    def save_hungrily(database, file, progress):
        disk.free = 249 * MB
        save(database, file, progress)

    save, bot.may_complain, disk.free = saving.save, True, 250 * MB
    await wait(bot, DAY)
    monkeypatch.setattr(saving, "save", save_hungrily)
    await wait(bot, DAY)
    assert days(folder) == ["10", "11"]
    assert len(warnings(owner, "would leave under 250 MB")) == 1


async def test_a_full_disk_is_told_once_until_there_is_room_again(bot, owner, disk):
    told = []
    for free in (500, 499, 400, 749, 499, 750, 499):
        disk.free = free * MB
        await wait(bot, HOUR + 1)
        told.append(len(warnings(owner, "nearly full")))
    assert told == [0, 1, 1, 1, 1, 1, 2]


@pytest.mark.parametrize("bot_settings", [{"backup_keep": 0}])
async def test_keeping_none_turns_it_off(bot, owner, folder, stine):
    await wait(bot, DAY)
    assert not folder.exists()
    assert "daily backups" not in (await owner.ask(stine, "/privacy")).text


async def test_a_host_sets_up_an_owner_and_reads_the_status(
    spawn, edbot, api, database_url, folder, club, private, stine, tmp_path, drawing_process
):
    ours = {"database_url": database_url, "backup_dir": folder}
    bot = await spawn(**ours, backup_keep=7, afresh=True)
    _, out, _ = await edbot("owner", token=api.token, api_url=api.url, **ours)
    assert "now an owner" in (await private(stine).ask(stine, out.split()[-1])).text
    assert (await edbot("owner", "--list", **ours))[1] == f"{stine.id}  Stine\n"
    await club.deal(stine)
    club.chat.remove_bot()
    await private(stine).ask(stine, "/help")
    await api.until(lambda: "Backed up" in bot.log.read_text(), timeout=60)

    code, out, _ = await edbot("status", "--json", **ours)
    facts = json.loads(out)
    assert (code, facts["running"]) == (0, True)
    assert facts["last_day"] == facts["last_week"] == {"players": 1, "groups": 1, "games": 1}
    assert facts["cannot_write"] == [{"id": club.chat.id, "title": "Club", "why": "removed"}]
    assert facts["database_bytes"] > 100_000
    restored = f"sqlite:///{tmp_path}/restored.db"
    assert (await edbot("restore", facts["last_backup"]["file"], database_url=restored))[0] == 0

    assert (await edbot("owner", "--remove", stine.id, **ours))[0] == 0
    assert "I don't know" in (await private(stine).ask(stine, "/admin")).text
    code, _, err = await edbot("owner", "--remove", stine.id, **ours)
    assert (code, "No owner has the id" in err) == (1, True)
    await bot.stop()
    code, out, _ = await edbot("status", **ours)
    assert (code, "is not running" in out, "Club" in out) == (1, True, True)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
async def test_systemd_accepts_the_unit(edbot, tmp_path):
    home = tmp_path / "my bot 100%"
    home.mkdir()
    code, unit, err = await edbot("service", cwd=home, token="1:secret")
    (tmp_path / "edbot.service").write_text(unit)
    verify = ["systemd-analyze", "verify", tmp_path / "edbot.service"]
    verdict = subprocess.run(verify, capture_output=True, text=True, check=False)
    assert (code, verdict.returncode, verdict.stdout + verdict.stderr) == (0, 0, "")
    assert f"WorkingDirectory={tmp_path}/my bot 100%%\n" in unit
    assert "systemctl enable --now edbot" in unit
    assert ("secret" in unit + err, "EDBOT_TOKEN" in err) == (False, True)
