"""The page's own words. It is written in English, and swaps each text that is listed here."""

from babel import Locale

from edbot.language.i18n import languages, translatable, translator
from edbot.playground.botapi.model.messages import Json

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
