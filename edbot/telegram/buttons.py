"""A button's data, `1:code:value:…`, and the kinds that several features draw.

A feature declares its own. They stay in chats for ever: add new kinds, and change none.
"""

from collections.abc import Callable, Sequence
from datetime import date, time
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter, call
from string import digits
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from edbot.language.reader.days import When
from edbot.rules.cards import BY_CODE, Card
from edbot.rules.options import Options, with_words
from edbot.rules.presets import field_of
from edbot.store.models.games import Run
from edbot.store.models.notices import Call

Value = TypeVar("Value")
Values = TypeVarTuple("Values")

FORMAT = "1"


class Field(NamedTuple, Generic[Value]):
    read: Callable[[str], Value]
    """Raises ValueError or LookupError for a text that no button of ours could carry."""
    write: Callable[[Value], object] = str


class Kind(Generic[*Values]):
    """A kind of button. `kind("c") / ROUND / CARD` is one that carries those two values."""

    def __init__(self, code: str, fields: tuple[Field[Any], ...]) -> None:
        self.code = code
        self.fields = fields
        self._pattern = ":".join([FORMAT, code, *["{}"] * len(fields)])
        self._readers = [field.read for field in fields]
        self._writers = [field.write for field in fields]

    def __truediv__(self, field: Field[Value]) -> "Kind[*Values, Value]":
        return Kind(self.code, (*self.fields, field))

    def data(self, *values: *Values) -> str:
        return self._pattern.format(*map(call, self._writers, values))

    def values(self, data: str) -> Sequence[Any] | None:
        """What `data` carries; None unless it is of this kind."""
        parts = data.split(":")
        if parts[:2] != [FORMAT, self.code] or len(parts) != 2 + len(self.fields):
            return None
        try:
            return list(map(call, self._readers, parts[2:]))
        except (ValueError, LookupError):
            return None


def kind(code: str) -> Kind[()]:
    return Kind(code, ())


def code_of(data: str) -> str:
    return data.partition(":")[2].partition(":")[0]


_OPTION_LETTERS = {
    "s": "6",
    "t": "12",
    "j": "jokers",
    "r": "reshuffle",
    "m": "minus",
    "n": "nopenalty",
    "p": "party",
    "c": "crowd",
    "d": "dealer",
    "g": "grab",
    "h": "hints",
    "E": "cpu=easy",
    "M": "cpu=medium",
    "H": "cpu=hard",
    "T": "teams",
    "R": "relaxed",
    "A": "app",
}
"""They stay in chats for ever: add to this table, and change no entry."""


def write_options(options: Options) -> str:
    """What differs from the printed game, and then the number of rounds."""
    words = options.words()
    return "".join(key for key in _OPTION_LETTERS if _OPTION_LETTERS[key] in words) + str(
        options.rounds or ""
    )


def read_options(text: str) -> Options:
    letters = text.rstrip(digits)
    rounds = [f"rounds={text.removeprefix(letters)}"] if letters != text else []
    return with_words(Options(), [*(_OPTION_LETTERS[letter] for letter in letters), *rounds])


class Tab(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    RATING = "rating"


class LobbyStep(StrEnum):
    JOIN = "j"
    DEAL = "d"
    GAME_TYPE = "o"
    COMPUTER = "c"


class SettingsPage(StrEnum):
    MAIN = "main"
    OPTIONS = "options"
    ZONE = "zone"


class HelpPage(StrEnum):
    HOME = "home"
    ALONE = "alone"
    FRIEND = "friend"
    MINE = "mine"
    OVERVIEW = "help"
    LEARNING = "learn"
    DURING = "game"
    TOGETHER = "together"
    OWN_TIME = "own"
    RESULTS = "results"
    SET_UP = "setup"
    WORDS = "words"


@lru_cache(maxsize=1024)
def run_named(run_id: int) -> Run:
    """What a button carries of a run, for a view that has only a snapshot."""
    return Run(id=run_id)


def _number(text: str) -> int:
    """Within what the databases hold."""
    if not (text.isascii() and text.isdigit() and len(text) <= 15):
        raise ValueError(text)
    return int(text)


def _day(text: str) -> date | None:
    ordinal = _number(text)
    if ordinal and not date(1970, 1, 1).toordinal() <= ordinal <= date.max.toordinal():
        raise ValueError(text)
    return date.fromordinal(ordinal) if ordinal else None


def _option_word(text: str) -> str:
    field_of(text)
    return text


RUN = cast(Field[Run], Field(_number, attrgetter("id")))
"""Always first. It is read as an id, and reaches the handler as a run of the tapper's chat."""
ROUND = GAME = TOURNAMENT = PLAYER = CHAT = STEP = PAGE = Field(_number)
TOP = Field(_number)
"""The game at the top of the history's page."""
SEAL = ZONE = LANGUAGE = COMMAND = Field(str)
ON = Field({"0": False, "1": True}.__getitem__, int)
CARD: Field[Card] = Field(BY_CODE.__getitem__, attrgetter("code"))
CARD_IF_ANY: Field[Card | None] = Field(
    lambda text: BY_CODE[text] if text else None, lambda card: card.code if card else ""
)
DAY: Field[date | None] = Field(_day, lambda day: day.toordinal() if day else 0)
"""None is whichever period is open when the button is tapped."""
HOUR: Field[int | None] = Field(
    lambda text: None if text == "off" else range(24)[_number(text)],
    lambda hour: "off" if hour is None else hour,
)
CLOCK: Field[time] = Field(
    lambda text: time(*divmod(range(2400)[_number(text)], 100)), lambda clock: f"{clock:%H%M}"
)
OPTION = Field(_option_word)
MOMENT = DRAFT = Field(_number)
WHEN: Field[When] = Field(When.parse, attrgetter("code"))
OPTIONS = Field(read_options, write_options)

# Finding the way
HELP = kind("q") / Field(HelpPage)
GO = kind("go") / COMMAND

# Lobbies
DEFAULT_GAME = kind("g")
NEW_GAME = kind("gn")
RACE_COMPUTER = kind("gc")
RACE_AGAIN = kind("gr") / RUN
REMATCH = kind("r") / RUN
CROWD_REMATCH = kind("rc") / RUN
MY_RESULT = kind("rm") / RUN
JOIN = kind("j") / RUN
DEAL = kind("d") / RUN
SHOW_OPTIONS = kind("o") / RUN / ON
OPTIONS_PAGE = kind("op") / RUN / PAGE
SET_OPTION = kind("w") / RUN / OPTION
FIRST_TAP = kind("i") / Field(LobbyStep) / OPTIONS / LANGUAGE / ON / ON
"""With the game to make, whether the chat is between two, and whether the scoring was typed."""

# Boards
GRAB = kind("c") / RUN / ROUND / CARD / SEAL
BLANK = kind("b")
DEAL_NEXT = kind("n") / RUN / ROUND / SEAL
RESUME = kind("u") / RUN
LESSON = kind("l") / STEP / CARD_IF_ANY / CARD_IF_ANY

# Challenges and the daily game
PLAY_CHALLENGE = kind("p") / RUN
ASK_TO_CLOSE = kind("x") / RUN
CLOSE_CHALLENGE = kind("xc") / RUN
BEGIN_ATTEMPT = kind("a") / RUN
PLAY_DAILY = kind("dp")

# Tournaments
TOURNAMENT_WINNERS = kind("tw") / TOURNAMENT

# Sprints and duels
LINK_CODE = Field(str)
ACCEPT_DUEL = kind("va") / LINK_CODE
DUEL_POSTER = kind("vq") / LINK_CODE

# Game nights
ANSWER_NIGHT = kind("na") / MOMENT / ON
CHANGE_NIGHT = kind("nc")

# Records
TABLE = kind("lb") / Field(Tab) / DAY / PAGE
HISTORY = kind("h") / TOP
PAST_GAME = kind("hg") / GAME / TOP
REPLAY = kind("hr") / GAME / ROUND / TOP

# Calls
QUIET_HOURS = kind("kh")
SET_CALLS = kind("kc") / Field(Call) / ON

# Settings and privacy
SETTINGS = kind("s") / Field(SettingsPage)
SET_ZONE = kind("sz") / ZONE
SET_LANGUAGE = kind("sl") / LANGUAGE

WORK_INLINE = frozenset({
    FIRST_TAP, NEW_GAME, REMATCH, JOIN, DEAL, SHOW_OPTIONS, OPTIONS_PAGE, SET_OPTION, GRAB, BLANK,
    DEAL_NEXT, CROWD_REMATCH, MY_RESULT,
})  # fmt: skip
"""These need nothing but their own board and a toast, so they work under an inline message too."""
