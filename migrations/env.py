"""Runs the migrations on the connection, and in the transaction, that edbot hands over."""

from alembic import context
from sqlalchemy import Connection, TypeDecorator

from edbot.settings import load_settings
from edbot.store.database import Database
from edbot.store.models import metadata


def render_plain_types(kind: str, item: object, _context: object) -> str | bool:
    """Keep edbot's own types out of new migrations, which must outlive any change to them."""
    return "sa.Text()" if kind == "type" and isinstance(item, TypeDecorator) else False


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata(),
        render_as_batch=True,
        render_item=render_plain_types,
        transactional_ddl=True,
    )
    context.run_migrations()


if handed_over := context.config.attributes.get("connection"):
    run(handed_over)
else:  # the `alembic` command, for writing a new migration
    with Database(load_settings().database_url).engine.begin() as own:
        run(own)
