import re
from datetime import UTC, datetime, timedelta

import pytest
from telegram import WebhookInfo

from edbot.cli import check as checks
from edbot.cli.check import Level, check_database
from edbot.settings import Settings
from tests.support import databases as db


@pytest.fixture
def check(api, edbot, tmp_path):
    """Runs `edbot check`, holds it to what it always promises, and returns (problems, output)."""

    async def check(**settings):
        before = db.files_in(tmp_path)
        code, out, err = await edbot("check", **{"token": api.token, "api_url": api.url} | settings)
        problems = re.findall(r"^PROBLEM +(.+\n +Fix: .+)", out, re.MULTILINE)
        assert (code, err) == (int(bool(problems)), "")
        assert len(problems) == out.count("PROBLEM")
        assert api.token.partition(":")[2].lower() not in out.lower()
        assert {call.method for call in api.calls} <= {"getMe", "getWebhookInfo"}
        assert db.files_in(tmp_path) == before
        return problems, out

    return check


@pytest.fixture
def webhook_mode(new_port):
    url = f"http://127.0.0.1:{new_port()}"
    return {"mode": "webhook", "public_url": url, "webhook_secret": "s3cret"}


async def test_a_sound_set_up_passes(check, database_url):
    problems, out = await check(database_url=db.migrated(database_url))
    assert not problems
    for good in ("@early_detection_bot", "Privacy mode is on", "current schema", "No problems"):
        assert good in out


async def test_privacy_off_and_no_database_yet_are_only_notes(api, check):
    api.privacy = False
    problems, out = await check()
    assert not problems
    assert re.search(r"^note +Privacy mode is off.*/setprivacy", out, re.MULTILINE)
    assert re.search(r"^note +There is no database", out, re.MULTILINE)


@pytest.mark.parametrize(
    ("mode", "note", "other"),
    [
        ("inline_mode", "Inline mode is off.*/setinline", "Guest mode is on"),
        ("guest_mode", "Guest mode is off.*@BotFather", "Inline mode is on"),
    ],
)
async def test_a_door_that_is_shut_at_botfather_is_only_a_note(api, check, mode, note, other):
    setattr(api, mode, False)
    problems, out = await check()
    assert not problems
    assert re.search(f"^note +{note}", out, re.MULTILINE)
    assert other in out


async def test_every_problem_is_told_with_its_fix(api, check, sqlite_url, new_port):
    api.can_join_groups = False
    api.webhook.start(f"http://127.0.0.1:{new_port()}/{api.token}", None, 40)
    (rate, database, groups, webhook), out = await check(
        group_rate="fast", database_url=db.from_the_future(sqlite_url)
    )
    assert "EDBOT_GROUP_RATE" in rate
    assert "/setjoingroups" in groups
    assert "A webhook at 127.0.0.1" in webhook
    assert "newer release" in database
    assert out.endswith("4 problems found.\n")
    assert api.webhook.url


@pytest.mark.parametrize("token", ["", "never-show", "123:never-show"])
async def test_the_database_is_checked_even_without_a_good_token(check, filled_url, token):
    (problem,), out = await check(token=token)
    assert "EDBOT_TOKEN" in problem
    assert "current schema" in out
    assert "never-show" not in out


async def test_a_failing_server_is_told_without_the_token_that_it_repeats(api, check):
    api.fail("getMe", 502, description=f"No route for /bot{api.token}")
    (problem,), _ = await check()
    assert "EDBOT_API_URL" in problem
    assert "/bot[hidden]" in problem


async def test_a_webhook_that_is_ours_or_not_yet_registered_passes(api, check, webhook_mode):
    problems, out = await check(**webhook_mode)
    assert (problems, "registered yet" in out) == ([], True)
    api.webhook.start(webhook_mode["public_url"] + "/telegram", "s3cret", 40)
    problems, out = await check(**webhook_mode)
    assert (problems, "no delivery error" in out) == ([], True)


async def test_another_webhook_competes_with_ours(api, check, webhook_mode, new_port):
    api.webhook.start(f"http://127.0.0.1:{new_port()}/telegram", None, 40)
    (problem,), _ = await check(**webhook_mode)
    assert "Another webhook" in problem


async def test_telegrams_last_delivery_error_is_shown(
    api, check, webhook_mode, private, stine, filled_url, tmp_path
):
    api.webhook.start(webhook_mode["public_url"] + "/telegram", "s3cret", 40)
    private(stine).say(stine, "/start")
    error = await api.until(lambda: api.webhook.to_json()["last_error_message"])
    problems, out = await check(**webhook_mode)
    assert (problems, error in out) == ([], True), "a stopped bot is cause enough"
    assert out.endswith("The bot is not running, and 1 update is waiting. `edbot run` starts it.\n")

    running = checks.Activity(stopped=False)
    settings = Settings(token=api.token, api_url=api.url, **webhook_mode)
    *_, finding = await checks.check_telegram(settings, running, mode_known=True)
    assert finding.level is Level.PROBLEM
    assert error in finding.text
    assert "Updates waiting: 1" in finding.text


async def test_the_last_line_says_whether_the_bot_runs_since_when_and_what_waits(
    api, spawn, edbot, database_url, private, stine
):
    async def last_lines():
        settings = {"token": api.token, "api_url": api.url, "database_url": database_url}
        code, out, _ = await edbot("check", **settings)
        assert code == 0
        return out.splitlines()[-2:]

    bot = await spawn(database_url)
    await private(stine).ask(stine, "/start")
    assert await last_lines() == ["No problems found.", "The bot is running."]
    await api.until(lambda: not api.updates.pending)
    await bot.kill()
    api.updates.end_poll()
    ((seen_at,),) = db.execute(database_url, "SELECT seen_at FROM uptimes")
    assert datetime.now(UTC).timestamp() - seen_at < 300
    db.execute(database_url, "UPDATE uptimes SET seen_at = 1798189388")
    for _ in range(3):
        private(stine).say(stine, "/help")
    assert await last_lines() == [
        "No problems in the set-up.",
        "The bot is not running (since 2026-12-25 09:03 UTC), and 3 updates are waiting. "
        "`edbot run` starts it.",
    ]


@pytest.mark.parametrize(
    ("url", "levels"),
    [
        ("https://localhost", [Level.OK, Level.NOTE]),
        ("http://localhost", [Level.PROBLEM]),
        ("https://localhost:8080", [Level.PROBLEM]),
    ],
)
def test_an_old_error_is_a_note_and_an_address_that_telegram_refuses_a_problem(url, levels):
    yesterday = datetime.now(UTC) - timedelta(days=1)
    info = WebhookInfo(f"{url}/telegram", False, 0, yesterday, "Connection refused")
    assert [each.level for each in checks._webhook(Settings(public_url=url), info)] == levels


@pytest.mark.slow
def test_an_empty_or_older_database_is_left_for_the_bot_to_migrate(
    database_url, tmp_path, monkeypatch
):
    assert check_database(database_url).level is Level.NOTE
    before = db.contents(db.migrated(database_url))
    db.install_next_release(monkeypatch, tmp_path)
    finding = check_database(database_url)
    assert (finding.level, "takes it to 9000" in finding.text) == (Level.NOTE, True)
    assert db.contents(database_url) == before


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        ("DROP TABLE members", "lacks members"),
        ("ALTER TABLE players DROP COLUMN name", "lacks players.name"),
        ("DROP TABLE alembic_version", "another program's"),
    ],
)
def test_a_broken_schema_is_a_problem(database_url, damage, told):
    db.execute(db.migrated(database_url), damage)
    finding = check_database(database_url)
    assert (finding.level, told in finding.text) == (Level.PROBLEM, True)


def test_a_database_that_cannot_be_used_is_a_problem(tmp_path, new_port):
    (tmp_path / "notes.txt").write_text("Some notes. " * 50)
    for url, told in [
        (f"sqlite:///{tmp_path}/notes.txt", "not a database"),
        (f"sqlite:///{tmp_path}/nowhere/edbot.db", "does not exist"),
        (f"postgresql://edbot:hunter2@127.0.0.1:{new_port()}/edbot", "EDBOT_DATABASE_URL"),
    ]:
        finding = check_database(url)
        assert (finding.level, told in str(finding)) == (Level.PROBLEM, True)
        assert "hunter2" not in str(finding)


def test_a_read_only_server_is_a_problem(postgres, postgres_url):
    name = postgres_url.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "may not create tables" in check_database(postgres_url).text
