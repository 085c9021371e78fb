"""The end of every campaign: let the dust settle, check, and report."""

import argparse
import asyncio
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.campaigns import checker
from tests.campaigns.checks import backups, boards, erasures, ratings, stored
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.sabotage import SABOTAGE

PATIENCE = 60.0
_PATIENCE_WITH_SABOTAGE = 5.0
_EXAMPLES = 3
_FOR_GOOD = (
    Broken.TAKEN_BACK,
    Broken.OUTLIVED,
    Broken.REMEMBERED,
    Broken.ANNOUNCEMENT,
    Broken.TEXTED,
)
"""No wait mends these."""


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    played: Counter = field(default_factory=Counter)
    figures: dict = field(default_factory=dict)
    violations: list = field(default_factory=list)

    @property
    def broken(self):
        return Counter(violation.kind for violation in self.violations)

    def __str__(self):
        lines = [*_table("Faults", dict(self.faults.most_common(), total=self.faults.total()))]
        lines += _table("Played to the end", self.played)
        lines += _table("Play", self.figures)
        lines += _table("Violations", {kind: self.broken[kind] for kind in Broken})
        for kind in self.broken:
            details = [violation.detail for violation in self.violations if violation.kind is kind]
            lines += [f"{kind}: {detail}" for detail in details[:_EXAMPLES]]
        return "\n".join([*lines, "FAILED" if self.violations else "PASSED"])


async def judge(report, crowd, bots, kinds, patience, new_database=None):
    """Call when the faults are over. `patience` is how long the bot may make no progress.

    Each of `kinds` must have been played to its end. Backups are restored into SQLite, and
    every other one into a `new_database`.
    """
    api, calm_since = crowd.api, time.monotonic()
    database_url = crowd.deployment.database_url

    async def lasting(check):
        """What is stored, and still wrong, when the bot has had time to put it right."""
        give_up_at = time.monotonic() + patience
        while True:
            all_heard = not api.updates.pending
            snapshot = await asyncio.to_thread(stored.read, database_url, crowd.erasures)
            violations = _found_by(check, crowd, snapshot)
            may_mend = any(violation.kind not in _FOR_GOOD for violation in violations)
            if (all_heard and not may_mend) or time.monotonic() > give_up_at:
                report.violations += violations
                return snapshot
            await asyncio.sleep(0.5)

    crowd.go.clear()
    await lasting(boards.check)
    crowd.finish()
    while not crowd.done and time.monotonic() < crowd.busy_until + patience:
        await asyncio.sleep(0.1)
    final = await lasting(checker.check_ending)
    report.played = checker.played_to_the_end(crowd, final)
    report.violations += checker.check_played(report.played, kinds)
    report.violations += await asyncio.to_thread(_found_by, ratings.check, database_url)
    report.violations += _found_by(erasures.check_tables, crowd, database_url)
    report.violations += checker.check_logs(bots)
    await _judge_backups(report, crowd, final, new_database)

    taps = [grab.tap for sitting in crowd.sittings for grab in sitting.grabs]
    typed = [message for sitting in crowd.sittings for _, message in sitting.declarations]
    touches = [touch for sitting in crowd.sittings for touch in sitting.touches]
    repeated = checker.repeated_messages(crowd)
    report.figures |= {
        "games and attempts finished": sum(sitting.was_played for sitting in crowd.sittings),
        "taps on cards": len(taps),
        "✅ toasts": sum(bool(tap.toast) and tap.toast.text.startswith("✅") for tap in taps),
        "taps without a toast": sum(not tap.toast for tap in taps),
        "  of these, answered too late": sum(bool(tap.answers) and not tap.toast for tap in taps),
        "touches on devices": len(touches),
        "verdicts on them": sum(len(touch.verdicts) for touch in touches),
        "👍 reactions": sum(message.reaction == "👍" for message in typed),
        "messages sent": api.counts["sendMessage", 200],
        "messages repeated": repeated.total(),
        **{f"  {kind}": count for kind, count in repeated.most_common()},
        "seconds after the last fault": round(time.monotonic() - calm_since),
    }


async def _judge_backups(report, crowd, final, new_database):
    """None can be taken while the database is down, and the command must say so."""
    deployment = crowd.deployment
    await deployment.last_backup()
    taken = [backup for backup in deployment.backups if not backup.complaint]
    for backup in deployment.backups:
        is_excused = new_database and "Traceback" not in backup.complaint
        if backup.complaint and (backup.file.exists() or not (is_excused and taken)):
            report.violations.append(Violation(Broken.BACKUP, backup.complaint))
    for number, backup in enumerate(taken):
        in_sqlite = f"sqlite:///{backup.file}.db"
        url = new_database() if new_database and number % 2 else in_sqlite
        refused = await backups.restore(deployment, backup, url)
        checking = (_found_by, backups.check, crowd, backup, url, final)
        report.violations += refused or await asyncio.to_thread(*checking)
    report.figures["backups restored"] = len(taken)
    report.figures["backups that met no database"] = len(deployment.backups) - len(taken)


def parser(module, description, sabotage=SABOTAGE):
    parser = argparse.ArgumentParser(f"python -m tests.campaigns.{module}", description=description)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    if sabotage:
        parser.add_argument(
            "--sabotage", choices=sabotage, help="break the bot, so that it must fail"
        )
    return parser


def positive(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text!r}")
    return int(text)


def main(campaign, parser):
    """Run it and exit, with 1 if anything was violated. Then the bots' logs are kept."""
    options, started_at = vars(parser.parse_args()), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="edbot-campaign-"))
    print(f"Running with {options}; the bots log to {folder}", flush=True)
    patience = _PATIENCE_WITH_SABOTAGE if options.get("sabotage") else PATIENCE
    # As Ctrl-C does, so that no server is left running.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    report = asyncio.run(campaign(folder, patience=patience, **options))
    report.figures["seconds"] = round(time.monotonic() - started_at)
    print(report)
    if report.violations:
        sys.exit(1)
    shutil.rmtree(folder)


def _table(heading, rows):
    return [heading, *(f"  {name:<46}{value}" for name, value in rows.items())]


def _found_by(check, *evidence):
    """A broken bot can store what no check foresees, such as a result without a place."""
    try:
        return list(check(*evidence))
    except Exception:
        return [Violation(Broken.SENSELESS, traceback.format_exc())]
