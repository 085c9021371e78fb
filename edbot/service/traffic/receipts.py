"""Remembering what has been handled, for as long as it could come again."""

from typing import NamedTuple

from edbot.store.models.traffic import Receipt
from edbot.writer.transaction import RowLookup, Tx


class Memory(NamedTuple):
    key: str
    answer: str | None
    expires_at: float


RECEIPT = RowLookup(Memory, Receipt.metadata.tables["receipts"].c.key)


def recall(tx: Tx, key: str) -> Memory | None:
    receipt = tx.find(RECEIPT, key)
    return receipt if receipt and receipt.expires_at > tx.now else None


def keep(tx: Tx, key: str, seconds: float, answer: str | None = None) -> None:
    receipt = Memory(key, answer, tx.now + seconds)
    tx.session.put(Receipt, key, receipt._asdict())
    tx.remember(RECEIPT, receipt)


def once(tx: Tx, key: str, seconds: float) -> bool:
    """True the first time, and then not again for that long."""
    if recall(tx, key):
        return False
    keep(tx, key, seconds)
    return True
