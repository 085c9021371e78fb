"""Methods that answer inline and guest queries."""

import re
from typing import Any

from edbot.playground.botapi.methods.params import Params, required
from edbot.playground.botapi.methods.writes import message_text
from edbot.playground.botapi.model.errors import bad_request
from edbot.playground.botapi.model.inline import Answer, Result
from edbot.playground.botapi.model.keyboards import parse_keyboard
from edbot.playground.botapi.model.messages import Json
from edbot.playground.botapi.model.world import World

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
