from functools import partial

import pytest

from tests.hosting.databases import add_history, migrated
from tests.support.bots import run_edbot


@pytest.fixture
def edbot(tmp_path):
    """Runs a real command in the test's folder: (exit code, stdout, stderr)."""
    return partial(run_edbot, cwd=tmp_path)


@pytest.fixture
def filled_url(sqlite_url):
    """A SQLite database of this release, with a little history."""
    return add_history(migrated(sqlite_url))
