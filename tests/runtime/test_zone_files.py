import subprocess
import sys
from importlib.resources import files

from tests.support.bots import environment

VANCOUVER = """
import datetime, zoneinfo, edbot
print(datetime.datetime(2027, 1, 15, tzinfo=zoneinfo.ZoneInfo("America/Vancouver")).strftime("%z"))
"""


def test_the_systems_outdated_zone_files_are_not_read(tmp_path):
    outdated = tmp_path / "America" / "Vancouver"
    outdated.parent.mkdir()
    outdated.write_bytes((files("tzdata") / "zoneinfo/America/Los_Angeles").read_bytes())
    system = environment() | {"PYTHONTZPATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", VANCOUVER], env=system) == b"-0700\n"
