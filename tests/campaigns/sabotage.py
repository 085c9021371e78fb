"""Faults planted in the bot as it is launched, to show that the checker can fail."""

from contextlib import contextmanager
from itertools import count

from sqlalchemy import event

from edbot.store.database import Database
from edbot.store.models.games import LoggedClaim

_ONE_IN = 4


def drop_commits():
    """One in four transactions with a claim is rolled back, and reported as committed."""
    writing, with_claims = Database.writing, count(1)

    @contextmanager
    def forgetful(database):
        with writing(database) as session:
            added = set()
            event.listen(session, "transient_to_pending", lambda _, row: added.add(type(row)))
            yield session
            if LoggedClaim in added and next(with_claims) % _ONE_IN == 0:
                session.flush()
                session.connection().exec_driver_sql("ROLLBACK")

    Database.writing = forgetful


def remove_lock():
    """Commands no longer take the write lock. Migrations, the patient ones, still do."""
    lock = Database.lock

    def only_for_migrations(database, connection, *, patient=False):
        if patient:
            lock(database, connection, patient=True)
        else:
            connection.begin()

    Database.lock = only_for_migrations


SABOTAGE = {"dropped-commit": drop_commits, "no-lock": remove_lock}
