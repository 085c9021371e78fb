"""What Telegram makes of a changed run, a forgotten player, a block or a group's new id."""

from sqlalchemy import delete, select, update

from edbot.service import notices, privacy, reminders
from edbot.service.nights import schedule
from edbot.service.standings import periods, recounts
from edbot.store.models.games import Game, Phase, Run, Seat, Tournament, Venue
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat, Player
from edbot.store.models.telegram import Action, Board, Outgoing, Priority
from edbot.telegram import addresses
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from edbot.telegram.delivery import app_lobbies, boards, inline, menus, night_boards, outbox
from edbot.writer.transaction import CHAT, VENUE, Change, Channel, Tx


class TelegramChannel(Channel):
    def run_changed(self, tx: Tx, run: Run, change: Change) -> None:
        """One write a round: a card that is taken in mid-round is told by its toast."""
        in_app = run.game.options.app
        is_shown = app_lobbies.shows(run, change) if in_app else change is not Change.MID_ROUND
        board = _board_for(tx, run) if is_shown else None
        if board is None:
            return
        if run.game.tournament_id:
            board = _follow_tournament(tx, run, change)
        if run.play is None and run.phase is Phase.OVER:  # a podium, or a lobby that has closed
            night_boards.wind_up(tx, board.chat_id)
        if in_app:
            app_lobbies.follow(tx, board, run, change)
            return
        if Change.TO_FRONT in change or (
            Change.CONTROLLED in change and boards.is_out_of_sight(tx, board)
        ):
            board.repost = True
        priority = Priority.ANSWER if Change.REVISED in change else None
        boards.redraw(tx, board, Priority.UNASKED if Change.UNASKED in change else priority)

    def night_changed(self, tx: Tx, night: Night, change: Change) -> None:
        night_boards.follow(tx, night, change)

    def forget(self, tx: Tx, player: Player) -> None:
        """An inline message's id and its chat's instance may stand for the people in it."""
        theirs = Run.game_id.in_(select(Seat.game_id).filter_by(player_id=player.id))
        spent = select(Board).join(Run).where(Board.inline_id.is_not(None), theirs)
        drawn = spent.where(Run.phase == Phase.OVER, Board.stale_since.is_(None))
        for board in tx.session.scalars(drawn).all():
            inline.let_go(tx, board)
        if player.telegram_id is not None:
            forget_account(tx, player.telegram_id)
        player.telegram_id = None


def forget_account(tx: Tx, telegram_id: int) -> None:
    """What is kept of a Telegram user whether or not they have played."""
    if chat := tx.find(CHAT_BY_TELEGRAM_ID, telegram_id):
        tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == chat.id))
        for board in boards.unfinished(tx, chat):
            boards.run_of(tx, board).venue_id = None
            boards.remove(tx, board)
        state = outbox.sender_state(tx, chat.id)
        chat.telegram_id = state.due_at = state.write_token = state.latest_board = None
        privacy.forget_private_chat(tx, chat)
    tx.erased = True
    tx.start_afresh()


def note_block(tx: Tx, chat: Chat) -> None:
    """Answers stay queued: one may be to the `/start` with which they have just come back."""
    chat.blocked = True
    reminders.set_hour(tx, chat, None)
    notices.withdraw(tx, chat_id=chat.id)
    notices.withdraw(tx, group_id=chat.id)
    unwanted = Outgoing.priority > Priority.ANSWER
    tx.session.execute(delete(Outgoing).where(Outgoing.chat_id == chat.id, unwanted))


def leave(tx: Tx, group: Chat) -> None:
    """With no last words."""
    tx.session.execute(delete(Outgoing).filter_by(chat_id=group.id))
    group.blocked = False
    outbox.post(tx, group, Action.LEAVE, {"text": "", "keyboard": []}, urgent=True)
    note_block(tx, group)


def stay(tx: Tx, group_id: int) -> None:
    """Unless the bot has left already."""
    tx.session.execute(delete(Outgoing).filter_by(chat_id=group_id, action=Action.LEAVE))


def note_unblock(tx: Tx, chat: Chat) -> None:
    if chat.blocked:
        chat.blocked = False
        schedule.take_up_again(tx, chat)


def _board_for(tx: Tx, run: Run) -> Board | None:
    """A run at one of our venues gets its board when it first changes."""
    if run.venue_id is None:
        return None
    board, venue = tx.find(boards.BOARD_OF_RUN, run.id), tx.get(VENUE, run.venue_id)
    if venue.topic is None:
        return board
    chat = tx.get(CHAT, venue.chat_id)
    if chat.telegram_id is None:  # its player has been forgotten
        return None
    if board is None:
        board = boards.add(tx, Board(run_id=run.id, chat_id=chat.id))
        if run.phase is Phase.WAITING and run.game.kind.traits.has_lobby:
            boards.hurry_if_playing_on(tx, board, periods.last_game_end(tx, chat))
    board.chat_id, board.topic = chat.id, venue.topic
    return board


def _follow_tournament(tx: Tx, run: Run, change: Change) -> Board:
    """Each game is followed by one new message: its result with the break, or else the podium."""
    board = boards.showing(tx, run)
    if run.is_podium:
        last = select(Board).join(Run).where(Run.game_id == run.game_id, Run.id != run.id)
        if not run.is_shown and (result := tx.session.scalar(last)):
            result.repost, result.messages_below = False, 0
    elif board.run_id != run.id and run.phase is Phase.OVER:
        board.messages_below = 0  # the break is called off, and nothing there is worth moving
    elif change is Change.BEGUN and run.game.follows_a_game and (result := boards.before(tx, run)):
        result.messages_below = 0
        boards.redraw(tx, result, Priority.ANSWER)
    return board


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
    night_boards.follow_upgrade(tx, chat, twin)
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
