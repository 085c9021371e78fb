"""A server that is tuned for other work weakens none of our promises."""

from contextlib import closing

import pytest

from edbot.store.database import Database


@pytest.mark.parametrize(
    ("setting", "default", "needed"),
    [
        # A snapshot taken before the lock is granted would miss the last holder's claims.
        ("default_transaction_isolation", "repeatable read", ("read committed", "on")),
        ("synchronous_commit", "off", ("read committed", "local")),
        ("synchronous_commit", "remote_apply", ("read committed", "remote_apply")),
    ],
)
def test_a_write_sees_the_latest_commit_and_reaches_the_disk(
    postgres, postgres_url, setting, default, needed
):
    name = postgres_url.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} SET {setting} = '{default}'")
    with closing(Database(postgres_url)) as database, database.writing() as session:
        show = session.connection().exec_driver_sql
        isolation = show("SHOW transaction_isolation").scalar()
        assert (isolation, show("SHOW synchronous_commit").scalar()) == needed
