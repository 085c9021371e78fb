"""The Bot API's methods about chats and messages. Each takes the world and the parameters."""

import json
import re
from io import BytesIO
from typing import Any

from aiohttp import web
from PIL import Image

from edbot.playground.botapi.chats import Chat, PrivateChat, member_json
from edbot.playground.botapi.errors import TOO_OLD, bad_request
from edbot.playground.botapi.formatting import Formatted, parse, utf16_length
from edbot.playground.botapi.groups import Group
from edbot.playground.botapi.inline import Answer, Result
from edbot.playground.botapi.keyboards import parse_force_reply, parse_keyboard
from edbot.playground.botapi.messages import Attachment, Json, Message, Tap, Toast
from edbot.playground.botapi.world import World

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


def find_chat(world: World, params: Params) -> Chat:
    """The chat that a call names, provided that the bot has a place in it."""
    chat = world.chats.get(required(params, "chat_id"))
    if chat is None:
        raise bad_request("chat not found")
    chat.check_access()
    return chat


def get_member(world: World, params: Params) -> Json:
    chat, user_id = _current_chat(world, params), required(params, "user_id")
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    return member_json(user, chat.status_of(user))


def get_administrators(world: World, params: Params) -> list[Json]:
    chat = _current_chat(world, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    admins = [admin for admin in chat.admins if admin not in chat.hidden_admins]
    if chat.bot_status == "administrator":
        admins.append(world.bot)
    return [member_json(admin, chat.status_of(admin)) for admin in admins]


def leave_chat(world: World, params: Params) -> bool:
    chat = _current_chat(world, params)
    if not isinstance(chat, Group):
        raise bad_request("chat member status can't be changed in private chats")
    chat.set_bot_status("left", world.bot)
    return True


def _current_chat(world: World, params: Params) -> Chat:
    chat = find_chat(world, params)
    if isinstance(chat, Group):
        chat.check_current()
    return chat


MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_PHOTO_BYTES = 10 * 2**20
DELETABLE_SECONDS = 48 * 3600


def send_message(world: World, params: Params) -> Json:
    message = _draft(world, params, "text messages")
    message.text, message.entities = message_text(params, too_long="message is too long")
    message.html = params["text"]
    return message.chat.post(message).to_json()


def send_photo(world: World, params: Params) -> Json:
    message = _captioned(_draft(world, params, "photos"), params)
    message.photo = _attachment(world, params, "photo")
    width, height = _photo_size(message.photo)
    message.extra["photo"] = [_keep(world, message.photo) | {"width": width, "height": height}]
    return message.chat.post(message).to_json()


def send_document(world: World, params: Params) -> Json:
    message = _captioned(_draft(world, params, "documents"), params)
    message.document = document = _attachment(world, params, "document")
    message.extra["document"] = _keep(world, document) | {"file_name": document.filename}
    return message.chat.post(message).to_json()


def edit_text(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    if message.photo or message.document:
        raise bad_request("there is no text in the message to edit")
    text = message_text(params, too_long="MESSAGE_TOO_LONG")
    is_private = isinstance(message.chat, PrivateChat) and not message.inline_id
    buttons = parse_keyboard(params.get("reply_markup"), is_private)
    if (*text, buttons) == (message.text, message.entities, message.buttons):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.text, message.entities = text
    message.html, message.buttons = params["text"], buttons
    message.chat.mark_edited(message)
    return "inline_message_id" in params or message.to_json()


def delete_message(world: World, params: Params) -> bool:
    chat = find_chat(world, params)
    message = chat.by_id.get(required(params, "message_id"))
    if message is None:
        raise bad_request("message to delete not found")
    may_delete_any = isinstance(chat, PrivateChat) or chat.bot_status == "administrator"
    too_old = world.date() - message.date > DELETABLE_SECONDS
    if too_old or not (may_delete_any or message.sender is world.bot):
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def _draft(world: World, params: Params, what: str) -> Message:
    chat = find_chat(world, params)
    topic = params.get("message_thread_id") or None
    chat.check_send(topic, what)
    reply_to = _reply_target(chat, params)
    if topic is None and reply_to and reply_to.topic:
        topic = reply_to.topic
        chat.check_send(topic, what)
    markup = params.get("reply_markup")
    force_reply = parse_force_reply(markup)
    return Message(
        chat,
        world.bot,
        buttons=[] if force_reply else parse_keyboard(markup, isinstance(chat, PrivateChat)),
        force_reply=force_reply,
        topic=topic,
        silent=params.get("disable_notification", False),
        reply_to=reply_to,
    )


def _reply_target(chat: Chat, params: Params) -> Message | None:
    reply = params.get("reply_parameters", params)
    message_id = reply.get("reply_to_message_id" if reply is params else "message_id")
    if message_id is None:
        return None
    target = chat.by_id.get(message_id)
    if target is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return target


def message_text(params: Params, too_long: str) -> Formatted:
    formatted = parse(params.get("text", ""), params.get("parse_mode"))
    if not formatted.text:
        raise bad_request("message text is empty")
    if utf16_length(formatted.text) > MAX_TEXT:
        raise bad_request(too_long)
    return formatted


def _captioned(message: Message, params: Params) -> Message:
    message.html = params.get("caption", "")
    message.text, message.entities = parse(message.html, params.get("parse_mode"))
    if utf16_length(message.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return message


def _attachment(world: World, params: Params, name: str) -> Attachment:
    given = params.get(name)
    if given is None:
        raise bad_request(f"there is no {name} in the request")
    if isinstance(given, str):
        is_part = given.startswith("attach://")
        given = params.get(given.removeprefix("attach://")) if is_part else world.files.get(given)
    if not isinstance(given, Attachment):
        raise bad_request("wrong file identifier/HTTP URL specified")
    if not given.data:
        raise bad_request("file must be non-empty")
    return given


def _keep(world: World, file: Attachment) -> Json:
    file_id = file.file_id
    world.files[file_id] = file
    return {"file_id": file_id, "file_unique_id": file_id[:16], "file_size": len(file.data)}


def _photo_size(photo: Attachment) -> tuple[int, int]:
    if len(photo.data) > MAX_PHOTO_BYTES:
        raise bad_request("file is too big for a photo")
    try:
        width, height = Image.open(BytesIO(photo.data)).size
    except (OSError, Image.DecompressionBombError) as error:
        raise bad_request("IMAGE_PROCESS_FAILED") from error
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return width, height


def _editable(world: World, params: Params) -> Message:
    if "inline_message_id" in params:
        return world.inline.find(params["inline_message_id"])
    chat = find_chat(world, params)
    if chat.bot_status == "restricted":
        raise bad_request("have no write access to the chat")
    message = chat.by_id.get(required(params, "message_id"))
    if message is None:
        raise bad_request("message to edit not found")
    if message.sender is not world.bot or message.force_reply:
        raise bad_request("message can't be edited")
    return message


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
