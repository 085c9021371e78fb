"""The counters behind ids. An id lives on in old buttons, so it must never be given out twice."""

from sqlalchemy import Connection, column, func, select, table, text

_POSTGRES_COUNTER = text("""
    SELECT name, sequence FROM (
        SELECT attname, pg_get_serial_sequence(quote_ident(:table), attname) FROM pg_attribute
        WHERE attrelid = to_regclass(quote_ident(:table)) AND attnum > 0 AND NOT attisdropped
    ) AS columns (name, sequence) WHERE sequence IS NOT NULL
""")
_SQLITE_COUNTED = text("SELECT name FROM sqlite_master WHERE sql LIKE '% AUTOINCREMENT%'")
_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))


def last_id(connection: Connection, name: str) -> int | None:
    """The highest id that the table has given out; None if it has not counted any."""
    if connection.dialect.name == "sqlite":
        return sqlite_last_ids(connection).get(name)
    if counter := connection.execute(_POSTGRES_COUNTER, {"table": name}).first():
        last: int | None = connection.scalar(select(func.pg_sequence_last_value(counter.sequence)))
        return last
    return None


def sqlite_last_ids(connection: Connection) -> dict[str, int]:
    if not connection.scalars(_SQLITE_COUNTED).all():
        return {}
    return dict(connection.execute(select(*_SQLITE_COUNTERS.c)).all())


def resume_after(connection: Connection, name: str, used: int) -> None:
    """Make the table's next id higher than `used`, and than any row's."""
    if connection.dialect.name == "sqlite":
        counted = name in connection.scalars(_SQLITE_COUNTED).all()
        if counted and used > (last_id(connection, name) or 0):
            connection.execute(_SQLITE_COUNTERS.delete().where(_SQLITE_COUNTERS.c.name == name))
            connection.execute(_SQLITE_COUNTERS.insert().values(name=name, seq=used))
    elif counter := connection.execute(_POSTGRES_COUNTER, {"table": name}).first():
        highest = connection.scalar(select(func.max(column(counter.name))).select_from(table(name)))
        if last := max(used, highest or 0):
            connection.execute(select(func.setval(counter.sequence, last)))
