"""The harness runs, and its checks can fail. Nothing here depends on how fast anything is."""

import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image
from sqlalchemy import update

from benchmarks import chart, report, results
from benchmarks.contenders import baseline, other_release, product
from benchmarks.plan import QUICK, RunFailed
from benchmarks.programs import ROOT, Program
from edbot.store.database import Database
from edbot.store.models.games import Seat
from tests.support.fleet import eventually

pytestmark = pytest.mark.slow

PLAN = replace(QUICK, groups=2)


async def take_turn(table):
    """Returns the toasts."""
    toasts = []

    async def make(table, move):
        _, toast = await table.tap(move)
        toasts.append(toast.text)

    await table.take_turn(make, paused=lambda: False)
    return toasts


async def play_into_a_rematch(table):
    toasts = []
    while len(table.told) < 2 or not table.told[1]:
        toasts += await take_turn(table)
    return toasts


async def test_players_miss_score_come_late_and_rematch_and_the_scores_agree():
    async with product(PLAN) as edbot:
        toasts = await play_into_a_rematch(edbot.tables[0])

    assert {toast[0] for toast in toasts} >= set("✅❌⏱")
    assert edbot.tables[0].told[0].total() == 48


async def test_twenty_players_tap_together_through_a_rematch_and_the_scores_agree():
    async with product(replace(PLAN, big_groups=True)) as edbot:
        burst = await take_turn(edbot.tables[1])
        await play_into_a_rematch(edbot.tables[1])

    taps = list(edbot.api.taps.values())
    assert len(burst) == len({tap.user.id for tap in taps[:20]}) == 20
    assert taps[19].time <= taps[0].toast.time
    assert edbot.tables[1].told[0].total() == 48


async def test_another_executable_gets_the_same_games_and_its_scores_agree(tmp_path):
    script = tmp_path / "edbot"
    script.write_text(f'#!/bin/sh\nPYTHONPATH="{ROOT}" exec "{sys.executable}" -m edbot "$@"\n')
    script.chmod(0o755)

    async with other_release(replace(PLAN, against=script)) as other:
        await play_into_a_rematch(other.tables[1])

    assert other.bot.command[0] == script
    assert other.tables[1].told[0].total() == 48


async def test_a_stored_score_that_no_toast_told_of_fails_the_run():
    async def play_and_tamper():
        async with product(PLAN) as edbot:
            await play_into_a_rematch(edbot.tables[1])
            with closing(Database(edbot.database_url)) as database, database.writing() as session:
                winner = update(Seat).where(Seat.place == 1)
                session.execute(winner.values(score=Seat.score + 1))

    with pytest.raises(RunFailed, match=r"differ from the toasts.* In game 1 of chat"):
        await play_and_tamper()


async def test_a_point_that_was_told_but_not_stored_fails_the_run():
    with pytest.raises(RunFailed, match="Nobody was told 1, but 0 is stored"):
        async with product(PLAN) as edbot:
            edbot.tables[0].told[0]["Nobody"] += 1


@pytest.mark.parametrize("name", ["no-op", "textbook", "raw client"])
async def test_a_baseline_answers_the_taps_of_a_round(name):
    async with baseline(PLAN, name) as contender:
        toasts = await take_turn(contender.tables[0])

    assert len(toasts) == len(contender.api.taps) >= 2


async def test_the_textbook_baseline_has_stored_every_tap_that_it_answered():
    async with baseline(PLAN, "textbook") as textbook:
        toasts = await take_turn(textbook.tables[0])
        with closing(sqlite3.connect(textbook.bot.log.with_name("textbook.db"))) as stored:
            assert stored.execute("SELECT count(*) FROM claims").fetchone() == (len(toasts),)
            assert stored.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_report_takes_ratios_within_each_round_and_says_what_is_missed(tmp_path):
    rates = {
        "edbot": [1200, 300, 600],
        "no-op": [300, 150, 100],
        "textbook": [300, 100, 100],
        "raw client": [3000, 3000, 3000],
    }
    results.save(tmp_path, "throughput", {who: {"taps/s": rates[who]} for who in rates}, PLAN)

    rows = report.verdicts(results.latest(tmp_path)).splitlines()

    assert rows[2].endswith("(300–1,200) | 150 (100–300) | 4 × (2–6) | at least 3.5 × | met |")
    assert rows[3].endswith("| 4 × (3–6) | at least 5 × | MISSED |")


def test_the_report_says_when_another_executable_is_faster(tmp_path):
    waits = {"edbot": [6], "other edbot": [5], "textbook": [20]}
    results.save(tmp_path, "latency", {who: {"median ms": waits[who]} for who in waits}, PLAN)

    row = report.verdicts(results.latest(tmp_path)).splitlines()[-1]

    assert row.endswith("against the other edbot | 6 | 5 | 1.20 × | at most 1 × | MISSED |")


def test_the_chart_is_a_picture(tmp_path):
    figures = {"taps/s": [2, 1, 3], "median ms": [5, 4, 6]}
    series = dict.fromkeys(["edbot", "no-op", "textbook"], figures)

    chart.draw(dict.fromkeys(chart.NEEDS, series), tmp_path / "chart.png")

    with Image.open(tmp_path / "chart.png") as picture:
        assert picture.format == "PNG"
        assert len(picture.getcolors(2**16)) > 2


async def test_a_child_that_has_left_still_counts_as_cpu_time(tmp_path):
    child = "import time\nwhile time.process_time() < 0.5: pass"
    parent = (
        f"import subprocess, sys, time; subprocess.run([sys.executable, '-c', {child!r}]);"
        "print('left', flush=True); time.sleep(60)"
    )
    program = Program([sys.executable, "-c", parent], tmp_path / "log", {})

    async def child_has_left():
        return program.last_words()

    await program.start()
    try:
        await eventually(child_has_left)
        assert program.cpu_seconds() >= 0.45
    finally:
        await program.kill()
