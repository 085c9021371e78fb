"""Notices by Telegram: their place in the outbox, and their words."""

from dataclasses import replace
from datetime import date

from sqlalchemy import select, update

from edbot.language.i18n import Translator
from edbot.service import duels, notices, recaps
from edbot.service.nights import schedule
from edbot.store.models.games import Game
from edbot.store.models.notices import News, Notice
from edbot.store.models.owners import Announcement, Upkeep
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Outgoing, Priority
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.delivery import boards, night_boards, outbox
from edbot.telegram.features import calls
from edbot.telegram.features.daily import views as daily_views
from edbot.telegram.features.duels import results
from edbot.telegram.features.duels import views as duel_views
from edbot.telegram.features.leaderboards import champions
from edbot.telegram.features.nights import views as night_views
from edbot.telegram.features.owner import views as owner_views
from edbot.telegram.screens import Screen, button
from edbot.writer.jobs import Job
from edbot.writer.transaction import CHAT, RUN, VENUE, Tx

_PRIORITIES = {
    News.DUEL_LINK: Priority.ANSWER,
    News.DUEL_INVITATION: Priority.SPARE,
    News.DUEL_DIGEST: Priority.SPARE,
    News.RECAP: Priority.SPARE,
    News.ANNOUNCEMENT: Priority.SPARE,
}
_PRESSING = (News.LOBBY, News.NIGHT_NEAR, News.NIGHT_CHANGED, News.NIGHT_WARNING)
_PATIENCE = 60
"""For this long a pressing notice leaves the answers their share. Then it queues among them."""

_DUE = select(Notice.id, Notice.due_at).where(Notice.news != News.TEXTED_RESULT, notices.IS_READY)


def _attend(tx: Tx, notice_id: int) -> None:
    notice = tx.session.get_one(Notice, notice_id)
    if notice.stale_at <= tx.now:
        tx.session.delete(notice)
    elif notice.attempts:
        _hurry(tx, notice)
    elif chat := notices.admit(tx, notice):
        _queue(tx, notice, chat)


JOB = Job(name="queueing notices", due=_DUE, do=_attend, too_late=None, at_once=50, every=0.5)


def draw(tx: Tx, t: Translator, me: Identity, notice: Notice, chat: Chat) -> Screen | None:
    """None if nothing is left to tell."""
    screen = _screen(tx, t, me, notice, chat) if tx.now < notice.stale_at else None
    if screen and (call := notices.CALLS.get(notice.news)):
        enough = button(t("🔕 No more of these"), buttons.SET_CALLS, call, False)
        return replace(screen, keyboard=[*screen.keyboard, [enough]])
    return screen


def _queue(tx: Tx, notice: Notice, chat: Chat) -> None:
    """It falls due once more, to be hurried or dropped if it is still waiting."""
    topic = (tx.get(VENUE, notice.venue_id).topic or 0) if notice.venue_id else 0
    priority = _PRIORITIES.get(notice.news, Priority.UNASKED)
    outbox.post(tx, chat, Action.SEND, {outbox.NOTICE: notice.id}, topic=topic, priority=priority)
    notice.attempts, notice.due_at = 1, notice.stale_at
    if notice.news in _PRESSING:
        notice.due_at = min(tx.now + _PATIENCE, notice.stale_at)


def _hurry(tx: Tx, notice: Notice) -> None:
    notice.due_at = notice.stale_at
    waiting = update(Outgoing).filter_by(notice_id=notice.id)
    tx.session.execute(waiting.values(priority=Priority.ANSWER))
    outbox.call_sender(tx, notice.chat_id or 0)


def _screen(tx: Tx, t: Translator, me: Identity, notice: Notice, chat: Chat) -> Screen | None:
    group, detail = tx.get(CHAT, notice.group_id or chat.id), notice.detail or 0
    match notice.news:
        case News.LOBBY:
            lobby = tx.get(RUN, notice.subject_id)
            return calls.lobby_call(t, group, lobby, boards.of(tx, lobby).message_id)
        case News.NIGHT_NEAR:
            return night_views.call(t, group, detail, _way_in(tx, group))
        case News.NIGHT_CHANGED:
            return night_views.change(tx, t, group, notice, _way_in(tx, group))
        case News.NIGHT_WARNING:
            return night_views.warning(t, chat, detail)
        case News.NIGHT_TOOK_OVER:
            return night_views.took_over(t)
        case News.NIGHT_EMPTY | News.NIGHT_BLOCKED | News.NIGHT_MISSED:
            return night_views.why_not(tx, t, chat, notice.news)
        case News.REMINDER:
            return daily_views.reminder(t, chat, streak=detail)
        case News.ANNOUNCEMENT:
            return owner_views.announcement(t, tx.session.get_one(Announcement, notice.subject_id))
        case News.BACKUP_FAILED | News.DISK_LOW:
            return owner_views.warning(t, tx.session.get_one(Upkeep, notice.news.value))
        case News.RECAP:
            week = recaps.recap(tx, chat, date.fromordinal(detail))
            return champions.weekly_recap(t, week) if week else None
    game, reader_id = tx.session.get_one(Game, notice.subject_id), notice.player_id or 0
    match notice.news:
        case News.DUEL_LINK:
            return duel_views.message(tx, t, me, game, chat)
        case News.DUEL_INVITATION:
            return results.invitation(tx, t, game, duels.opponent(tx, game, reader_id) or 0)
        case News.DUEL_RESULT:
            return results.comparison(tx, t, game, reader_id, detail)
    return duel_views.digest(tx, t, game)


def _way_in(tx: Tx, group: Chat) -> int | None:
    """The message to link to: the night's card, or else the newest."""
    night = schedule.of(tx, group)
    board = night_boards.find(tx, group.id, night_boards.topic_of(tx, night)) if night else None
    return (board and board.message_id) or outbox.sender_state(tx, group.id).last_message_id
