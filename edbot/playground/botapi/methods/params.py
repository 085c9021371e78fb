"""A call's parameters, read alike from a query string, a form, a multipart body or JSON."""

import json
from typing import Any

from aiohttp import web

from edbot.playground.botapi.model.errors import bad_request
from edbot.playground.botapi.model.messages import Attachment

Params = dict[str, Any]

_INTEGERS = (
    "chat_id", "user_id", "message_id", "message_thread_id", "reply_to_message_id", "offset",
    "limit", "timeout", "max_connections", "cache_time",
)  # fmt: skip
_FLAGS = (
    "disable_notification", "show_alert", "drop_pending_updates", "allow_sending_without_reply",
    "is_personal",
)  # fmt: skip
_TEXTS = (
    "text", "caption", "parse_mode", "callback_query_id", "url", "secret_token", "description",
    "short_description", "language_code", "inline_query_id", "guest_query_id", "inline_message_id",
)  # fmt: skip
_TYPES: dict[str, type] = {
    **dict.fromkeys(_INTEGERS, int),
    **dict.fromkeys(_FLAGS, bool),
    **dict.fromkeys(_TEXTS, str),
    **dict.fromkeys(("reply_markup", "reply_parameters", "link_preview_options", "scope"), dict),
    **dict.fromkeys(("result", "button"), dict),
    **dict.fromkeys(("allowed_updates", "commands", "reaction", "results"), list),
}


async def read_params(request: web.BaseRequest) -> Params:
    """Known parameters come back with their proper types, and uploads as attachments."""
    raw: Params = dict(request.query)
    try:
        if request.content_type == "application/json":
            raw.update(json.loads(await request.read() or "{}"))
        else:
            raw.update(await request.post())
    except (ValueError, TypeError) as error:
        raise bad_request("can't parse the request body") from error
    return {name: _typed(name, value) for name, value in raw.items() if value is not None}


def required(params: Params, name: str) -> Any:
    if name not in params:
        raise bad_request(f"{name} is empty")
    return params[name]


def _typed(name: str, value: Any) -> Any:
    if isinstance(value, web.FileField):
        with value.file as upload:
            value = Attachment(upload.read(), value.filename)
    kind = _TYPES.get(name)
    if kind is None or type(value) is kind:
        return value
    if kind is bool:
        return str(value).lower() in ("true", "yes", "1")
    if kind is str and isinstance(value, int):
        return str(value)
    try:
        value = json.loads(value)
    except (ValueError, TypeError):
        value = None
    if type(value) is not kind:
        raise bad_request("chat not found" if name == "chat_id" else f"can't parse {name}")
    return value
