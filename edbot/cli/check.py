"""`edbot check`: what stands between a host's settings and a working bot. It changes nothing."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
from sqlalchemy import Connection, exc, inspect, select
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from edbot.cli.status import printable
from edbot.errors import HostError, Unfit
from edbot.runtime import event_loop
from edbot.runtime.http import session_for
from edbot.runtime.logs import redactor
from edbot.settings import TELEGRAM_API, Settings, misspelt_settings, salvage_settings
from edbot.store import leadership, postgres, schema
from edbot.store.database import Database, DatabaseAway, NewerDatabase
from edbot.store.models.traffic import Uptime
from edbot.telegram.client import Client
from edbot.telegram.inbound import webhook

_RECENT = timedelta(minutes=10)
_APP_PATIENCE = 10.0
_WEBHOOK_PORTS = (443, 80, 88, 8443)
_COPY_TOKEN = "Send /token to @BotFather (or /newbot, for a first bot), and set EDBOT_TOKEN."
# What PTB raises when it reads an answer that is JSON, but not the Bot API's.
_NOT_THE_BOT_API = (AttributeError, KeyError, TypeError)
_MAY_CREATE = """
    SELECT has_schema_privilege(current_schema(), 'CREATE')
       AND current_setting('transaction_read_only') = 'off'
"""
_RESTORE = "Restore a backup into a new database, with `edbot restore FILE`."


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    text: str
    fix: str = ""

    def __str__(self) -> str:
        # Some of the text is Telegram's or the database's, and may hold anything.
        text = printable(self.text)
        return f"{self.level:<8} {text}" + (f"\n{'':<8} Fix: {self.fix}" if self.fix else "")


def fine(text: str) -> Finding:
    return Finding(Level.OK, text)


def note(text: str) -> Finding:
    return Finding(Level.NOTE, text)


def problem(text: str, fix: str) -> Finding:
    return Finding(Level.PROBLEM, text, fix)


@dataclass(slots=True)
class Activity:
    """What the checks learn of the bot itself. None is unknown."""

    stopped: bool | None = None
    seen_at: float | None = None
    waiting: int | None = None

    def __str__(self) -> str:
        if not self.stopped:
            return "The bot is running."
        since = updates = ""
        if self.seen_at is not None:
            since = f" (since {datetime.fromtimestamp(self.seen_at, UTC):%Y-%m-%d %H:%M} UTC)"
        if self.waiting is not None:
            counted = "1 update is" if self.waiting == 1 else f"{self.waiting:,} updates are"
            updates = f", and {counted} waiting"
        return f"The bot is not running{since}{updates}. `edbot run` starts it."


def report() -> bool:
    """Print the findings, and last whether the bot runs. Returns whether there was no problem."""
    settings, faults = salvage_settings()
    hide, activity = redactor(settings.secrets()), Activity()
    problems = 0
    for finding in _findings(settings, faults, activity):
        print(hide(str(finding)), flush=True)
        problems += finding.level is Level.PROBLEM
    verdict = "in the set-up" if activity.stopped and not problems else "found"
    print(f"\n{problems or 'No'} problem{'' if problems == 1 else 's'} {verdict}.")
    if activity.stopped is not None:
        print(activity)
    return not problems


def _findings(settings: Settings, faults: dict[str, str], activity: Activity) -> Iterator[Finding]:
    """A faulty setting has been replaced by its default, which is not what the host meant."""
    for complaint in dict.fromkeys(faults.values()):
        yield problem(complaint, "Correct it in .env, or in the environment, which overrides .env.")
    if not faults:
        yield fine("The settings are well formed.")
    yield from map(note, misspelt_settings())
    if "database_url" not in faults:
        yield check_database(settings.database_url, activity)
    if settings.backup_keep and (why := settings.why_no_backups()):
        yield note(f"Daily backups are off: {why}")
    if not faults.keys() & {"token", "api_url"}:
        yield from asyncio.run(check_telegram(settings, activity, mode_known="mode" not in faults))


async def check_telegram(
    settings: Settings, activity: Activity, *, mode_known: bool
) -> list[Finding]:
    """Never asks for updates: that would take them from a running bot."""
    if settings.token is None:
        return [problem("EDBOT_TOKEN is not set.", _COPY_TOKEN)]
    client = Client(settings.bot_token(), settings.api_url)
    findings: list[Finding] = []
    try:
        findings += _profile(bot := await client.get_me())
        if settings.site:
            findings += [await _reach_app(settings.site, activity), _main_app(bot, settings.site)]
        info = await client.get_webhook_info()
        activity.waiting = info.pending_update_count
        if settings.mode == "webhook":
            findings += _webhook(settings, info, stopped=bool(activity.stopped))
        elif mode_known:
            findings.append(_polling(info))
    except InvalidToken:
        root = "" if settings.api_url == TELEGRAM_API else " Check EDBOT_API_URL too."
        findings.append(problem("Telegram rejects EDBOT_TOKEN.", _COPY_TOKEN + root))
    except (TelegramError, *_NOT_THE_BOT_API) as error:
        findings.append(
            problem(
                f"The Bot API at {settings.api_url} gives no proper answer: {error}",
                "Check EDBOT_API_URL and this machine's connection, and try again.",
            )
        )
    finally:
        await client.close_connections()
    return findings


def _profile(bot: User) -> Iterator[Finding]:
    yield fine(f"The token belongs to @{bot.username}.")
    if bot.can_join_groups:
        yield fine("It can be added to groups.")
    else:
        yield problem(
            "It cannot be added to groups.", "Send /setjoingroups to @BotFather, and choose Enable."
        )
    if bot.can_read_all_group_messages:
        yield note(
            "Privacy mode is off, so Telegram sends it every message in its groups. It needs none "
            "of them: send /setprivacy to @BotFather, choose Enable, and add it to them again."
        )
    else:
        yield fine("Privacy mode is on.")
    if bot.supports_inline_queries:
        yield fine("Inline mode is on.")
    else:
        yield note(
            f"Inline mode is off, so typing @{bot.username} in a chat offers no race. To turn it "
            "on, send /setinline to @BotFather, and restart `edbot run`."
        )
    if bot.supports_guest_queries:
        yield fine("Guest mode is on.")
    else:
        yield note(
            "Guest mode is off, so a mention cannot call it into a chat that it is not in. Turn "
            "Guest Mode on in this bot's settings, in @BotFather's mini app."
        )


async def _reach_app(site: str, activity: Activity) -> Finding:
    """The page and its socket, by the way that a phone takes."""
    try:
        async with asyncio.timeout(_APP_PATIENCE), session_for(site) as http:
            async with http.get(f"{site}/app", raise_for_status=True):
                pass
            async with http.ws_connect(f"{site}/socket", origin=site):
                return fine(f"The app can be reached at {site}/app.")
    except (aiohttp.ClientError, TimeoutError) as error:
        missed = f"The app cannot be reached at {site}/app"
        if activity.stopped:
            return note(f"{missed} until the bot runs.")
        return problem(
            f"{missed}: {str(error) or 'no answer'}",
            "See that EDBOT_PUBLIC_URL leads to EDBOT_LISTEN with a valid certificate, for /app, "
            "/page/*, /words, /r/* and the WebSocket at /socket.",
        )


def _main_app(bot: User, site: str) -> Finding:
    if bot.has_main_web_app:
        return fine(f"BotFather has a main app for it, whose address must be {site}/app.")
    return note(
        "BotFather has no main app for it, so Open the table leads through the private chat. For "
        f"one tap, set its Main App to {site}/app at @BotFather, and restart `edbot run`."
    )


def _polling(info: WebhookInfo) -> Finding:
    if not info.url:
        return fine("No webhook competes with polling.")
    return problem(
        f"A webhook at {_site(info.url)} gets this bot's updates.",
        "Stop the program behind it, or give edbot a token of its own. "
        "`edbot run` then deletes the webhook.",
    )


def _webhook(settings: Settings, info: WebhookInfo, *, stopped: bool = False) -> Iterator[Finding]:
    ours = f"{settings.public_url}{webhook.PATH}"
    parts = urlsplit(ours)
    deliverable = parts.scheme == "https" and (parts.port or 443) in _WEBHOOK_PORTS
    if settings.api_url == TELEGRAM_API and not deliverable:
        yield problem(
            f"Telegram will not deliver to {ours}.",
            "Set EDBOT_PUBLIC_URL to an https:// address on port 443, 80, 88 or 8443.",
        )
    elif not info.url:
        yield note(f"No webhook is registered yet. `edbot run` registers {ours}.")
    elif info.url != ours:
        yield problem(
            f"Another webhook, at {_site(info.url)}, gets this bot's updates instead of {ours}.",
            "Stop the program behind it, or correct EDBOT_PUBLIC_URL. Then restart `edbot run`.",
        )
    else:
        yield fine(f"The webhook is {ours}.")
        yield _deliveries(info, stopped=stopped)


def _deliveries(info: WebhookInfo, *, stopped: bool = False) -> Finding:
    if not info.last_error_date:
        return fine("Telegram reports no delivery error.")
    when, waiting = info.last_error_date, info.pending_update_count
    error = (
        f"Telegram's last delivery error, at {when:%Y-%m-%d %H:%M} UTC: {info.last_error_message}"
    )
    if stopped:
        return note(f"{error}. No delivery can work until the bot runs.")
    if not waiting and datetime.now(UTC) - when > _RECENT:
        return note(f"{error}. Nothing is waiting now.")
    return problem(
        f"{error}. Updates waiting: {waiting}.",
        "See that EDBOT_PUBLIC_URL leads to EDBOT_LISTEN with a valid "
        "certificate, and that all replicas have one EDBOT_WEBHOOK_SECRET.",
    )


def _site(url: str) -> str:
    """Without its path, where other programs like to keep a secret."""
    return urlsplit(url).netloc.rpartition("@")[2] or "an unreadable address"


def check_database(url: str, activity: Activity | None = None) -> Finding:
    activity = activity or Activity()
    try:
        database = Database(url)
    except Unfit as error:
        return problem(error.fault, error.fix)
    except HostError as error:
        return problem(str(error), "Do that, or correct EDBOT_DATABASE_URL.")
    if database.path and (finding := _file(database.path)):
        activity.stopped = finding.level is Level.NOTE or None
        return finding
    try:
        with closing(database), database.connect() as connection:
            finding = _server(database, connection) or _schema(database, connection)
            if finding.level is not Level.PROBLEM:
                _look_for_bot(database, connection, activity)
            return finding
    except Unfit as error:
        return problem(error.fault, error.fix)
    except NewerDatabase as error:
        return problem(str(error), "Install the release that last ran on it, or a later one.")
    except DatabaseAway as error:
        otherwise = _RESTORE if database.path else "Start the server, and create the database."
        return problem(str(error), f"Check EDBOT_DATABASE_URL. If it is right: {otherwise}")
    except exc.DBAPIError as error:
        return problem(
            f"The database {database} cannot be read: {error.orig}",
            "Check EDBOT_DATABASE_URL, and that its user owns edbot's tables.",
        )


def _look_for_bot(database: Database, connection: Connection, activity: Activity) -> None:
    activity.stopped = not database.has_bot(connection)
    if inspect(connection).has_table(Uptime.__tablename__):
        activity.seen_at = connection.scalar(select(Uptime.seen_at).filter_by(beside=""))


def _file(path: Path) -> Finding | None:
    """What can be told without opening it, which would create it."""
    folder = path.absolute().parent
    if not os.path.isdir(folder):  # noqa: PTH112 (pathlib raises where it may not look)
        return problem(
            f"The database's folder, {folder}, does not exist.",
            "Create it, or correct EDBOT_DATABASE_URL.",
        )
    if not os.access(folder, os.W_OK | os.X_OK) or (path.exists() and not os.access(path, os.W_OK)):
        return problem(
            f"This user may not write to {path.absolute()} or its folder.",
            "Make both writable for the user that runs edbot.",
        )
    if not path.exists():
        return note(f"There is no database at {path.absolute()} yet. `edbot run` creates it.")
    return None


def _server(database: Database, connection: Connection) -> Finding | None:
    if database.path:
        return None
    postgres.refuse_shared_sessions(database.engine)
    if not connection.exec_driver_sql(_MAY_CREATE).scalar():
        return problem(
            f"edbot may not create tables in {database}.",
            "Make its user the database's owner, and use the primary server, not a standby.",
        )
    if obstacle := event_loop.run(leadership.obstacle(database)):
        return problem(
            f"A replica could not take part in choosing a leader, and so never play: {obstacle}",
            "Connect directly or through a pooler in session mode, as a user who may hold several "
            "connections and take advisory locks.",
        )
    return None


def _schema(database: Database, connection: Connection) -> Finding:
    found, head = schema.revision_of(connection), schema.revisions()[-1]
    if found is None:
        ours = {table.name for table in schema.tables_at(head)}
        if taken := sorted(ours.intersection(inspect(connection).get_table_names())):
            return problem(
                f"{database} is another program's: it already has a table named {taken[0]}.",
                "Set EDBOT_DATABASE_URL to a database of edbot's own.",
            )
        return note(f"The database {database} is empty of games. `edbot run` sets it up.")
    if lacking := schema.missing_parts(connection, found):
        return problem(f"The database {database} lacks {', '.join(lacking)}.", _RESTORE)
    if found != head:
        return note(f"The database {database} has schema {found}. `edbot run` takes it to {head}.")
    return fine(f"The database {database} answers, and has the current schema ({head}).")
