"""Knowing an account again after its erasure, by a keyed hash that names nobody.

The key is in the database, so marks survive a restore and a new token. No export holds either.
"""

import hmac
import secrets
from typing import NamedTuple

from edbot.store.models.owners import Key
from edbot.writer.transaction import RowLookup, Tx

_PURPOSE = "marks"


class _Key(NamedTuple):
    purpose: str
    secret: str


_KEY = RowLookup(_Key, Key.metadata.tables["keys"].c.purpose)
_KEY.lasting = True


def of(tx: Tx, account: str) -> str:
    """The mark of a `Player.account` or a phone number. Once the key is loaded it costs no query.

    The first call stores the key, so on a hot path ask only where there is a mark to match.
    """
    key = tx.find(_KEY, _PURPOSE)
    if key is None:
        key = _Key(_PURPOSE, secrets.token_urlsafe(32))
        tx.insert(Key(**key._asdict()))
        tx.remember(_KEY, key)
    return hmac.digest(key.secret.encode(), account.encode(), "sha256")[:16].hex()
