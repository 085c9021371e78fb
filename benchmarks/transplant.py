"""Moving opened games into the database of another release, which has a schema of its own."""

from contextlib import closing

from sqlalchemy import JSON, Connection, MetaData, select

from edbot.store import sequences
from edbot.store.database import Database


def transplant(source_url: str, target_url: str) -> None:
    """The columns that both know take the place of whatever the target held."""
    with (
        closing(Database(source_url)) as origin,
        closing(Database(target_url)) as destination,
        origin.connect() as source,
        destination.connect() as target,
    ):
        destination.lock(target)
        ours, theirs = _reflected(source).tables, _reflected(target).sorted_tables
        shared = [table for table in theirs if table.name in ours]
        for table in reversed(shared):
            target.execute(table.delete())
        for table in shared:
            columns = [column for column in ours[table.name].c if column.name in table.c]
            if rows := source.execute(select(*columns)).mappings().all():
                target.execute(table.insert(), [dict(row) for row in rows])
                sequences.resume_after(target, table.name, 0)
        target.commit()


def _reflected(connection: Connection) -> MetaData:
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return found
