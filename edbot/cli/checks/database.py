"""Whether the database can be reached, written to, and brought to this release's schema."""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, exc, inspect

from edbot.cli.checks.findings import Finding, fine, note, problem
from edbot.errors import HostError
from edbot.runtime import event_loop
from edbot.store import leadership, postgres, schema
from edbot.store.database import Database, DatabaseAway

_MAY_CREATE = """
    SELECT has_schema_privilege(current_schema(), 'CREATE')
       AND current_setting('transaction_read_only') = 'off'
"""
_RESTORE = "Restore a backup into a new database, with `edbot restore FILE`."


def check_database(url: str) -> Finding:
    try:
        database = Database(url)
    except HostError as error:
        return problem(str(error), "Do that, or correct EDBOT_DATABASE_URL.")
    if database.path and (finding := _file(database.path)):
        return finding
    try:
        with closing(database), database.connect() as connection:
            return _server(database, connection) or _schema(database, connection)
    except postgres.UnfitServer as error:
        return problem(error.fault, error.fix)
    except schema.NewerDatabase as error:
        return problem(str(error), "Install the release that last ran on it, or a later one.")
    except DatabaseAway as error:
        otherwise = _RESTORE if database.path else "Start the server, and create the database."
        return problem(str(error), f"Check EDBOT_DATABASE_URL. If it is right: {otherwise}")
    except exc.DBAPIError as error:
        return problem(
            f"The database {database} cannot be read: {error.orig}",
            "Check EDBOT_DATABASE_URL, and that its user owns edbot's tables.",
        )


def _file(path: Path) -> Finding | None:
    """What can be told without opening it, which would create it."""
    folder = path.absolute().parent
    if not os.path.isdir(folder):  # noqa: PTH112 (pathlib raises where it may not look)
        return problem(
            f"The database's folder, {folder}, does not exist.",
            "Create it, or correct EDBOT_DATABASE_URL.",
        )
    if not os.access(folder, os.W_OK | os.X_OK) or (path.exists() and not os.access(path, os.W_OK)):
        return problem(
            f"This user may not write to {path.absolute()} or its folder.",
            "Make both writable for the user that runs edbot.",
        )
    if not path.exists():
        return note(f"There is no database at {path.absolute()} yet. `edbot run` creates it.")
    return None


def _server(database: Database, connection: Connection) -> Finding | None:
    if not database.path and not connection.exec_driver_sql(_MAY_CREATE).scalar():
        return problem(
            f"edbot may not create tables in {database}.",
            "Make its user the database's owner, and use the primary server, not a standby.",
        )
    if not database.path and (obstacle := event_loop.run(leadership.obstacle(database))):
        return problem(
            f"A replica could not take part in choosing a leader, and so never play: {obstacle}",
            "Connect directly or through a pooler in session mode, as a user who may hold several "
            "connections and take advisory locks.",
        )
    return None


def _schema(database: Database, connection: Connection) -> Finding:
    found, head = schema.revision_of(connection), schema.revisions()[-1]
    if found is None:
        ours = {table.name for table in schema.tables_at(head)}
        if taken := sorted(ours.intersection(inspect(connection).get_table_names())):
            return problem(
                f"{database} is another program's: it already has a table named {taken[0]}.",
                "Set EDBOT_DATABASE_URL to a database of edbot's own.",
            )
        return note(f"The database {database} is empty of games. `edbot run` sets it up.")
    if lacking := schema.missing_parts(connection, found):
        return problem(f"The database {database} lacks {', '.join(lacking)}.", _RESTORE)
    if found != head:
        return note(f"The database {database} has schema {found}. `edbot run` takes it to {head}.")
    return fine(f"The database {database} answers, and has the current schema ({head}).")
