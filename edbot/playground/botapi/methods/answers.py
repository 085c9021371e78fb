"""Toasts, reactions and answers to queries, which spend nothing from a chat's allowance."""

import re
from typing import Any

from edbot.playground.botapi.methods.lookups import find_chat
from edbot.playground.botapi.methods.params import Params, required
from edbot.playground.botapi.methods.writes import message_text
from edbot.playground.botapi.model.errors import TOO_OLD, bad_request
from edbot.playground.botapi.model.formatting import utf16_length
from edbot.playground.botapi.model.inline import Answer, Result
from edbot.playground.botapi.model.keyboards import parse_keyboard
from edbot.playground.botapi.model.messages import Json
from edbot.playground.botapi.model.taps import Tap, Toast
from edbot.playground.botapi.model.world import World

MAX_TOAST = 200

_REACTIONS = (
    "👍 👎 ❤ 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤\u200d🔥 🌚 🌭 💯 "
    "🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨\u200d💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 "
    "🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷\u200d♂ 🤷 🤷\u200d♀ 😡"
)


def answer_tap(world: World, params: Params) -> bool:
    tap = world.taps.get(required(params, "callback_query_id"))
    if tap is None:
        raise bad_request(TOO_OLD)
    text, url = params.get("text", ""), params.get("url")
    refusal = _refusal(world, tap, text, url)
    tap.record(Toast(text, url, params.get("show_alert", False), world.now(), not refusal))
    if refusal:
        raise bad_request(refusal)
    world.emit("toast", tap.message, tap)
    return True


def set_reaction(world: World, params: Params) -> bool:
    chat = find_chat(world, params)
    message = chat.by_id.get(required(params, "message_id"))
    if message is None:
        raise bad_request("message to react not found")
    reactions = params.get("reaction", [])
    if len(reactions) > 1:
        raise bad_request("REACTIONS_TOO_MANY")
    emoji = None
    if reactions:
        emoji = str(reactions[0].get("emoji")) if isinstance(reactions[0], dict) else ""
        known = emoji.replace("\ufe0f", "") in _REACTIONS.split()
        if not known or not chat.reactions or chat.bot_status == "restricted":
            raise bad_request("REACTION_INVALID")
    message.reaction = emoji
    world.emit("reaction", message)
    return True


def _refusal(world: World, tap: Tap, text: str, url: str | None) -> str | None:
    if tap.toast or world.now() - tap.time > world.answer_deadline:
        return TOO_OLD
    if utf16_length(text) > MAX_TOAST:
        return "MESSAGE_TOO_LONG"
    if url and not url.removeprefix("https://").startswith(f"t.me/{world.username}?start="):
        return "URL_INVALID"
    return None


MAX_RESULTS = 50
MAX_ID_BYTES = 64
DEFAULT_CACHE_SECONDS = 300


def answer_query(world: World, params: Params) -> bool:
    results = [_result(fields) for fields in params.get("results", [])]
    if len(results) > MAX_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    button = params.get("button")
    if button and not re.fullmatch("[A-Za-z0-9_-]{1,64}", str(button.get("start_parameter", ""))):
        raise bad_request("START_PARAM_INVALID")
    cache_time = params.get("cache_time", DEFAULT_CACHE_SECONDS)
    answer = Answer(results, button, cache_time, params.get("is_personal", False), world.now())
    world.inline.answer(required(params, "inline_query_id"), answer)
    return True


def answer_guest(world: World, params: Params) -> Json:
    result = _result(required(params, "result"))
    message = world.inline.answer_guest(required(params, "guest_query_id"), result)
    return {"inline_message_id": message.inline_id}


def _result(fields: Any) -> Result:
    if not isinstance(fields, dict) or fields.get("type") != "article":
        raise bad_request("can't parse inline query result: Only articles are supported here")
    result_id, content = str(fields.get("id", "")), fields.get("input_message_content")
    if not 1 <= len(result_id.encode()) <= MAX_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not fields.get("title"):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    if not isinstance(content, dict):
        raise bad_request("can't parse inline query result: Input message content is not specified")
    html = str(content.get("message_text", ""))
    text, entities = message_text(content | {"text": html}, too_long="MESSAGE_TOO_LONG")
    buttons = parse_keyboard(fields.get("reply_markup"))
    title, description = fields["title"], fields.get("description", "")
    return Result(result_id, title, description, text, entities, html, buttons)
