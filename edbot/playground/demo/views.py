"""What the page is told: its own words, and messages, texts and menus.

The page is written in English, and swaps each text that is listed in `WORDS`.
"""

from babel import Locale

from edbot.language.i18n import languages, translatable, translator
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
from edbot.playground.botapi.messages import Json
from edbot.playground.botapi.world import description_for, menu_for
from edbot.playground.twilio_api import Text

WORDS = (
    # Translators: a web page that imitates Telegram, for trying the bot out.
    translatable("Playground"),
    translatable("Not Telegram"),
    translatable("An ace is flipped. Be the first to spot the card it asks for."),
    translatable("Language"),
    translatable("Your name"),
    translatable("Make me an admin of the group"),
    translatable("Start playing"),
    translatable("Continue as {name}"),
    translatable(
        "This is a playground, not Telegram. It runs the real bot on this computer, "
        "and each tab is its own player."
    ),
    # Translators: Group, Private and Friend are tabs, each for a chat. One short word each.
    translatable("Group"),
    translatable("Private"),
    translatable("Friend"),
    translatable("No messages yet"),
    translatable("Add a player in a new tab"),
    translatable("From the text box, ↑ goes to the newest buttons and Esc leads back."),
    translatable("The bot is starting…"),
    translatable("The bot is running"),
    translatable("The bot has stopped"),
    translatable("The playground is not running"),
    translatable("Kill it mid-round: no card is lost."),
    translatable("Restart the bot"),
    translatable("Players online: {count}"),
    translatable("As in any group, the bot sees only commands and replies to it."),
    translatable("I am an admin here"),
    translatable("What can this bot do?"),
    # Translators: Telegram's button that starts a bot.
    translatable("Start"),
    translatable("The bot is not in this chat"),
    translatable("Type @bot and pick a result, or forward one of its messages here."),
    translatable("A pretend phone. Texts are free."),
    translatable(
        "Text DAILY for today’s deal. Or send /challenge sms in the group, "
        "and text its JOIN code here."
    ),
    translatable("Race the computer"),
    translatable("Learn in a minute"),
    translatable("Play here with @bot"),
    # Translators: stands in the empty text box.
    translatable("Message"),
    translatable("Message as {name}"),
    translatable("Reply to {name}"),
    translatable("Forwarded from {name}"),
    translatable("edited {time}"),
    translatable("{name} added the bot"),
    translatable("{name} joined the group"),
    translatable("The bot cannot see that. If it is a card, reply to the board with it."),
    translatable("The bot cannot see that. Reply to the board, or send {command}."),
    translatable("Choose a chat"),
    translatable("Cancel"),
    translatable("Play a friend"),
    translatable("Play by SMS"),
)


def words_view(tag: str) -> Json:
    """In the language nearest to a browser's tag. The page fills in the placeholders."""
    t = translator(tag)
    unfilled = {name: f"{{{name}}}" for name in ("name", "count", "time", "command")}
    return {
        "language": t.code,
        "direction": t.locale.text_direction,
        "languages": {code: Locale.parse(code).display_name for code in languages()},
        "words": {english: t(english, **unfilled) for english in WORDS},
    }


def phrase(english: str, **values: str) -> Json:
    """One of `WORDS` within news that goes to several tabs. Each words it in its own language."""
    return {"phrase": english, "values": values}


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
