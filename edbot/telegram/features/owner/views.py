"""An owner's screens, and what the bot tells owners and announces for them."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum

from babel.dates import format_datetime
from babel.units import format_unit

from edbot import __version__
from edbot.language.i18n import Translator
from edbot.service.names import numbered, shortened
from edbot.service.owners import BACKUP, Report
from edbot.store.models.owners import Announcement, Ban, Upkeep
from edbot.store.models.people import Chat, Player
from edbot.telegram import buttons
from edbot.telegram.buttons import Field, kind
from edbot.telegram.screens import (
    Button,
    FileOrder,
    Screen,
    as_text,
    button,
    escape,
    paragraphs,
    rows,
)


class Asked(StrEnum):
    """What an owner's next message is."""

    PLAYER = "p"
    GROUP = "g"
    ANNOUNCEMENT = "a"


_ID = buttons.PLAYER
HOME = kind("adh")
ASK = kind("adq") / Field(Asked)
BAN = kind("adb") / Field(Asked) / _ID / buttons.ON
"""With whether it is confirmed."""
BANS = kind("adl") / buttons.PAGE
LIFT = kind("adu") / _ID
ANNOUNCE = kind("ada") / _ID / buttons.ON

PAGE_SIZE = 8
_GROUPS_NAMED = 5
"""A caption holds 1,024 characters."""


def home(t: Translator, now: float) -> Screen:
    """The figures come with the chart, as its caption. A double tap orders the same again."""
    keyboard = [
        [button(t("Ban a player"), ASK, Asked.PLAYER), button(t("Ban a group"), ASK, Asked.GROUP)],
        [button(t("Undo a ban"), BANS, 0), button(t("Announce"), ASK, Asked.ANNOUNCEMENT)],
    ]
    return Screen("/admin", keyboard, FileOrder("status", {"now": now // 60 * 60}))


def status(t: Translator, now: Report) -> str:
    counts, weeks = (
        t(
            "players {players} · groups {groups} · games {games}",
            players=players,
            groups=groups,
            games=games,
        )
        for players, groups, games in (now.day, now.week)
    )
    size = format_unit(now.database_bytes / 10**6, "megabyte", "short", "#,##0.0", t.locale)
    made_at, shut = now.backup.done_at, now.cannot_write
    named = [
        t("• {group}: I was removed", group=_title(group))
        if group.blocked
        else t("• {group}: I am muted", group=_title(group))
        for group in shut[:_GROUPS_NAMED]
    ]
    return paragraphs([
        [t("🛠 <b>edbot {version} is running</b>", version=__version__)],
        [t("Last day: {counts}", counts=counts), t("Last week: {counts}", counts=weeks)],
        [t("Groups in which I cannot write: {count}", count=len(shut)), *named],
        [
            t("Database: {size}", size=size),
            t("Last backup: {when}", when=_moment(t, made_at)) if made_at else t("No backup yet."),
            *(_trouble(t, task, 120) for task in (now.backup, now.disk) if task.fault),
        ],
    ])  # fmt: skip


def welcome(t: Translator) -> Screen:
    text = t("You are now an owner of this bot. Send /admin here whenever you need the controls.")
    return Screen(text, [[button(t("Open the controls"), HOME)]])


def warning(t: Translator, task: Upkeep) -> Screen:
    advice = (
        t("The older backups are kept, and I try again every hour.")
        if task.task == BACKUP
        else t("Make room there. When it is full, no game can go on.")
    )
    return Screen(f"{_trouble(t, task, 500)}\n{advice}", [[button(t("Open the controls"), HOME)]])


def candidates(t: Translator, asked: Asked, found: Sequence[tuple[Player | Chat, str]]) -> Screen:
    """Each comes with the group in which they last played, if any."""
    if asked is Asked.GROUP:
        how = t("🚪 Tap the number of the group to ban, or send me a part of its title.")
    else:
        how = t("🚫 Tap the number of the player to ban, or send me their name or Telegram id.")
    lines = [
        f"{_named(one)} · {as_text(shortened(where, 30))}" if where else _named(one)
        for one, where in found
    ]
    picks = (button(f"№{one.id}", BAN, asked, one.id, False) for one, _ in found)
    return Screen(paragraphs([[how], lines or [t("I found none.")]]), [*rows(picks, 4), _back(t)])


def ban_question(t: Translator, asked: Asked, whom: Player | Chat) -> Screen:
    if asked is Asked.GROUP:
        text = t(
            "<b>Leave and ban {name}?</b>\nI leave whenever I am added. Its results are kept.",
            name=_named(whom),
        )
    else:
        text = t(
            "<b>Ban {name} from the whole bot?</b>\nThey can play nowhere, not by SMS either, and "
            "not after erasing their data. Their results are kept.",
            name=_named(whom),
        )
    yes = button(t("Yes, ban"), BAN, asked, whom.id, True, style="danger")
    return Screen(text, [[yes, button(t("Cancel"), ASK, asked)]])


def banned(t: Translator, whom: Player | Chat, ban: Ban) -> Screen:
    text = t("{name} is banned.", name=_named(whom))
    return Screen(text, [[button(t("Undo"), LIFT, ban.id), *_back(t)]])


def bans(t: Translator, page: int, found: Sequence[tuple[Ban, Chat | None]]) -> Screen:
    """`found` has one more than is shown, if there is a next page."""
    lines, picks = [], []
    for place, (ban, group) in enumerate(found[:PAGE_SIZE], page * PAGE_SIZE + 1):
        who = numbered(ban.player_id) if ban.player_id else t("Former player")
        lines.append(f"{place}. {_named(group) if group else who} · {_moment(t, ban.created_at)}")
        picks.append(button(str(place), LIFT, ban.id))
    older = [button("▶", BANS, page + 1)] if found[PAGE_SIZE:] else []
    how = t("Tap the number of the ban to undo.") if found else t("Nobody is banned.")
    return Screen(paragraphs([[how], lines]), [*rows(picks, 4), _back(t) + older])


def lifted(t: Translator, ban: Ban) -> Screen:
    if ban.chat_id:
        return done(t, t("The ban is undone. Someone in the group must add me again."))
    return done(t, t("The ban is undone."))


def announcement_question(t: Translator) -> Screen:
    return done(t, t("📣 Send me the announcement's text. You see a preview before it goes out."))


def announcement(t: Translator, said: Announcement) -> Screen:
    """Its links stay links, since an owner wrote them."""
    return Screen(t("📣 <b>From this bot's host</b>") + f"\n{escape(said.text)}")


def preview(t: Translator, draft: Announcement, groups: int) -> Screen:
    question = t.plural(
        "Send this to the {n} group that played in the last 30 days?",
        "Send this to the {n} groups that played in the last 30 days?",
        groups,
    )
    send = button(t("Yes, send it"), ANNOUNCE, draft.id, True, style="primary")
    keyboard = [[send, button(t("Cancel"), ANNOUNCE, draft.id, False)]]
    return Screen(f"{announcement(t, draft).text}\n\n<i>{question}</i>", keyboard)


def done(t: Translator, text: str) -> Screen:
    return Screen(text, [_back(t)])


def _trouble(t: Translator, task: Upkeep, width: int) -> str:
    detail = as_text(shortened(task.fault or "", width))
    if task.task == BACKUP:
        return t("⚠️ The daily backup failed: {cause}", cause=detail)
    return t("⚠️ The disk is nearly full. Free: {space}", space=detail)


def _back(t: Translator) -> list[Button]:
    return [button(t("◀ Back"), HOME)]


def _named(one: Player | Chat) -> str:
    return f"{_title(one)} №{one.id}" if isinstance(one, Chat) else numbered(one.id)


def _title(group: Chat) -> str:
    return as_text(shortened(group.title or "", 24))


def _moment(t: Translator, at: float) -> str:
    return format_datetime(datetime.fromtimestamp(at, UTC), "d MMM y, HH:mm 'UTC'", locale=t.locale)
