"""Checking what the Bot API answers, since PTB takes both its status and its shape on trust.

A proxy's error page or a garbled result becomes a `NetworkError`, which callers try again.
"""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, Literal

from pydantic import BaseModel, PositiveInt, StrictInt
from telegram import ChatMember, User, WebhookInfo
from telegram.error import NetworkError

Json = dict[str, Any]

_YES = (b'{"ok":true,"result":true}', b'{"ok": true, "result": true}')


class _Advice(BaseModel):
    retry_after: PositiveInt | None = None
    migrate_to_chat_id: StrictInt | None = None


class _Refusal(BaseModel):
    ok: Literal[False]
    description: str
    parameters: _Advice | None = None


def check_refusal(method: str, status: int, body: bytes) -> None:
    """PTB blames any 404 on the token, but a malformed one would have failed at `getMe`."""
    try:
        _Refusal.model_validate_json(body)
    except ValueError:
        raise _strange(method, status) from None
    if status == HTTPStatus.NOT_FOUND and method != "getMe":
        raise _strange(method, status)


def is_plain_yes(method: str, body: bytes) -> bool:
    """What every toast gets. It needs no second reading."""
    return body in _YES and method not in _READERS


def read_result(method: str, body: bytes) -> Any:
    """The result, without the parts that are costly to parse and that we never read."""
    try:
        answer = json.loads(body.decode(errors="replace"))  # it takes half an emoji in a name
        _require(answer["ok"] is True)
        read = _READERS.get(method)
        return read(answer["result"]) if read else answer["result"]
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise _strange(method, HTTPStatus.OK) from None


def is_id(value: object) -> bool:
    return type(value) is int and abs(value) < 2**63


def update_id_of(raw: Any) -> int | None:
    """None for what is no update at all."""
    return raw["update_id"] if isinstance(raw, dict) and is_id(raw.get("update_id")) else None


def _strange(method: str, status: int) -> NetworkError:
    return NetworkError(f"The answer to {method} (HTTP {status:d}) is not what the Bot API sends")


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _page(updates: Any) -> Any:
    """Without any id there would be no way to move past it."""
    _require(isinstance(updates, list))
    _require(not updates or any(update_id_of(raw) is not None for raw in updates))
    return updates


def _sent(message: Json) -> Json:
    _require(is_id(message["message_id"]))
    chat = {field: message["chat"][field] for field in ("id", "type")}
    return {"message_id": message["message_id"], "date": int(message["date"]), "chat": chat}


def _edited(message: Any) -> bool:
    """True is what the edit of an inline message gives, and all that we need of any."""
    _require(message is True or is_id(message["message_id"]))
    return True


def _sent_as_guest(message: Json) -> Json:
    return {"inline_message_id": message["inline_message_id"]}


def _me(user: Json) -> Json:
    me = User.de_json(user)
    _require(is_id(me.id) and isinstance(me.username, str) and me.username)
    return user


def _member(member: Json) -> Json:
    _require(is_id(ChatMember.de_json(member).user.id))
    return member


def _members(members: Any) -> list[Json]:
    _require(isinstance(members, list))
    return [_member(member) for member in members]


def _webhook(info: Json) -> Json:
    _require(isinstance(WebhookInfo.de_json(info).url, str))
    return info


_READERS: dict[str, Callable[[Any], Any]] = {
    "getUpdates": _page,
    "getMe": _me,
    "getWebhookInfo": _webhook,
    "getChatMember": _member,
    "getChatAdministrators": _members,
    "editMessageText": _edited,
    "editMessageReplyMarkup": _edited,
    "answerGuestQuery": _sent_as_guest,
    "sendMessage": _sent,
    "sendPhoto": _sent,
    "sendDocument": _sent,
}
"""For each call whose result PTB makes an object of."""
