"""The latest raw figures of each measure, kept as JSON."""

import json
import platform
import subprocess
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from benchmarks.measures import MEASURES
from benchmarks.plan import Plan, Series
from benchmarks.programs import ROOT


class Result(NamedTuple):
    measure: str
    series: Series
    plan: dict[str, Any]
    conditions: str
    """The code and the machine."""
    ended_at: str


def save(folder: Path, measure: str, series: Series, plan: Plan) -> Result:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    result = Result(measure, series, asdict(plan), _conditions(plan), now)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{measure}.json").write_text(json.dumps(result._asdict(), indent=1, default=str))
    return result


def latest(folder: Path) -> list[Result]:
    files = (folder / f"{measure}.json" for measure in MEASURES)
    return [Result(**json.loads(file.read_text())) for file in files if file.exists()]


def _conditions(plan: Plan) -> str:
    return (
        f"{'installed' if plan.edbot else 'checkout'} at {_commit()}, "
        f"{psutil.cpu_count()} cores ({platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def _commit() -> str:
    command = ["git", "-C", str(ROOT), "describe", "--always", "--dirty"]
    try:
        return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return "an unknown commit"
