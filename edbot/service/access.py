"""Who owns the bot, and who is banned from it. The writer keeps both, so asking costs no query."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, null, select, update

from edbot.errors import Refusal
from edbot.service import measures, traffic
from edbot.store.models.notices import Notice
from edbot.store.models.owners import Ban, Owner
from edbot.store.models.people import Chat, Player
from edbot.store.models.sms import LinkCode, Phone, SmsEntry
from edbot.writer.transaction import Fact, Tx

_CODE_LIFE = 60 * 60


class Access(NamedTuple):
    owners: set[int]
    banned_chats: set[int]
    """Groups, and the private chats of banned players."""
    banned_marks: set[str]


def _read(connection: Connection) -> Access:
    chat = func.coalesce(Ban.chat_id, Player.chat_id)
    bans = select(null(), chat, Ban.account_mark, Ban.phone_mark).outerjoin_from(Ban, Player)
    both = select(Owner.player_id, null(), null(), null()).union_all(bans)
    rows: Sequence[Any] = connection.execute(both).all()
    owners, chats, accounts, phones = ({row[n] for row in rows if row[n]} for n in range(4))
    return Access(owners, chats, accounts | phones)


_ACCESS = Fact(_read)


def of(tx: Tx) -> Access:
    return tx.know(_ACCESS)


def new_owner_code(tx: Tx) -> str:
    code = secrets.token_hex(16)
    traffic.keep_receipt(tx, _receipt_of(code), _CODE_LIFE)
    return code


def spend_owner_code(tx: Tx, code: str) -> bool:
    is_good = traffic.receipt(tx, _receipt_of(code)) is not None
    if is_good:
        traffic.keep_receipt(tx, _receipt_of(code), -_CODE_LIFE)
    return is_good


def add_owner(tx: Tx, player_id: int) -> None:
    if player_id not in of(tx).owners:
        tx.session.add(Owner(player_id=player_id, created_at=tx.now))
        tx.start_afresh()


def remove_owner(tx: Tx, player_id: int) -> None:
    tx.session.execute(delete(Owner).filter_by(player_id=player_id))
    tx.start_afresh()


def is_banned(tx: Tx, account: str) -> bool:
    """Of a `Player.account`, or a phone number."""
    banned = of(tx).banned_marks
    return bool(banned) and measures.mark_of(tx, account) in banned


def require_bannable(tx: Tx, player: Player) -> None:
    if player.id in of(tx).owners:
        raise Refusal("An owner cannot be banned.")
    if player.account is None and tx.session.get(Phone, player.id) is None:
        raise Refusal("That player has been forgotten, so there is nobody to ban.")


def ban(tx: Tx, whom: Player | Chat) -> Ban:
    """A second time changes nothing."""
    which = {"chat_id" if isinstance(whom, Chat) else "player_id": whom.id}
    if earlier := tx.session.scalar(select(Ban).filter_by(**which)):
        return earlier
    made = Ban(**which, created_at=tx.now)
    if isinstance(whom, Player):
        require_bannable(tx, whom)
        phone = tx.session.get(Phone, whom.id)
        made.account_mark = whom.account and measures.mark_of(tx, whom.account)
        made.phone_mark = measures.mark_of(tx, phone.number) if phone else None
        for pending in (LinkCode, Notice, SmsEntry):
            tx.session.execute(delete(pending).filter_by(player_id=whom.id))
    tx.session.add(made)
    tx.note_access(whom)
    tx.start_afresh()
    return made


def lift(tx: Tx, lifted: Ban) -> None:
    tx.session.delete(lifted)
    tx.start_afresh()


def forget(tx: Tx, player_id: int) -> None:
    """Their ban stays, but no longer says whose it is."""
    tx.session.execute(update(Ban).filter_by(player_id=player_id).values(player_id=None))


def _receipt_of(code: str) -> str:
    """Not the code itself, which would work for whoever reads a backup."""
    return f"owner:{sha256(code.encode()).hexdigest()}"
