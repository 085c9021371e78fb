"""Reading a board as a player does, with the rules stated afresh rather than imported."""

import re
from dataclasses import dataclass

VALUES = {str(number): number for number in range(2, 11)} | {"J": 11, "Q": 12, "K": 13}
LETTERS = {"♥": "H", "♦": "D", "♣": "C", "♠": "S"}

_HEADING = re.compile(r"\w+ (\d+) · (?:A(.)\ufe0f|🃏)")
_CARD = re.compile(r"(10|[2-9JQK])([♥♦♣♠])\ufe0f")


def value(code):
    return VALUES[code[:-1]]


def right_cards(flip, codes):
    """`flip` is AH, AD, AC, AS or JOKER."""
    values = [value(code) for code in codes]
    even, odd = [v for v in values if v % 2 == 0], [v for v in values if v % 2]
    wanted = {
        "AH": sorted(even)[:1],
        "AD": sorted(even)[-1:],
        "AC": sorted(odd)[:1],
        "AS": sorted(odd)[-1:],
        "JOKER": [min(values), max(values)],
    }[flip]
    return [code for code in codes if value(code) in wanted]


@dataclass
class Board:
    """A board as it was when it was read. Its buttons can still be tapped once it has moved on."""

    message: object
    text: str
    round: int
    flip: str
    buttons: dict
    """By card code, such as `10S`."""

    @property
    def right(self):
        return right_cards(self.flip, list(self.buttons))

    @property
    def wrong(self):
        return [code for code in self.buttons if code not in self.right]

    def tap(self, user, code):
        return self.message.chat.tap(user, self.message, self.buttons[code])


def read_board(message):
    """None unless the message shows a round."""
    heading = _HEADING.match(message.text)
    buttons = {
        card[1] + LETTERS[card[2]]: button
        for row in message.buttons
        for button in row
        if (card := _CARD.match(button.text))
    }
    if not heading or not buttons:
        return None
    flip = "A" + LETTERS[heading[2]] if heading[2] else "JOKER"
    return Board(message, message.text, int(heading[1]), flip, buttons)


def labels(message):
    return [button.text for row in message.buttons for button in row]
