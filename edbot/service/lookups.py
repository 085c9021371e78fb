"""The records that commands find by key."""

from edbot.service.transaction import Lookup
from edbot.store.models.games import Run
from edbot.store.models.people import Chat, Player

CHAT = Lookup(Chat, Chat.id)
CHAT_BY_TELEGRAM_ID = Lookup(Chat, Chat.telegram_id)
CHAT_BY_FORMER_ID = Lookup(Chat, Chat.former_telegram_id)
PLAYER = Lookup(Player, Player.id)
PLAYER_BY_TELEGRAM_ID = Lookup(Player, Player.telegram_id)
RUN = Lookup(Run, Run.id)
