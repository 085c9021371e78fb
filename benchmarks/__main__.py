"""Measure edbot beside its baselines, or with `report` print the latest figures and draw them."""

import argparse
import asyncio
import gc
import logging
import shutil
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil

from benchmarks import chart, report, results
from benchmarks.measures import MEASURES
from benchmarks.plan import QUICK, Plan, RunFailed
from benchmarks.profiling import find_py_spy
from benchmarks.programs import ROOT

log = logging.getLogger("benchmarks")


def main() -> None:
    options = _options()
    # While we sweep 2,000 simulated phones none hears its verdict, and that would count as waiting.
    gc.freeze()
    gc.set_threshold(10_000, 1, 10_000)
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    # A quick run must not pass for the real one, so it keeps its figures and its chart apart.
    folder = ROOT / "build" / ("bench-quick" if options.quick else "bench")
    try:
        if options.measures == ["report"]:
            _report(folder, (folder if options.quick else ROOT / "docs") / "performance.png")
        else:
            _keep_databases_in(options.disk)
            _measure(options.measures or list(MEASURES), _plan(options), folder)
    except RunFailed as failure:
        sys.exit(f"benchmarks: {failure}")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)} (default: all)")
    add("--rounds", type=int, help="of each comparison (default: 5)")
    add("--quick", action="store_true", help="tiny sizes, to see that everything runs")
    add("--edbot", metavar="PATH", help="an installed executable (default: this checkout)")
    add("--against", metavar="PATH", help="another executable, to compare speed with")
    add("--minutes", type=float, help="of play for memory (default: 15)")
    add("--profile", type=Path, metavar="FILE", help="a py-spy record of a closed loop")
    add("--disk", type=Path, metavar="FOLDER", default="/var/tmp", help="for the databases")
    options = parser.parse_args()
    unknown = [name for name in options.measures if name not in MEASURES]
    if unknown and options.measures != ["report"]:
        parser.error(f"choose from {', '.join(MEASURES)}, or report alone, not {unknown[0]!r}")
    if not all(value is None or value > 0 for value in (options.rounds, options.minutes)):
        parser.error("--rounds and --minutes must be above 0")
    for flag, path in (("--edbot", options.edbot), ("--against", options.against)):
        if path and not shutil.which(path):
            parser.error(f"{flag} must be an executable, and {path} is not")
    return options


def _plan(options: argparse.Namespace) -> Plan:
    if options.profile:
        find_py_spy()  # now, rather than after minutes of measuring
    plan = QUICK if options.quick else Plan()
    return replace(
        plan,
        edbot=_executable(options.edbot),
        against=_executable(options.against),
        profile=options.profile,
        rounds=options.rounds or plan.rounds,
        memory_minutes=options.minutes or plan.memory_minutes,
    )


def _executable(name: str | None) -> Path | None:
    found = name and shutil.which(name)
    return Path(found).absolute() if found else None


def _keep_databases_in(folder: Path) -> None:
    folder = folder.resolve()
    if not folder.is_dir():
        raise RunFailed(f"There is no folder {folder}: name one with --disk.")
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    kind = next((mounts[place] for place in (folder, *folder.parents) if place in mounts), None)
    if kind in ("tmpfs", "ramfs"):
        raise RunFailed(f"{folder} is in memory, where commits cost nothing: use --disk.")
    tempfile.tempdir = str(folder)


def _measure(measures: list[str], plan: Plan, folder: Path) -> None:
    done = []
    for measure in measures:
        log.info("Measuring %s", measure)
        began = time.monotonic()
        done.append(results.save(folder, measure, asyncio.run(MEASURES[measure](plan)), plan))
        log.info("It took %.0f s\n", time.monotonic() - began)
        print(report.figures(done[-1]), flush=True)
    print(report.verdicts(done))


def _report(folder: Path, picture: Path) -> None:
    saved = results.latest(folder)
    if not saved:
        raise RunFailed(f"There are no figures in {folder}: run `python -m benchmarks` first.")
    print(*map(report.figures, saved), report.verdicts(saved), sep="\n")
    series = {result.measure: result.series for result in saved}
    if missing := [measure for measure in chart.NEEDS if measure not in series]:
        log.info("The chart was not drawn: it also needs %s", ", ".join(missing))
    else:
        chart.draw(series, picture)
        log.info("Drew %s", picture)


if __name__ == "__main__":
    main()
