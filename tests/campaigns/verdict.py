"""The end of every campaign: let the dust settle, check, and report."""

import argparse
import asyncio
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.campaigns import checker, ratings
from tests.campaigns.sabotage import SABOTAGE

PATIENCE = 60.0
_PATIENCE_WITH_SABOTAGE = 5.0
_EXAMPLES = 3


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    figures: dict = field(default_factory=dict)
    violations: list = field(default_factory=list)

    @property
    def broken(self):
        return Counter(violation.kind for violation in self.violations)

    def __str__(self):
        lines = [*_table("Faults", dict(self.faults.most_common(), total=self.faults.total()))]
        lines += _table("Play", self.figures)
        lines += _table("Violations", {kind: self.broken[kind] for kind in checker.Broken})
        for kind in self.broken:
            details = [violation.detail for violation in self.violations if violation.kind is kind]
            lines += [f"{kind}: {detail}" for detail in details[:_EXAMPLES]]
        return "\n".join([*lines, "FAILED" if self.violations else "PASSED"])


async def judge(report, crowd, bots, database_url, patience):
    """Call when the faults are over. `patience` is how long the bot may make no progress."""
    api, clubs = crowd.api, crowd.clubs

    async def lasting(check):
        """What is still wrong when the bot has had time to put it right."""
        give_up_at = time.monotonic() + patience
        while True:
            games = await asyncio.to_thread(checker.read_games, database_url)
            violations = list(check(clubs, games))
            if not (violations or api.updates.pending) or time.monotonic() > give_up_at:
                return violations
            await asyncio.sleep(1)

    crowd.go.clear()
    report.violations += await lasting(checker.check_boards)
    crowd.finish()
    progress, give_up_at = None, 0.0
    while not crowd.done and (progress != crowd.moves or time.monotonic() < give_up_at):
        if progress != crowd.moves:
            progress, give_up_at = crowd.moves, time.monotonic() + patience
        await asyncio.sleep(0.1)
    report.violations += await lasting(checker.check_ending)
    report.violations += await asyncio.to_thread(ratings.check, database_url)
    report.violations += checker.check_logs(bots)

    sittings = [sitting for club in clubs for sitting in club.sittings]
    taps = [grab.tap for sitting in sittings for grab in sitting.grabs]
    typed = [said.message for sitting in sittings for said in sitting.declarations]
    report.figures |= {
        "games finished": sum(sitting.over for sitting in sittings),
        "taps on cards": len(taps),
        "✅ toasts": sum(bool(tap.toast) and tap.toast.text.startswith("✅") for tap in taps),
        "taps without a toast": sum(not tap.toast for tap in taps),
        "👍 reactions": sum(message.reaction == "👍" for message in typed),
        "messages sent": api.counts["sendMessage", 200],
        "messages repeated": checker.repeated_messages(clubs),
    }


def parser(module, description, sabotage=SABOTAGE):
    parser = argparse.ArgumentParser(f"python -m tests.campaigns.{module}", description=description)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--sabotage", choices=sabotage, help="break the bot, so that it must fail")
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
    patience = _PATIENCE_WITH_SABOTAGE if options["sabotage"] else PATIENCE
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
