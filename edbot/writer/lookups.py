"""The records that commands find by key."""

from edbot.store.models.games import Run, Venue
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import Lookup

CHAT = Lookup(Chat, Chat.id)
PLAYER = Lookup(Player, Player.id)
PLAYER_BY_CHAT = Lookup(Player, Player.chat_id)
RUN = Lookup(Run, Run.id)
VENUE = Lookup(Venue, Venue.id)
