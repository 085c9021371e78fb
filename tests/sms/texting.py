"""A person with a phone, who reads boards with the rules stated afresh."""

import re
from dataclasses import dataclass

from tests.support.table import right_cards

# GSM 03.38's basic table in its own order, without the escape.
GSM = (
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
    "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
_BOARD = re.compile(
    r"(?:(.+) )?R(\d+)/(\d+) (A[HDCS]|JOKER) [^:]+:((?: (?:10|[2-9JQK])[HDCS]){6,12})"
)


def is_one_segment(text):
    return 0 < len(text) <= 160 and set(text) <= set(GSM)


@dataclass
class TextBoard:
    verdict: str
    round: int
    rounds: int
    flip: str
    cards: list

    @property
    def right(self):
        return right_cards(self.flip, self.cards)

    @property
    def wrong(self):
        return [code for code in self.cards if code not in self.right]


def read_board(text):
    found = _BOARD.fullmatch(text)
    assert found, f"not a board: {text!r}"
    return TextBoard(found[1] or "", int(found[2]), int(found[3]), found[4], found[5].split())


class Handset:
    def __init__(self, twilio, number):
        self.twilio = twilio
        self.number = number

    async def text(self, body, **how):
        """The reply, or None. Whatever it is, it must be one segment."""
        replies = await self.twilio.text(self.number, body, **how)
        assert len(replies) <= 1
        assert all(map(is_one_segment, replies)), replies
        return replies[0] if replies else None

    async def board(self, body="DEAL", **how):
        return read_board(await self.text(body, **how))

    async def play_out(self, board=None):
        """Take every right card that is left. Returns their number, and the last reply."""
        board, taken = board or await self.board(), 0
        while True:
            taken += len(board.right)
            reply = await self.text(" ".join(board.right))
            if board.round == board.rounds:
                return taken, reply
            board = read_board(reply)

    @property
    def results(self):
        return self.twilio.inbox(self.number, "rest")


async def open_challenge(club, host, options=""):
    """Returns the code to join it with."""
    announcement = await club.ask(host, f"/challenge sms {options}")
    return re.search(r"JOIN (\w+)", announcement.text)[1]


async def accept_in_telegram(club, chat, user):
    """Tap Play, and follow the link to the Deal button."""
    toast = await club.press(user, "Play")
    await chat.ask(user, "/start " + toast.url.partition("start=")[2])


async def link_code(chat, user):
    return re.search(r"LINK (\w+)", (await chat.ask(user, "/link")).text)[1]


def spent(bot):
    return sum(segments for (segments,) in bot.query("SELECT segments FROM sms_days"))
