"""Wiring the parts into a running bot."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import web as aiohttp_web

from edbot import web
from edbot.browser import site
from edbot.browser.channel import BrowserChannel
from edbot.browser.hub import Hub, allow_sockets
from edbot.browser.mini_app import App
from edbot.browser.rooms import Rooms
from edbot.language.card_words import name_cards
from edbot.language.i18n import languages, translator
from edbot.language.reader import numbers
from edbot.runtime import event_loop, metrics, side_jobs
from edbot.runtime.event_loop import Clock
from edbot.runtime.side_jobs import Background
from edbot.service import owners, recaps, reminders, rooms, timers, traffic, zones
from edbot.service.nights import starting
from edbot.service.play.contests.closing import JOB as CLOSING
from edbot.service.standings import recounts
from edbot.settings import Settings, misspelt_settings
from edbot.store import schema
from edbot.store.backup.saving import Plan
from edbot.store.database import Database
from edbot.store.leadership import Leadership
from edbot.telegram import launch
from edbot.telegram.client import Client, persist
from edbot.telegram.context import Identity
from edbot.telegram.delivery import app_lobbies
from edbot.telegram.delivery import inline as inline_boards
from edbot.telegram.delivery import pruning as telegram_pruning
from edbot.telegram.delivery.channel import TelegramChannel
from edbot.telegram.delivery.pacing import ChatPace
from edbot.telegram.features import all_routes
from edbot.telegram.inbound import webhook
from edbot.telegram.inbound.answers import Answers
from edbot.telegram.inbound.dispatch import Dispatch
from edbot.telegram.inbound.intake import Intake
from edbot.telegram.inbound.polling import Polling
from edbot.telegram.outbound import notices
from edbot.telegram.outbound.files import FileMaker
from edbot.telegram.outbound.menus import Menus
from edbot.telegram.outbound.sender import Allowance, Sender
from edbot.writer.jobs import AnyJob, Commands, Runner
from edbot.writer.queue import Writer
from edbot.writer.uptime import run_uptime

log = logging.getLogger(__name__)

Loop = Callable[[], Coroutine[Any, Any, None]]


def run(settings: Settings) -> None:
    """Migrate, then serve until SIGTERM or Ctrl-C."""
    settings.bot_token()
    for remark in misspelt_settings():
        log.warning(remark)
    with (
        suppress(KeyboardInterrupt, asyncio.CancelledError),
        schema.open_for_bot(settings.database_url) as database,
    ):
        _load_words()
        if settings.backup_keep and (why := settings.why_no_backups()):
            log.warning("Daily backups are off: %s", why)
        event_loop.settle_memory()
        with database.watchdog.running():
            event_loop.run(event_loop.until_signalled(serve(settings, database)))
    log.info("Stopped")


def _load_words() -> None:
    """Or the first to use a language, or to name a place, would hold up the writer meanwhile."""
    for t in map(translator, languages()):
        numbers.read(t, "")
        name_cards(t, "")
    zones.look_up("nowhere")


def jobs(settings: Settings, database: Database) -> list[AnyJob]:
    """All due work: the service's, and then the channels' own."""
    folder = settings.backup_folder
    backups = Plan(settings.database_url, folder, settings.backup_keep) if folder else None
    return [
        timers.MOVES,
        timers.ENDINGS,
        CLOSING,
        recounts.JOB,
        *traffic.chores(),
        starting.JOB,
        recaps.JOB,
        reminders.JOB,
        rooms.JOB,
        *owners.jobs(backups, database.path),
        notices.JOB,
        inline_boards.RETRIES,
        app_lobbies.REDRAWS,
        *telegram_pruning.chores(),
    ]


async def serve(settings: Settings, database: Database) -> None:
    """Run the bot on a migrated database, until cancelled."""
    async with assembled(settings, database, Clock()) as bot:
        await bot.run()


@asynccontextmanager
async def assembled(settings: Settings, database: Database, clock: Clock) -> AsyncIterator["_Bot"]:
    async with AsyncExitStack() as stack:
        client = Client(settings.bot_token(), settings.api_url)
        stack.push_async_callback(client.close_connections)
        user = await persist(client.get_me, "reach Telegram")
        inline = bool(user.supports_inline_queries)
        backups = settings.backup_keep if settings.backup_folder else 0
        me = Identity(user.id, user.username or "", settings.twilio_number, inline, backups)
        me = replace(me, site=settings.site, has_main_app=bool(user.has_main_web_app))

        writer = Writer(database, clock)
        # Started first and so stopped last: the others commit on their way out.
        writing = Background()
        writing.start(writer.run())
        stack.push_async_callback(writing.close)

        writer.channels.append(TelegramChannel())
        bot = _Bot(settings, database, client, me, writer)
        stack.push_async_callback(bot.close)
        is_called = settings.mode == "webhook" or settings.sms_on or settings.app
        if is_called or "listen" in settings.model_fields_set:
            await stack.enter_async_context(
                web.serving(bot.routes, settings.listen, "EDBOT_LISTEN")
            )
        if address := settings.metrics_listen:
            reporting = web.serving([web.metrics_route()], address, "EDBOT_METRICS_LISTEN")
            await stack.enter_async_context(reporting)
        log.info("Running as @%s, by %s, on %s", me.username, settings.mode, database)
        yield bot


class _Bot:
    """Every process takes updates. Duties and side jobs run only in the one that leads.

    A duty that fails ends the bot. A side job that fails is started again.
    """

    def __init__(
        self, settings: Settings, database: Database, client: Client, me: Identity, writer: Writer
    ) -> None:
        handlers = all_routes()
        self._writer = writer
        self._client = client
        self._leadership = Leadership(database, writer.wake, client.in_touch)
        self._answers = Answers(client, writer)
        self._file_maker = FileMaker(writer, settings.database_url, handlers.makers)
        self._sender = Sender(
            writer,
            client,
            me,
            ChatPace(settings.group_rate),
            Allowance(settings.global_rate),
            self._file_maker,
            self._leadership,
        )
        self.routes = [web.health_route(writer, self._silent_parts)]

        dispatch = Dispatch(handlers, me, settings.settle_seconds)
        intake = Intake(writer, dispatch, self._answers, client)
        self._source: Polling | webhook.Webhook = Polling(intake, client)
        if settings.mode == "webhook" and settings.public_url and settings.webhook_secret:
            secret = settings.webhook_secret.get_secret_value()
            self._source = webhook.Webhook(intake, client, settings.public_url, secret)
            self.routes.append(aiohttp_web.post(webhook.PATH, self._source.handle))

        commands = Commands(self._source.caught_up, intake.waiting_since)
        self.runner = Runner(writer, jobs(settings, database), commands)
        self._duties: list[Loop] = [self._source.run, self._sender.run, self.runner.run]
        self._side_jobs: dict[str, Loop] = {
            "emptying the inbox": intake.empty_inbox,
            "counting uptime": partial(run_uptime, writer, database.path),
            "publishing menus": Menus(writer, client, me).run,
        }
        self._everywhere: list[Loop] = [client.keep_in_touch, writer.fail_when_outdated]
        if settings.site:
            self._add_app(settings, settings.site)
        if settings.sms_on:
            self._add_sms(settings)
        metrics.BACKLOG.set_function(lambda: writer.backlog)
        metrics.LEADER.set_function(lambda: self._leadership.held)

    async def run(self) -> None:
        await _together(self._leadership.run(self._lead), *(loop() for loop in self._everywhere))

    async def close(self) -> None:
        await self._sender.close()
        await self._answers.close()
        await self._file_maker.close()

    def _add_app(self, settings: Settings, url: str) -> None:
        allow_sockets()
        self._writer.channels.append(BrowserChannel())
        entrances = {"app": App(launch.SignIn(settings.bot_token())), "room": Rooms([url])}
        hub = Hub(self._writer, entrances)
        app = site.page("/app", url, launch.FRAMED_BY)
        self.routes += [app, site.page("/r/{code}", url), *site.routes(hub, url)]
        self._everywhere.append(hub.run)

    def _add_sms(self, settings: Settings) -> None:
        # Imported late, since Twilio's library is slow to load.
        from edbot.sms import intake, sender
        from edbot.sms.line import Line

        line = Line.of(settings)
        self.routes.append(aiohttp_web.post(intake.PATH, intake.Intake(self._writer, line).handle))
        self._side_jobs["texting"] = sender.Sender(self._writer, line, self._leadership).run

    async def _lead(self) -> None:
        self._writer.leads = True
        try:
            await _together(
                *(duty() for duty in self._duties),
                *(
                    side_jobs.keep_trying(name, job, self._writer.clock)
                    for name, job in self._side_jobs.items()
                ),
            )
        finally:
            self._writer.leads = False

    def _silent_parts(self) -> list[str]:
        """A replica that stands by need only be ready to take over."""
        if self._leadership.shut_out:
            return ["election"]
        if not self._client.in_touch():
            return ["telegram"]
        alive = {"intake": self._source.alive, "sender": self._sender.alive}
        return [part for part in alive if self._writer.leads and not alive[part]]


async def _together(*work: Coroutine[Any, Any, None]) -> None:
    """The first failure ends them all, and is raised as it is."""
    try:
        async with asyncio.TaskGroup() as tasks:
            for each in work:
                tasks.create_task(each)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
