"""What a group's admins have decided about a player, and how it outlasts that player's erasure."""

import hmac
import secrets
from typing import NamedTuple

from sqlalchemy import select

from edbot.errors import Refusal
from edbot.store.models.games import Game, Kind, Run
from edbot.store.models.owners import Key
from edbot.store.models.people import Chat, Measure, Player
from edbot.store.models.sms import Phone
from edbot.store.models.standings import Exclusion
from edbot.writer.transaction import CHAT, PLAYER, VENUE, RowLookup, Tx


def of(tx: Tx, player: Player) -> dict[int, set[Measure]]:
    """By group."""
    taken = {
        int(id): set(map(Measure, words)) for id, words in (player.measures or {}).items() if words
    }
    for chat_id in tx.session.scalars(select(Exclusion.chat_id).filter_by(player_id=player.id)):
        taken.setdefault(chat_id, set()).add(Measure.EXCLUDED)
    return taken


def store(tx: Tx, chat: Chat, player: Player, taken: set[Measure]) -> None:
    """In place of those that the group had taken."""
    exclusion = tx.session.get(Exclusion, (chat.id, player.id))
    if exclusion and Measure.EXCLUDED not in taken:
        tx.delete(exclusion)
    elif not exclusion and Measure.EXCLUDED in taken:
        tx.insert(Exclusion(chat_id=chat.id, player_id=player.id))
    own = [measure.value for measure in sorted(taken - {Measure.EXCLUDED})]
    by_group = (player.measures or {}) | {str(chat.id): own}
    player.measures = {id: words for id, words in by_group.items() if words} or None
    tx.note_access(chat)
    if chat.marks and not taken:
        chat.marks = {mark: id for mark, id in chat.marks.items() if id != player.id} or None


def introduce(chat: Chat, player: Player) -> None:
    """Let the group take measures against someone whom it may know only by their messages."""
    player.measures = {str(chat.id): [], **(player.measures or {})}


def forget(tx: Tx, player: Player) -> None:
    """Only the measures that hold are kept, with the marks to know the player by."""
    leave_marks(tx, player, player.account)
    player.measures = {id: words for id, words in (player.measures or {}).items() if words} or None


def admit(tx: Tx, game: Game, player_id: int) -> None:
    """The door of every game, which may be the first that a group sees of someone who is back."""
    player = tx.get(PLAYER, player_id)
    if game.chat_id is not None:
        recognise(tx, tx.get(CHAT, game.chat_id), player, player.account)
        require_unblocked(player, game.chat_id)
    elif player.measures and game.kind is Kind.INLINE:
        require_allowed(
            tx, tx.session.scalars(select(Run).filter_by(game_id=game.id)).one(), player_id
        )


def require_allowed(tx: Tx, run: Run, player_id: int) -> None:
    """For each move, since a block can come in the middle of a game. Its records are at hand."""
    player, chat_id = tx.get(PLAYER, player_id), run.game.chat_id
    if player.measures and run.game.kind is Kind.INLINE and run.venue_id:
        chat_id = tx.get(VENUE, run.venue_id).chat_id
    require_unblocked(player, chat_id)


def require_unblocked(player: Player, chat_id: int | None) -> None:
    if player.is_under(Measure.BLOCKED, chat_id):
        raise Refusal("An admin has blocked you from playing in this group.")


def leave_marks(tx: Tx, player: Player, *accounts: str | None) -> None:
    """Before the player parts with their phone, and with these accounts."""
    for chat_id in of(tx, player):
        phone = tx.session.get(Phone, player.id)
        theirs = filter(None, (*accounts, phone.number if phone else None))
        if (chat := tx.find(CHAT, chat_id)) and (
            new := {mark_of(tx, a): player.id for a in theirs}
        ):
            chat.marks = (chat.marks or {}) | new


def earlier_self(tx: Tx, chat: Chat, account: str | None) -> int | None:
    """The player that this account or phone was, if the group has a measure against them."""
    return chat.marks.get(mark_of(tx, account)) if chat.marks and account else None


def recognise(tx: Tx, chat: Chat, player: Player, account: str | None) -> None:
    """Put the player under the measures that the group took when they were someone else."""
    former_id = earlier_self(tx, chat, account)
    if former_id is None or former_id == player.id:
        return
    former, mark = tx.get(PLAYER, former_id), mark_of(tx, account or "")
    inherit(tx, player, former, chat.id)
    is_gone = former.name is None
    chat.marks = {
        one: player.id if one == mark or (is_gone and id == former_id) else id
        for one, id in (chat.marks or {}).items()
    }
    if is_gone:  # only their old games are left to keep off the tables
        store(tx, chat, former, of(tx, former).get(chat.id, set()) & {Measure.EXCLUDED})


def inherit(tx: Tx, heir: Player, former: Player, only_in: int | None = None) -> None:
    for chat_id, taken in of(tx, former).items():
        if only_in in (None, chat_id) and (chat := tx.find(CHAT, chat_id)):
            store(tx, chat, heir, taken | of(tx, heir).get(chat_id, set()))


_PURPOSE = "marks"


class _Key(NamedTuple):
    purpose: str
    secret: str


_KEY = RowLookup(_Key, Key.metadata.tables["keys"].c.purpose)
_KEY.lasting = True


def mark_of(tx: Tx, account: str) -> str:
    """The mark of a `Player.account` or a phone number. Once the key is loaded it costs no query.

    It is a keyed hash that names nobody, by which an account is known again after its erasure.
    The key is in the database, so marks survive a restore and a new token. No export holds either.
    The first call stores the key, so on a hot path ask only where there is a mark to match.
    """
    key = tx.find(_KEY, _PURPOSE)
    if key is None:
        key = _Key(_PURPOSE, secrets.token_urlsafe(32))
        tx.insert(Key(**key._asdict()))
        tx.remember(_KEY, key)
    return hmac.digest(key.secret.encode(), account.encode(), "sha256")[:16].hex()
