"""The records that commands find by key."""

from edbot.store.models.games import Run
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import Lookup

CHAT = Lookup(Chat, Chat.id)
CHAT_BY_TELEGRAM_ID = Lookup(Chat, Chat.telegram_id)
CHAT_BY_FORMER_ID = Lookup(Chat, Chat.former_telegram_id)
PLAYER = Lookup(Player, Player.id)
PLAYER_BY_TELEGRAM_ID = Lookup(Player, Player.telegram_id)
RUN = Lookup(Run, Run.id)
