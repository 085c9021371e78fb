"""Following a group that becomes a supergroup, and so gets a new Telegram id."""

from sqlalchemy import delete, select, update

from edbot.service.nights import plans
from edbot.service.people import menus
from edbot.service.play import boards
from edbot.service.standings import recounts
from edbot.store.models.games import Game, Run
from edbot.store.models.people import Chat
from edbot.store.models.tournaments import Tournament
from edbot.store.models.traffic import Action, Outgoing
from edbot.writer.lookups import CHAT_BY_TELEGRAM_ID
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
    podiums = tx.session.scalars(select(Run).filter_by(chat_id=chat.id, is_podium=True)).all()
    for run in (*boards.unfinished(tx, chat), *podiums):
        run.message_id = None
    twin = tx.find(CHAT_BY_TELEGRAM_ID, new_id)
    plans.follow_upgrade(tx, chat, twin)
    if twin:
        _absorb(tx, chat, twin)
    chat.telegram_id, chat.former_telegram_id = new_id, old_id
    chat.write_token = chat.last_message_id = None
    tx.start_afresh()
    if chat.language or twin:
        menus.order(tx, chat)
    boards.revive(tx, chat)


def _absorb(tx: Tx, chat: Chat, twin: Chat) -> None:
    """The supergroup can speak before we learn what it was, and is then taken for a new group."""
    tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == twin.id))
    its_games = select(Game.id).where(Game.chat_id == twin.id)
    if tx.session.scalar(its_games.limit(1)):
        its_runs = update(Run).where(Run.game_id.in_(its_games), Run.player_id.is_(None))
        tx.session.execute(its_runs.values(chat_id=chat.id))
        recounts.order(tx, chat.id)
        recounts.order(tx, twin.id)
    for model in (Game, Tournament):
        tx.session.execute(update(model).where(model.chat_id == twin.id).values(chat_id=chat.id))
    chat.next_write_at = max(chat.next_write_at, twin.next_write_at)
    twin.telegram_id = twin.title = twin.language = twin.due_at = None
    tx.session.flush()
