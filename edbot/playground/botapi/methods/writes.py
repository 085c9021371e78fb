"""Methods that send, edit and delete messages."""

from io import BytesIO

from PIL import Image

from edbot.playground.botapi.methods.lookups import find_chat
from edbot.playground.botapi.methods.params import Params, required
from edbot.playground.botapi.model.chats import Chat, PrivateChat
from edbot.playground.botapi.model.errors import bad_request
from edbot.playground.botapi.model.formatting import Formatted, parse, utf16_length
from edbot.playground.botapi.model.keyboards import parse_force_reply, parse_keyboard
from edbot.playground.botapi.model.messages import Attachment, Json, Message
from edbot.playground.botapi.model.world import World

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
    return _edit(message, text, params["text"], params)


def edit_keyboard(world: World, params: Params) -> Json | bool:
    message = _editable(world, params)
    return _edit(message, Formatted(message.text, message.entities), message.html, params)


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


def _edit(message: Message, text: Formatted, html: str, params: Params) -> Json | bool:
    is_private = isinstance(message.chat, PrivateChat) and not message.inline_id
    buttons = parse_keyboard(params.get("reply_markup"), is_private)
    if (*text, buttons) == (message.text, message.entities, message.buttons):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.text, message.entities = text
    message.html, message.buttons = html, buttons
    message.chat.mark_edited(message)
    return "inline_message_id" in params or message.to_json()
