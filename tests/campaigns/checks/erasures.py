"""Whoever is forgotten is in no table, and on no screen that was drawn afterwards."""

import re
from contextlib import closing
from math import inf

from sqlalchemy import inspect

from edbot.store.database import Database
from tests.campaigns.checks.violations import Broken, Violation


def check_screens(crowd, _stored):
    """Each circle waits for an erasure before it moves, so all that it reads later is newer."""
    for circle in crowd.circles:
        for erasure in circle.erasures:
            for text in circle.read[erasure.read :] if erasure.told_at < inf else ():
                if erasure.name in text:
                    yield Violation(Broken.REMEMBERED, f"{erasure.name} is shown in {text!r}")
                    break


def check_tables(crowd, database_url, before=inf):
    """For the names and Telegram ids of those who were told `before` then."""
    told = [erasure for erasure in crowd.erasures if erasure.told_at < before]
    traces = [re.escape(erasure.name) for erasure in told]
    traces += [rf"(?<!\d){erasure.user.id}(?!\d)" for erasure in told if erasure.user]
    if not traces:
        return
    trace = re.compile("|".join(traces))
    with closing(Database(database_url)) as database, database.reading() as session:
        connection = session.connection()
        for table in inspect(connection).get_table_names():
            for row in connection.exec_driver_sql(f"SELECT * FROM {table}"):
                if found := trace.search(str(tuple(row))):
                    yield Violation(Broken.REMEMBERED, f"{found[0]} is in {table}: {row}")
