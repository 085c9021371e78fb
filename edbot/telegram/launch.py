"""Signing in to the app, by the launch data that Telegram gives its page. It is never logged."""

import hmac
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import parse_qsl

import msgspec

from edbot.errors import Refusal
from edbot.language.i18n import shipped_language
from edbot.service import traffic
from edbot.service.directory import Launch
from edbot.service.play import games
from edbot.store.models.people import Player
from edbot.telegram import addresses
from edbot.telegram.context import Account, name_of
from edbot.telegram.inbound.reading import MESSAGE_MEMORY, erasure_key
from edbot.writer.transaction import Tx

FRAMED_BY = ("https://web.telegram.org",)
_GOOD_FOR = 24 * 60 * 60


@dataclass(frozen=True)
class SignIn:
    token: str = field(repr=False)

    def __call__(self, tx: Tx, data: str) -> Launch:
        try:
            fields = self._signed(data)
            user = msgspec.json.decode(fields["user"], type=Account)
            if int(fields["auth_date"]) < _earliest(tx, user):
                raise ValueError("too old")
        except (ValueError, KeyError, msgspec.DecodeError):
            raise Refusal("I could not tell who you are. Open it again from Telegram.") from None
        known = tx.find(addresses.PLAYER_BY_TELEGRAM_ID, user.id)
        their_chat = tx.find(addresses.CHAT_BY_TELEGRAM_ID, user.id)
        language = (their_chat and their_chat.language) or shipped_language(user.language_code)
        table = fields.get("start_param", "")
        return Launch(str(user.id), known, table, language or "", partial(_enrol, tx, user, known))

    def _signed(self, data: str) -> dict[str, str]:
        pairs = parse_qsl(data, keep_blank_values=True)
        text = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        secret = hmac.digest(b"WebAppData", self.token.encode(), "sha256")
        fields = dict(pairs)
        if not games.seal_matches(
            fields["hash"], hmac.digest(secret, text.encode(), "sha256").hex()
        ):
            raise ValueError("not ours")
        return fields


def _earliest(tx: Tx, user: Account) -> float:
    """A page that was open before an erasure must not store its player again by reconnecting."""
    erasure = traffic.receipt(tx, erasure_key(user.id))
    return max(tx.now - _GOOD_FOR, int(erasure.expires_at - MESSAGE_MEMORY) if erasure else 0)


def _enrol(tx: Tx, user: Account, known: Player | None) -> Player:
    """The data may be a day old, so it renames nobody."""
    addresses.chat_for(tx, user.id, is_group=False)
    return known or addresses.player_for(tx, user.id, name_of(user))
