"""Becoming an owner, and `/admin`: the status, bans and announcements."""

import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.service import access, moderation, names, owners, traffic
from edbot.store.models.games import Game, Seat
from edbot.store.models.owners import Announcement, Ban
from edbot.store.models.people import Chat, Player
from edbot.store.models.sms import Phone
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import boards, channel
from edbot.telegram.features.owner import views
from edbot.telegram.features.owner.views import Asked
from edbot.telegram.routes import Hears, StaleButton, routes
from edbot.telegram.screens import Answer, File, Screen
from edbot.telegram.throttling import admitted

LINK = "owner"
_ANSWER_WITHIN = 60 * 60
_CHART_DAYS = 28


@routes.link(LINK)
def open_link(said: Said) -> Answer | None:
    """A spent or wrong link leads where any unknown one does."""
    if said.user and access.spend_owner_code(said.tx, said.text.partition("-")[2]):
        access.add_owner(said.tx, said.player.id)
    elif not said.is_owner():
        said.text = ""
        return routes.commands["start"].handler(said)
    said.reply(views.welcome(said.t))
    return None


@routes.owners_command("admin")
def admin(said: Said) -> None:
    _await(said, None)
    said.send(views.home(said.t, said.tx.now))


@routes.button(views.HOME, for_owners=True)
def go_back(tap: Tap) -> None:
    admin(tap.as_command())


@routes.maker("status")
def make_status(session: Session, t: Translator, now: float) -> File:
    from edbot.pictures.charts import activity_chart  # matplotlib stays in the worker process

    chart = activity_chart(t, owners.games_by_day(session, now, _CHART_DAYS))
    return File("status.png", chart, True, views.status(t, owners.status(session, now)))


@routes.button(views.ASK, for_owners=True)
def ask(tap: Tap, asked: Asked) -> None:
    """In a new message, since a picture cannot become a text."""
    _await(tap, asked)
    is_search = asked is not Asked.ANNOUNCEMENT
    tap.send(_search(tap, asked, "") if is_search else views.announcement_question(tap.t))


@routes.listener(Hears.REPLIES)
def hear_answer(said: Said) -> Answer | None:
    question = traffic.receipt(said.tx, _question(said)) if said.is_owner() else None
    if not (question and question.answer and _answers_us(said)):
        return None
    if not admitted(said):
        return Answer()
    if question.answer == Asked.ANNOUNCEMENT:
        draft = owners.draft_announcement(said.tx, names.clean(said.written).strip())
        said.reply(views.preview(said.t, draft, owners.audience(said.tx)))
    else:
        names.require_short(said.text)
        said.reply(_search(said, Asked(question.answer), said.text.strip()))
    return Answer()


@routes.button(views.BAN, for_owners=True)
def ban(tap: Tap, asked: Asked, id: int, confirmed: bool) -> None:
    session = tap.tx.session
    whom = session.get(Chat, id) if asked is Asked.GROUP else session.get(Player, id)
    if whom is None or (isinstance(whom, Chat) and not whom.is_group):
        raise StaleButton
    if isinstance(whom, Player):
        access.require_bannable(tap.tx, whom)
    if not confirmed:
        tap.show(views.ban_question(tap.t, asked, whom))
        return
    _await(tap, None)
    if isinstance(whom, Chat):
        made = access.ban(tap.tx, whom)
        channel.leave(tap.tx, whom)
    else:
        made = moderation.ban(tap.tx, whom)
    tap.show(views.banned(tap.t, whom, made))


@routes.button(views.BANS, for_owners=True)
def list_bans(tap: Tap, page: int) -> None:
    _await(tap, None)
    newest = select(Ban, Chat).outerjoin_from(Ban, Chat).order_by(Ban.id.desc())
    found = tap.tx.session.execute(newest.offset(page * views.PAGE_SIZE).limit(views.PAGE_SIZE + 1))
    (tap.show if page else tap.send)(views.bans(tap.t, page, [(one, its) for one, its in found]))


@routes.button(views.LIFT, for_owners=True)
def lift(tap: Tap, ban_id: int) -> None:
    lifted = tap.tx.session.get(Ban, ban_id)
    if lifted is None:
        raise Refusal("The ban is undone.")
    if lifted.chat_id:
        channel.stay(tap.tx, lifted.chat_id)
    access.lift(tap.tx, lifted)
    tap.show(views.lifted(tap.t, lifted))


@routes.button(views.ANNOUNCE, for_owners=True)
def announce(tap: Tap, draft_id: int, confirmed: bool) -> None:
    t, draft = tap.t, tap.tx.session.get(Announcement, draft_id)
    if draft is None or draft.sent_at:
        raise StaleButton
    _await(tap, None)
    if confirmed:
        owners.announce(tap.tx, draft)
        told = t("It is on its way. Groups get it outside their quiet hours, and between games.")
        tap.show(views.done(t, f"{views.announcement(t, draft).text}\n\n<i>{told}</i>"))
    else:
        tap.tx.delete(draft)
        tap.show(views.done(t, t("Nothing was sent.")))


def _answers_us(said: Said) -> bool:
    """Rather than another screen, or a game."""
    if said.replied:
        return bool(said.replied_buttons(views.HOME) or said.replied_buttons(views.ANNOUNCE))
    return not boards.open_runs(said.tx, said.chat, said.topic)


def _await(context: Context, asked: Asked | None) -> None:
    traffic.keep_receipt(context.tx, _question(context), _ANSWER_WITHIN, asked and asked.value)


def _question(context: Context) -> str:
    return f"asked:{context.chat.id}"


def _search(context: Context, asked: Asked, typed: str) -> Screen:
    """The newest that fit, by a part of the name, by our number or by Telegram's."""
    model, name = (Chat, Chat.title) if asked is Asked.GROUP else (Player, Player.name)
    spellings = {typed, typed.lower(), typed.title(), typed.upper()}  # SQLite folds only ASCII
    fits = or_(*(name.icontains(spelling, autoescape=True) for spelling in spellings))
    if number := re.search(r"(?:^|[№#] ?)(-?[0-9]{1,15})$", typed):
        fits |= (model.id == int(number[1])) | (model.telegram_id == int(number[1]))
    if asked is Asked.GROUP:
        fits &= Chat.is_group & Chat.telegram_id.is_not(None)
    else:  # a room's guests have no account to ban
        fits &= Player.telegram_id.is_not(None) | Player.id.in_(select(Phone.player_id))
    newest = select(model).where(fits).order_by(model.id.desc()).limit(views.PAGE_SIZE)
    found: Sequence[Any] = context.tx.session.scalars(newest).all()
    return views.candidates(context.t, asked, [(one, _last_group(context, one)) for one in found])


def _last_group(context: Context, one: Player | Chat) -> str:
    if isinstance(one, Chat):
        return ""
    theirs = select(Chat.title).join_from(Seat, Game).join(Chat).where(Seat.player_id == one.id)
    return context.tx.session.scalar(theirs.order_by(Seat.ended_at.desc()).limit(1)) or ""
