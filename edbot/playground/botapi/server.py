"""The HTTP side of the local Bot API: tokens, allowances, faults and the record of calls."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self

from aiohttp import web

from edbot.playground import loopback
from edbot.playground.botapi import methods, profile
from edbot.playground.botapi.chats import Chat
from edbot.playground.botapi.errors import Allowance, ApiError, Limits, too_many_requests
from edbot.playground.botapi.methods import Params, read_params
from edbot.playground.botapi.world import World
from edbot.playground.faults import Fault, FaultHook, FaultPlan, PlannedFault

Method = Callable[[World, Params], Any]

# These spend from the chat's allowance.
WRITES: dict[str, Method] = {
    "sendMessage": methods.send_message,
    "sendPhoto": methods.send_photo,
    "sendDocument": methods.send_document,
    "editMessageText": methods.edit_text,
    "deleteMessage": methods.delete_message,
}

METHODS: dict[str, Method] = WRITES | {
    "getUpdates": profile.get_updates,
    "setWebhook": profile.set_webhook,
    "deleteWebhook": profile.delete_webhook,
    "getWebhookInfo": profile.get_webhook_info,
    "answerCallbackQuery": methods.answer_tap,
    "answerInlineQuery": methods.answer_query,
    "answerGuestQuery": methods.answer_guest,
    "setMessageReaction": methods.set_reaction,
    "getChatMember": methods.get_member,
    "getChatAdministrators": methods.get_administrators,
    "leaveChat": methods.leave_chat,
    "getMe": profile.get_me,
    "setMyCommands": profile.set_commands,
    "getMyCommands": profile.get_commands,
    "deleteMyCommands": profile.delete_commands,
    "setMyDescription": profile.set_description,
    "setMyShortDescription": profile.set_short_description,
}

MAX_UPLOAD = 50 * 2**20
DROPPED = 0

_NAMES = {name.lower(): name for name in METHODS}


class Call(NamedTuple):
    method: str
    params: Params  # with their proper types, however they were encoded
    status: int  # DROPPED if the connection was cut instead
    time: float  # when it was answered
    error: str | None = None


class BotApi(World):
    """Use it as an async context manager; it serves on a free loopback port.

    For long runs, `record_calls=False` leaves only `counts`, and `keep_messages` bounds each chat.
    """

    def __init__(
        self,
        limits: Limits | None = None,
        *,
        username: str = "early_detection_bot",
        round_trip: float = 0,
        record_calls: bool = True,
        keep_messages: int | None = None,
    ) -> None:
        super().__init__(username, keep_messages)
        self.url = ""
        self.round_trip = round_trip  # seconds added to every call, half in each direction
        self.record_calls = record_calls
        self.calls: list[Call] = []
        self.counts: Counter[tuple[str, int]] = Counter()  # by method and status
        self.fault_hook: FaultHook | None = None  # asked about every call: (method, params)
        self._allowance = Allowance(limits) if limits else None
        self._faults = FaultPlan()

    async def __aenter__(self) -> Self:
        self._runner, self.url = await loopback.serve(self._handle, MAX_UPLOAD)
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.updates.end_poll()
        await self.webhook.close()
        await self._runner.cleanup()

    def fail(
        self,
        method: str,
        status: int | None = None,
        *,
        times: int | None = 1,
        chat: Chat | int | None = None,
        delay: float = 0,
        applied: bool = False,
        drop: bool = False,
        description: str | None = None,
        retry_after: int = 1,
        body: str | None = None,
    ) -> PlannedFault:
        """Spoil the next calls of `method` ("*" for any); see `Fault`. The default is a 500."""
        if method != "*" and method not in METHODS:
            raise ValueError(f"No method is called {method}")
        if not (status or delay or drop):
            status = 500
        fault = Fault(status, delay, applied, drop, description, retry_after, body)
        return self._faults.add(fault, method, times, chat.id if isinstance(chat, Chat) else chat)

    def describe(self) -> str:
        refused = [call for call in self.calls if call.status != 200][-5:]
        lines = [f"Refused: {call.method} {call.status} {call.error}" for call in refused]
        return "\n".join([super().describe(), *lines])

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        root, _, name = request.path.rpartition("/")
        method = _NAMES.get(name.lower(), name)
        params: Params = {}
        fault = error = None
        try:
            if root != f"/bot{self.token}":
                raise ApiError(401 if root.startswith("/bot") and ":" in root else 404)
            if method not in METHODS:
                raise ApiError(404)
            params = await read_params(request)
            await self._travel()
            fault = self._faults.take(method, self._chat_id(params))
            if self.fault_hook and not fault:
                fault = self.fault_hook(method, params)
            call = self._spoil(method, params, fault) if fault else self._call(method, params)
            status, body = 200, {"ok": True, "result": await call}
        except ApiError as refusal:
            status, body, error = refusal.status, refusal.to_json(), refusal.description
        except ConnectionError:
            return loopback.hang_up(request)
        if fault and fault.drop:
            status = DROPPED
        self.counts[method, status] += 1
        if self.record_calls:
            self.calls.append(Call(method, params, status, self.now(), error))
        self._changed.set()
        await self._travel()
        if status == DROPPED:
            return loopback.hang_up(request)
        if fault and fault.body is not None:
            return web.Response(text=fault.body, status=status)
        return web.json_response(body, status=status)

    def _chat_id(self, params: Params) -> Any:
        """An inline message is in a chat too, though the bot is not told which."""
        if "inline_message_id" in params:
            with suppress(ApiError):
                return self.inline.find(params["inline_message_id"]).chat.id
        return params.get("chat_id")

    async def _travel(self) -> None:
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    async def _call(self, method: str, params: Params) -> Any:
        if (
            self._allowance
            and method in WRITES
            and (chat_id := self._chat_id(params)) in self.chats
        ):
            patience = self._allowance.limits.silent_wait
            while wait := self._allowance.spend(chat_id, self.now()):
                if wait > patience:
                    raise too_many_requests(math.ceil(wait))
                patience -= wait
                await asyncio.sleep(wait)
        result = METHODS[method](self, params)
        return await result if asyncio.iscoroutine(result) else result

    async def _spoil(self, method: str, params: Params, fault: Fault) -> Any:
        result = await self._call(method, params) if fault.applied else None
        await asyncio.sleep(fault.delay)
        if fault.status == 429:
            raise too_many_requests(fault.retry_after)
        if fault.fails:
            raise ApiError(fault.status or 502, fault.description)
        return result if fault.applied else await self._call(method, params)
