"""Forgetting a player. Their row stays, nameless, so that everyone else's results stand."""

from sqlalchemy import delete, select

from edbot.service import notices
from edbot.service.duels import links
from edbot.service.nights import schedule
from edbot.service.people import directory
from edbot.service.phones import callers
from edbot.service.play import control, runs
from edbot.service.play.contests import daily, entries
from edbot.service.schedule import reminders
from edbot.store.models import metadata
from edbot.store.models.games import Run, Seat
from edbot.store.models.people import Chat, Member
from edbot.store.models.sms import Alias, Phone
from edbot.store.models.traffic import Throttle
from edbot.writer.lookups import CHAT, PLAYER
from edbot.writer.transaction import Tx


def forget(tx: Tx, player_id: int) -> None:
    """Also deletes their rows in each table whose `info` names an `erased_by` column."""
    _forget_earlier_selves(tx, player_id)
    player = tx.get(PLAYER, player_id)
    _leave_games(tx, player_id)
    schedule.forget(tx, player_id)
    links.close_all(tx, player_id)
    if player.account is not None:
        entries.mark_account(tx, player_id, player.account)
    for channel in tx.channels:
        channel.forget(tx, player)
    if player.chat_id is not None:
        forget_private_chat(tx, tx.get(CHAT, player.chat_id))
    player.name = player.chat_id = player.language = None
    # Until the daily game closes, the others' places in these groups' tables rest on theirs.
    groups = select(Member.chat_id).filter_by(player_id=player_id)
    still_listed = tx.session.scalars(groups).all() if daily.is_on_a_table(tx, player_id) else []
    tx.erased = True
    tx.start_afresh()
    for table in reversed(metadata().sorted_tables):
        if column := table.info.get("erased_by"):
            tx.session.execute(delete(table).where(table.c[column] == player_id))
    for chat_id in still_listed:
        directory.note_member(tx, chat_id, player_id)


def forget_private_chat(tx: Tx, chat: Chat) -> None:
    """Its settings, which someone may have whether or not they have played."""
    notices.withdraw(tx, chat_id=chat.id)
    tx.session.execute(delete(Throttle).where(Throttle.chat_id == chat.id))
    reminders.set_hour(tx, chat, None)
    chat.language = chat.app_language = chat.quiet_from = chat.quiet_until = None
    chat.time_zone, chat.has_zone, chat.blocked = "UTC", False, False
    tx.erased = True


def forget_phone(tx: Tx, phone: Phone) -> bool:
    """Returns whether that was all. A text cannot ask "are you sure?", so it spares an account."""
    player = tx.get(PLAYER, phone.player_id)
    if player.chat_id is None:
        forget(tx, player.id)
        return True
    callers.detach(tx, phone)
    tx.erased = True
    _forget_earlier_selves(tx, player.id)
    return False


def _forget_earlier_selves(tx: Tx, player_id: int) -> None:
    """The players that their phones were before being linked."""
    for former_id in tx.session.scalars(
        select(Alias.former_id).filter_by(player_id=player_id)
    ).all():
        forget(tx, former_id)


def _leave_games(tx: Tx, player_id: int) -> None:
    theirs = select(Seat.game_id).where(Seat.player_id == player_id, Seat.ended_at.is_(None))
    shared = select(Run).where(Run.game_id.in_(theirs), Run.player_id.is_(None), runs.IS_OPEN)
    for run in tx.session.scalars(shared).all():
        if not run.game.kind.is_contest and control.is_in(tx, run, player_id):
            control.leave(tx, run, player_id)
        control.discount_if_alone(run, player_id)
        runs.changed(tx, run)  # which takes the name off it
