"""`edbot check`: what stands between a host's settings and a working bot. It changes nothing."""

import asyncio
from collections.abc import Iterator

from edbot.cli.checks.database import check_database
from edbot.cli.checks.findings import Finding, Level, fine, note, problem
from edbot.cli.checks.telegram import check_telegram
from edbot.runtime.logs import redactor
from edbot.settings import Settings, misspelt_settings, salvage_settings


def report() -> bool:
    """Print each finding as it is made. Returns whether there was no problem."""
    settings, faults = salvage_settings()
    hide = redactor(settings.secrets())
    problems = 0
    for finding in _findings(settings, faults):
        print(hide(str(finding)), flush=True)
        problems += finding.level is Level.PROBLEM
    print(f"\n{problems or 'No'} problem{'' if problems == 1 else 's'} found.")
    return not problems


def _findings(settings: Settings, faults: dict[str, str]) -> Iterator[Finding]:
    """A faulty setting has been replaced by its default, which is not what the host meant."""
    for complaint in dict.fromkeys(faults.values()):
        yield problem(complaint, "Correct it in .env, or in the environment, which overrides .env.")
    if not faults:
        yield fine("The settings are well formed.")
    yield from map(note, misspelt_settings())
    if not faults.keys() & {"token", "api_url"}:
        yield from asyncio.run(check_telegram(settings, mode_known="mode" not in faults))
    if "database_url" not in faults:
        yield check_database(settings.database_url)
