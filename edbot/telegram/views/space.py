"""How much of a result a phone of 360 by 740 shows at once, with the winner still on top.

The figures are the playground's, which draws a group's chat as tightly as Telegram does.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from edbot.language.i18n import Translator
from edbot.service import names
from edbot.telegram.screens import without_markup
from edbot.telegram.views import places
from edbot.writer.transaction import Tx

MOST_PLACES = 5
FROM_RESULT = 0
"""As the top of the history's page, on a result's own button: it opens in a new message."""

_HEIGHT, _LINE, _ROW = 500, 21, 46
"""In pixels: for the text and the buttons together, for a line, and for a row of buttons."""
_WIDTH = 31.0
"""In small Latin letters."""


class Space:
    """What is left of the screen. Ask for the lines that matter most first."""

    def __init__(self, tx: Tx, t: Translator, chat_id: int | None, rows: int) -> None:
        """For a message in that chat, with so many rows of buttons."""
        self._tx, self._t, self._chat_id = tx, t, chat_id
        self._left = (_HEIGHT - _ROW * rows) // _LINE
        self.is_short = False
        """Whether something was left out, which a button must then lead to."""

    def take(self, *lines: str) -> list[str]:
        """For what is shown in any case."""
        self._left -= self._height(lines)
        return list(lines)

    def spare(self, *lines: str) -> list[str]:
        """All of these or none, for what nobody would miss."""
        if (height := self._height(lines)) > self._left:
            return []
        self._left -= height
        return list(lines)

    def offer(self, *lines: str) -> list[str]:
        """All of these or none."""
        taken = self.spare(*lines)
        self.is_short |= len(taken) < len(lines)
        return taken

    def places(self, lines: Sequence[str], total: int) -> list[str]:
        """The first line, and a few of the next. The rest of the `total` are counted."""
        listed, counting = self.take(*lines[:1]), self._height([places.and_more(self._t, total)])
        self._left -= counting
        for line in lines[1:MOST_PLACES]:
            if not self.spare(line):
                break
            listed.append(line)
        self.is_short |= len(listed) < len(lines)
        if rest := total - len(listed):
            listed.append(places.and_more(self._t, rest))
        else:
            self._left += counting
        return listed

    def _height(self, lines: Sequence[str]) -> int:
        if not lines:
            return 0
        bare = without_markup("\n".join(lines))
        text = names.fill(self._tx, self._t, bare, chat_id=self._chat_id)
        return sum(map(_wrapped, text.split("\n")))


def _wrapped(line: str) -> int:
    """How many lines it takes on the screen."""
    count, used = 1, 0.0
    for width in map(_width, line.split()):
        if used and used + width > _WIDTH:
            count, used = count + 1, 0.0
        more, used = divmod(used + width, _WIDTH) if width > _WIDTH else (0, used + width)
        count, used = count + int(more), used + 0.5
    return count


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    return sum(map(_sign_width, word))


def _sign_width(sign: str) -> float:
    kind = unicodedata.category(sign)
    if kind in ("Mn", "Cf"):
        return 0
    if kind == "So" or unicodedata.east_asian_width(sign) in "WF":
        return 2.4
    return 1.4 if kind == "Lu" or sign in "mw" else 1 if sign.isascii() else 1.1
