"""Updates that were put aside in a flood. They are stored, so Telegram may forget them."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from edbot.store.models.traffic import Overflow
from edbot.writer.transaction import Tx


def put_aside(tx: Tx, payloads: Sequence[str]) -> None:
    tx.session.connection().execute(insert(Overflow), [{"payload": text} for text in payloads])


def oldest(tx: Tx, limit: int, done: Sequence[int]) -> dict[int, str]:
    """By id, once those that are `done` have gone."""
    connection = tx.session.connection()
    if done:
        connection.execute(delete(Overflow).where(Overflow.id.in_(done)))
    waiting = select(Overflow.id, Overflow.payload).order_by(Overflow.id).limit(limit)
    return dict(connection.execute(waiting).all())
