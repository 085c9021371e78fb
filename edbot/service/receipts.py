"""Remembering what has been handled, for as long as it could come again."""

from edbot.service.lookups import RECEIPT
from edbot.service.transaction import Tx
from edbot.store.models.traffic import Receipt


def recall(tx: Tx, key: str) -> Receipt | None:
    receipt = tx.find(RECEIPT, key)
    return receipt if receipt and receipt.expires_at > tx.now else None


def keep(tx: Tx, key: str, seconds: float, answer: str | None = None) -> None:
    if receipt := tx.find(RECEIPT, key):
        receipt.answer, receipt.expires_at = answer, tx.now + seconds
        return
    receipt = Receipt(key=key, answer=answer, expires_at=tx.now + seconds)
    tx.session.add(receipt)
    tx.remember(RECEIPT, receipt)


def once(tx: Tx, key: str, seconds: float) -> bool:
    """True the first time, and then not again for that long."""
    if recall(tx, key):
        return False
    keep(tx, key, seconds)
    return True
