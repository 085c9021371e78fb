"""Telling what a message shows."""

from tests.support.table import labels, read_board

PAUSED, LOBBY, NO_ROUND = -1, 0, float("inf")

_NAME_THEIR_RUN = {"j", "a", "c", "n", "u", "r"}
"""Join, an attempt's Deal, a card, the dealer's Deal, Resume and Rematch."""


def is_write(event):
    message = event.message
    if event.kind == "edited" and message.inline_id:
        return True
    return event.kind in ("sent", "edited") and message.sender.is_bot


def offered(message, label):
    """The button that ends in this label, whatever marks it; or None."""
    return next((b for row in message.buttons for b in row if b.text.endswith(label)), None)


def game_key(message):
    """What the buttons of a game's lobby and boards have in common: its run's id. Else None."""
    parts = [button.data.split(":") for row in message.buttons for button in row if button.data]
    return next((int(part[2]) for part in parts if part[1] in _NAME_THEIR_RUN), None)


def showing(message):
    """How far the game has come on this message: 0, 1, 1.5 while the dealer is awaited, 2..."""
    if board := read_board(message):
        return board.round
    if offered(message, "Resume"):
        return PAUSED
    deals = [b.data.split(":") for row in message.buttons for b in row if b.text == "Deal"]
    if deals and deals[0][1] == "n":
        return int(deals[0][3]) + 0.5
    return LOBBY if deals or "Join" in labels(message) else NO_ROUND


def saying(chat, words, after=None):
    """The bot's messages that hold these words, below the message `after`."""
    above = after.id if after else 0
    return [m for m in chat.bot_messages if m.id > above and words in m.text]
