"""Giving Telegram the command menus and the bot's descriptions.

It keeps a set for each app language, and a chat that has chosen a language gets menus of its own.
That is many calls, so only what has changed is sent, and slowly.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telegram import (
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, RetryAfter

from edbot.language.i18n import DEFAULT_LANGUAGE, catalogue_path, languages, translator
from edbot.telegram import direction
from edbot.telegram.client import Client, persist, seconds_to_wait
from edbot.telegram.context import Identity
from edbot.telegram.delivery import menus
from edbot.telegram.features.start import views as start_views
from edbot.telegram.features.start.views import Reader, menu
from edbot.writer.queue import Writer

_EVERYWHERE = {
    Reader.MEMBER: BotCommandScopeAllGroupChats(),
    Reader.ADMIN: BotCommandScopeAllChatAdministrators(),
    Reader.ALONE: BotCommandScopeAllPrivateChats(),
}
_PAUSE = 2.0
"""After each language or chat, which is five calls at most."""

Call = Callable[[], Awaitable[object]]


class Menus:
    def __init__(self, writer: Writer, client: Client, me: Identity) -> None:
        self._writer = writer
        self._client = client
        self._me = me

    async def run(self) -> None:
        """Side by side, since Telegram may tell either to wait for many minutes."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._fill_orders())
            for code in await self._outdated():
                await self._publish(code)
                await self._writer.clock.sleep(_PAUSE)

    async def _fill_orders(self) -> None:
        held_until: dict[int, float] = {}
        while True:
            held_until = {id: at for id, at in held_until.items() if at > self._writer.clock()}
            if order := await self._writer.keep_submitting(
                partial(menus.next_order, but=set(held_until))
            ):
                try:
                    await self._fill(order)
                except RetryAfter as error:
                    held_until[order.chat_id] = self._writer.clock() + seconds_to_wait(error)
                except NetworkError:
                    pass  # the order stands, and is found again
            await self._writer.clock.sleep(_PAUSE)

    async def _outdated(self) -> list[str]:
        """All of them, if Telegram has no menu: it is another bot now, or they were cleared."""
        asking = partial(self._client.get_my_commands, _EVERYWHERE[Reader.ALONE])
        has_menus = await persist(asking, "read the menu")
        published = await self._writer.keep_submitting(menus.editions) if has_menus else {}
        return [code for code in languages() if published.get(code) != self._edition(code)]

    def _edition(self, code: str) -> str:
        """Changes whenever that language's menus may have, and loads no catalogue."""
        t = translator()
        english = [menu(t, self._me, reader) for reader in Reader]
        source = (
            self._me.bot_id,
            english,
            start_views.description(t),
            start_views.short_description(t),
        )
        catalogue = b"" if code == DEFAULT_LANGUAGE else catalogue_path(code).read_bytes()
        return hashlib.sha256(repr(source).encode() + catalogue).hexdigest()

    async def _publish(self, code: str) -> None:
        client, t = self._client, await asyncio.to_thread(translator, code)
        language = None if code == DEFAULT_LANGUAGE else code.partition("_")[0]
        calls: list[Call] = [
            partial(client.set_my_commands, menu(t, self._me, who), scope, language)
            for who, scope in _EVERYWHERE.items()
        ]
        long = direction.ordered(t, start_views.description(t))
        calls.append(partial(client.set_my_description, long, language))
        short = direction.ordered(t, start_views.short_description(t))
        calls.append(partial(client.set_my_short_description, short, language))
        for call in calls:
            await persist(call, "set a menu or description")
        noting = partial(menus.note_published, language=code, edition=self._edition(code))
        await self._writer.keep_submitting(noting)

    async def _fill(self, order: menus.Order) -> None:
        t = await asyncio.to_thread(translator, order.language)
        for reader, scope in _scopes(order).items():
            call: Call = partial(self._client.delete_my_commands, scope)
            if order.language:
                commands = menu(t, self._me, reader)
                call = partial(self._client.set_my_commands, commands, scope)
            with suppress(BadRequest, Forbidden, ChatMigrated):  # the chat is gone
                await call()
        await self._writer.keep_submitting(partial(menus.note_filled, order=order))


def _scopes(order: menus.Order) -> dict[Reader, BotCommandScope]:
    if order.telegram_id is None:
        return {}
    if not order.is_group:
        return {Reader.ALONE: BotCommandScopeChat(order.telegram_id)}
    return {
        Reader.MEMBER: BotCommandScopeChat(order.telegram_id),
        Reader.ADMIN: BotCommandScopeChatAdministrators(order.telegram_id),
    }
