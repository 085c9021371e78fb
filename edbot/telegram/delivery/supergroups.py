"""Following a group that becomes a supergroup, and so gets a new Telegram id."""

from sqlalchemy import delete, select, update

from edbot.service.standings import recounts
from edbot.store.models.games import Game, Run, Venue
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Board, Outgoing
from edbot.store.models.tournaments import Tournament
from edbot.telegram import addresses
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from edbot.telegram.delivery import boards, menus, night_cards, outbox
from edbot.writer.transaction import Tx


def move_group(tx: Tx, old_id: int, new_id: int) -> None:
    """Hearing of it again changes nothing."""
    chat = tx.find(CHAT_BY_TELEGRAM_ID, old_id)
    if chat is None or old_id == new_id:
        return
    # Message ids mean nothing in the new chat.
    waiting = Outgoing.chat_id == chat.id
    tx.session.execute(delete(Outgoing).where(waiting, Outgoing.action != Action.SEND))
    tx.session.execute(update(Outgoing).where(waiting).values(message_id=None))
    podiums = select(Board).join(Run).where(Board.chat_id == chat.id, Run.is_podium)
    for board in (*boards.unfinished(tx, chat), *tx.session.scalars(podiums)):
        board.message_id = None
    twin = tx.find(CHAT_BY_TELEGRAM_ID, new_id)
    night_cards.follow_upgrade(tx, chat, twin)
    if twin:
        _absorb(tx, chat, twin)
    chat.telegram_id, chat.former_telegram_id, chat.blocked = new_id, old_id, False
    state = outbox.sender_state(tx, chat.id)
    state.write_token = state.last_message_id = None
    tx.start_afresh()
    if chat.language or twin:
        menus.order(tx, chat)
    boards.revive(tx, chat)


def _absorb(tx: Tx, chat: Chat, twin: Chat) -> None:
    """The supergroup can speak before we learn what it was, and is then taken for a new group."""
    tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == twin.id))
    its_games = select(Game.id).where(Game.chat_id == twin.id)
    if tx.session.scalar(its_games.limit(1)):
        for venue in tx.session.scalars(select(Venue).filter_by(chat_id=twin.id)).all():
            if venue.topic is not None:
                heir = addresses.venue_for(tx, chat, venue.topic)
                tx.session.execute(
                    update(Run).filter_by(venue_id=venue.id).values(venue_id=heir.id)
                )
        recounts.order(tx, chat.id)
        recounts.order(tx, twin.id)
    for model in (Board, Game, Tournament):
        tx.session.execute(update(model).where(model.chat_id == twin.id).values(chat_id=chat.id))
    ours, its = (outbox.sender_state(tx, one.id) for one in (chat, twin))
    ours.next_write_at = max(ours.next_write_at, its.next_write_at)
    twin.telegram_id = twin.title = twin.language = its.due_at = None
    tx.session.flush()
