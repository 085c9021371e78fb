import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from edbot import __version__
from edbot.rules.options import Options
from tests.support import databases as db
from tests.support.bots import environment

HEAVY = {"aiohttp", "alembic", "babel", "matplotlib", "pydantic_settings", "sqlalchemy", "telegram"}


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [("--help", "restore"), ("--version", f"edbot {__version__}\n"), ("backup -h", "FILE")],
)
async def test_help_and_version_import_nothing_heavy(edbot, monkeypatch, arguments, shown):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    code, out, err = await edbot(*arguments.split(), group_rate="not even read")
    imported = set(re.findall(r"\| +([a-z]\w*)", err))
    assert (code, shown in out) == (0, True)
    assert "typer" in imported
    assert not imported & HEAVY


async def test_export_works_while_the_bot_runs(spawn, edbot, database_url, club, stine):
    await spawn(database_url)
    taken = await club.take_all(stine, await club.deal(stine))
    code, out, err = await edbot("export", database_url=database_url)
    (game,) = map(json.loads, out.splitlines())
    assert (code, err) == (0, "")
    assert (game["format"], game["status"], game["chat_id"]) == (1, "running", club.chat.id)
    assert [(player["name"], player["score"]) for player in game["players"]] == [("Stine", taken)]


async def test_rebuild_brings_back_lost_totals_while_the_bot_runs(bot, edbot, club, stine, john):
    await club.deal(stine, "rounds=12", [john])
    await club.play([stine, stine, john] * 4)
    await club.result()
    totals = "SELECT chat_id, player_id, CAST(figures AS TEXT) FROM careers ORDER BY 1, 2"
    played = bot.query(totals)
    db.execute(bot.database_url, "DELETE FROM careers")
    outcome = await edbot("rebuild", database_url=bot.database_url)
    assert outcome == (0, "Rebuilt the standings and ratings from 1 game\n", "")
    assert bot.query(totals) == played != []


def export_into(output, games, url):
    game = {"kind": "solo", "status": "stopped", "options": Options(), "seed": "seed"}
    times = {"created_at": 1, "started_at": 2, "ended_at": 3}
    db.insert(db.migrated(url), "games", [game | times] * games)
    export = subprocess.run(
        [sys.executable, "-m", "edbot", "export"],
        cwd=Path(url.removeprefix("sqlite:///")).parent,
        env=environment(),
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
    )
    return export.returncode, export.stderr


@pytest.mark.slow
@pytest.mark.parametrize("games", [1, 300])
def test_export_into_a_closed_pipe_ends_quietly(sqlite_url, games):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert export_into(pipe, games, sqlite_url) == (1, "")


@pytest.mark.slow
@pytest.mark.parametrize("games", [1, 300])
def test_an_export_that_cannot_be_written_says_so_in_one_line(sqlite_url, games):
    with Path(os.devnull).open("rb") as unwritable:
        code, err = export_into(unwritable, games, sqlite_url)
    assert (code, err) == (1, "edbot: Cannot write the export: Bad file descriptor\n")


@pytest.mark.parametrize(("options", "points"), [("", [595, 842]), ("--paper LETTER", [612, 792])])
async def test_the_foldout_is_written_on_the_chosen_paper(edbot, tmp_path, options, points):
    assert (await edbot("foldout", "card.pdf", *options.split()))[:2] == (0, "Wrote card.pdf\n")
    page = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) ]", (tmp_path / "card.pdf").read_bytes())
    assert sorted(round(float(side)) for side in page.groups()) == points


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("foldout card.png", "must end in .pdf"),
        ("foldout nowhere/card.pdf", "Cannot write nowhere/card.pdf"),
        ("foldout card.pdf --language tlh", "--language must be one of"),
        ("restore nothing.gz", "Cannot read nothing.gz"),
        ("backup b.gz", "no database at edbot.db"),
        ("export", "no database at edbot.db"),
        ("rebuild", "no database at edbot.db"),
    ],
)
async def test_a_command_that_cannot_work_says_why_and_leaves_no_file(
    edbot, tmp_path, arguments, why
):
    code, _, err = await edbot(*arguments.split())
    assert code == 1
    assert why in err.splitlines()[-1]
    assert not db.files_in(tmp_path)
