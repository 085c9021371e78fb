"""What the page is told about messages, texts and menus."""

from edbot.playground.botapi import (
    Answer,
    Attachment,
    BotApi,
    Chat,
    FriendsChat,
    Group,
    Message,
    User,
)
from edbot.playground.botapi.model.menus import description_for, menu_for
from edbot.playground.botapi.model.messages import Json
from edbot.playground.demo.words import phrase
from edbot.playground.twilio_api import Text


def chat_name(chat: Chat) -> str:
    if isinstance(chat, FriendsChat):
        return "friend"
    return "group" if isinstance(chat, Group) else "private"


def person_view(user: User) -> Json:
    return {"id": user.id, "name": user.name, "bot": user.is_bot}


def message_view(message: Message) -> Json:
    view: Json = {
        "id": message.id,
        "sender": person_view(message.sender),
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "buttons": [[button._asdict() for button in row] for row in message.buttons],
        "edited": message.edits > 0,
        "reaction": message.reaction,
    }
    if message.text.startswith("/start ") and not message.sender.is_bot:
        # Telegram's apps hide what a link hands to the bot.
        view |= {"text": "/start", "entities": message.entities[:1]}
    if quoted := message.reply_to:
        first_line = quoted.text.partition("\n")[0]
        view["quote"] = {"id": quoted.id, "name": quoted.sender.name, "text": first_line}
    if origin := message.extra.get("forward_origin"):
        author = origin.get("sender_user", {}).get("first_name", "…")
        view["origin"] = phrase("Forwarded from {name}", name=author)
    elif via := message.extra.get("via_bot"):
        view["origin"] = f"via @{via['username']}"
    if message.force_reply:
        asked = [user.id for user in message.chat.world.users.values() if message.prompts(user)]
        view["prompt"] = {"placeholder": message.force_reply.placeholder, "of": asked}
    if message.photo:
        size = message.extra["photo"][0]
        view["photo"] = _file(message.photo) | {"width": size["width"], "height": size["height"]}
    if message.document:
        view["document"] = _file(message.document)
    for newcomer in message.extra.get("new_chat_members", []):
        deed = "{name} added the bot" if newcomer["is_bot"] else "{name} joined the group"
        view |= {"service": True, "text": phrase(deed, name=message.sender.name)}
    return view


def text_view(text: Text, owner: User) -> Json:
    """A text in the shape of a message, so that the page draws both alike."""
    name = "Twilio stand-in" if text.via == "twilio" else "Early Detection"
    sender = person_view(owner) if text.via == "phone" else {"id": name, "name": name, "bot": True}
    return {"id": text.sid, "sender": sender, "date": int(text.time), "text": text.body}


def answer_view(answer: Answer) -> Json:
    results = [{"title": each.title, "description": each.description} for each in answer.results]
    return {"results": results, "button": answer.button}


def menus_view(api: BotApi, chats: dict[str, Chat], user: User) -> Json:
    """What the bot has told Telegram about itself, as this player is shown it."""
    return {
        "menus": {name: menu_for(chat, user) for name, chat in chats.items() if chat.bot_is_in},
        "description": description_for(api.descriptions, user),
        "about": description_for(api.short_descriptions, user),
    }


def _file(file: Attachment) -> Json:
    return {"url": f"/files/{file.file_id}", "name": file.filename, "size": len(file.data)}
