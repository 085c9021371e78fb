"""Verdicts in writing, for a chat that allows no reactions or not ours."""

from telegram import Message

from edbot.service.people import names
from edbot.service.traffic import receipts
from edbot.store.models.telegram import Action
from edbot.telegram import addresses
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.delivery import outbox
from edbot.telegram.inbound.reading.threads import topic_at
from edbot.telegram.inbound.reading.updates import Incoming
from edbot.telegram.screens import Screen, escape
from edbot.writer.transaction import Tx

_MOST_LINES = 10
_QUOTED_LENGTH = 24
_SUBJECT = "signs"


def post(tx: Tx, incoming: Incoming, claim: Message, sign: str) -> None:
    """All that are unsent share one message, since every write holds back the next board."""
    chat = addresses.find_chat(tx, incoming.address)
    if chat is None or not receipts.once(tx, f"sign:{incoming.key}", incoming.memory):
        return
    player = claim.from_user and tx.find(PLAYER_BY_TELEGRAM_ID, claim.from_user.id)
    typed = " ".join(names.clean(claim.text or claim.caption or "").split())
    quoted = f"<code>{escape(names.shortened(typed, _QUOTED_LENGTH))}</code>"
    line = f"{sign} {names.mention(player.id)}: {quoted}" if player else f"{sign} {quoted}"
    topic = topic_at(tx, incoming.address, incoming.place)
    unsent = outbox.withdraw(tx, chat, topic, _SUBJECT)
    earlier = [old for content in unsent for old in Screen.restored(content).text.splitlines()]
    screen = Screen("\n".join([*earlier, line][-_MOST_LINES:]))
    outbox.post(tx, chat, Action.SEND, screen.stored(), topic=topic, silent=True, subject=_SUBJECT)
