"""The token, the bot's settings at BotFather, and where Telegram sends its updates."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from edbot.cli.checks.findings import Finding, fine, note, problem
from edbot.settings import TELEGRAM_API, Settings
from edbot.telegram.client import Client
from edbot.telegram.inbound import webhook

_RECENT = timedelta(minutes=10)
_WEBHOOK_PORTS = (443, 80, 88, 8443)
_COPY_TOKEN = "Send /token to @BotFather (or /newbot, for a first bot), and set EDBOT_TOKEN."
# What PTB raises when it reads an answer that is JSON, but not the Bot API's.
_NOT_THE_BOT_API = (AttributeError, KeyError, TypeError)


async def check_telegram(settings: Settings, *, mode_known: bool) -> list[Finding]:
    """Never asks for updates: that would take them from a running bot."""
    if settings.token is None:
        return [problem("EDBOT_TOKEN is not set.", _COPY_TOKEN)]
    client = Client(settings.bot_token(), settings.api_url)
    findings: list[Finding] = []
    try:
        findings += _profile(await client.get_me())
        if mode_known:
            info = await client.get_webhook_info()
            findings += _webhook(settings, info) if settings.mode == "webhook" else [_polling(info)]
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


def _polling(info: WebhookInfo) -> Finding:
    if not info.url:
        return fine("No webhook competes with polling.")
    return problem(
        f"A webhook at {_site(info.url)} gets this bot's updates.",
        "Stop the program behind it, or give edbot a token of its own. "
        "`edbot run` then deletes the webhook.",
    )


def _webhook(settings: Settings, info: WebhookInfo) -> Iterator[Finding]:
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
        yield _deliveries(info)


def _deliveries(info: WebhookInfo) -> Finding:
    if not info.last_error_date:
        return fine("Telegram reports no delivery error.")
    when, waiting = info.last_error_date, info.pending_update_count
    error = (
        f"Telegram's last delivery error, at {when:%Y-%m-%d %H:%M} UTC: {info.last_error_message}"
    )
    if not waiting and datetime.now(UTC) - when > _RECENT:
        return note(f"{error}. Nothing is waiting now.")
    return problem(
        f"{error}. Updates waiting: {waiting}.",
        "See that the bot runs, that EDBOT_PUBLIC_URL leads to EDBOT_LISTEN with a valid "
        "certificate, and that all replicas have one EDBOT_WEBHOOK_SECRET.",
    )


def _site(url: str) -> str:
    """Without its path, where other programs like to keep a secret."""
    return urlsplit(url).netloc.rpartition("@")[2] or "an unreadable address"
