"""What passes between the page and the server.

| Route | Gives |
|---|---|
| `GET /`, `GET /r/CODE` | `page/index.html`. The host's link adds `#host=SECRET`. |
| `GET /app` | The same page, as a Mini App. `?table=CODE` names a group's table. |
| `GET /page/PATH` | Any other file of `page/`, compressed. |
| `GET /words` | `{language, direction, words}` for `?language=TAG`, or else `Accept-Language`. |
| `GET /socket` | The WebSocket. Each frame is one JSON message below, with its `type`. |

`words` is what `words.words(t)` returns. Any `text` in a message is translated already, and is
plain text, as is every name. The content security policy allows the page's own files, `data:`
images and its socket: no inline script, and no `style` attribute in markup.

A field whose value is its default is left out. A `type` is its class's name in snake case. Cards
are codes such as `10S`. A time named `…_at` is in milliseconds on the server's clock.

A socket opens with `Hello`, which gets a `Welcome`. After that a `View` comes whenever there is
something new to draw, and replaces the one before. The page reconnects after any close, unless
the last message was a final `Refused`.
"""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from edbot.rules.flips import Flip
from edbot.rules.options import Level
from edbot.rules.state import Team, Verdict

MAX_MESSAGE = 8192
"""Bytes from the page."""
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 60
LISTED = 10
"""The rows of a table that everyone is sent."""

Id = Annotated[int, Meta(ge=0, lt=2**53)]
Short = Annotated[str, Meta(max_length=256)]
CardCode = Annotated[str, Meta(pattern=r"^([2-9JQK]|10)[HDCS]\Z")]


class Part(Struct, omit_defaults=True, frozen=True):
    pass


class Message(Part, frozen=True, tag=lambda name: re.sub(r"\B([A-Z])", r"_\1", name).lower()):
    pass


# From the page


class Hello(Message, frozen=True):
    entrance: Short = "room"
    """Or `app`, whose `token` is Telegram's launch data and whose `room` is the table's `CODE`."""
    room: Short = ""
    """The `CODE` of `/r/CODE`; empty at `/`."""
    token: Annotated[str, Meta(max_length=6000)] = ""
    """The host's secret, or the token of an earlier `Welcome`. Without one, the page looks on."""
    language: Short = ""
    """As `/words` gave it."""


class Sync(Message, frozen=True):
    """Gets a `Synced` at once. Send a few on connecting, and then one every few seconds.

    The server's clock is ahead by `now - (sent + received) / 2`; trust the quickest exchange. No
    answer means a dead connection. The server measures the round trip for itself, with pings.
    """

    sent: float


class Join(Message, frozen=True):
    """Become a guest, under a generated nickname. Gets a new `Welcome`."""


class Nickname(Message, frozen=True):
    """Roll another; or take this `name`, if the room has `typed_names`."""

    name: Short | None = None


class Touch(Message, frozen=True):
    """A claim. Keep it, and send it again after a reconnection, until its `Judged` comes."""

    run: Id
    round: Id
    card: CardCode
    ms: Annotated[float, Meta(ge=0, le=1e10)]
    """From the frame that showed the ace to the touch."""


class Sprint(Message, frozen=True):
    """Start a sprint, between games. It is this guest's `View.table` until `Back`, or a deal."""


class Back(Message, frozen=True):
    """Leave the sprint, or its result."""


class NextVisitor(Message, frozen=True):
    """Hand the device on. Gets a `Welcome` for a new guest; the old one keeps their results."""


class AskToday(Message, frozen=True):
    """Gets a `Today`."""


class Choose(Message, frozen=True):
    """The host's, like all down to `Reopen`. It opens the lobby, so with no fields it leaves a
    podium for the lobby."""

    word: Short | None = None
    """A game type (`quick`, `classic`, `easy`, `expert`, `big`) or an option word, such as `12`,
    `jokers`, `party`, `teams`, `hints`, `relaxed`, `cpu=easy`, `nocpu`, `rounds=5` or `full`."""
    games: Id | None = None
    """From 2 to 10 makes it a tournament, and 1 a single game again."""


class Deal(Message, frozen=True):
    """Also Rematch, and the end of a tournament's break. With `dealer`, anyone's between rounds."""


class Pause(Message, frozen=True):
    pass


class Resume(Message, frozen=True):
    pass


class Stop(Message, frozen=True):
    pass


class Arrange(Message, frozen=True):
    locked: bool | None = None
    typed_names: bool | None = None
    address: Short | None = None
    """One of `Desk.addresses`."""


class Rename(Message, frozen=True):
    guest: Id
    name: Short | None = None
    """None rolls a nickname."""


class Remove(Message, frozen=True):
    guest: Id


class AskCsv(Message, frozen=True):
    """Gets a `Csv`."""


class Close(Message, frozen=True):
    """Gets a `Csv`, the last with names. Then everyone's `View` has `room.closed`."""


class Reopen(Message, frozen=True):
    """Open a closed room afresh, under the same links."""


RoomRequest = (
    Join | Nickname | NextVisitor | AskToday | Arrange | Rename | Remove | AskCsv | Close | Reopen
)
TableRequest = Sprint | Back | Choose | Deal | Pause | Resume | Stop
Request = Hello | Sync | Touch | TableRequest | RoomRequest


# From the server


Role = Literal["host", "player", "onlooker"]


class Welcome(Message, frozen=True):
    role: Role
    """An onlooker is offered Join. So is a device whose token is no longer known."""
    token: str = ""
    """A new guest's, to be stored. The seat belongs to it."""
    language: str = ""
    """The player's own, if the entrance knows it. All texts then come in it."""


class Synced(Message, frozen=True):
    sent: float
    now: float


class Refused(Message, frozen=True):
    text: str
    final: bool = False
    """The socket closes, and to reconnect would not help."""


class Judged(Message, frozen=True):
    """Comes after the commit, to each of the player's tabs. In a race it may take up to 1 s."""

    run: int
    round: int
    card: str
    verdict: Verdict
    """`right` and `shared` score, `wrong` is a miss, and all others cost nothing."""
    text: str
    points: int = 0
    frozen_ms: int = 0
    """For how much longer touches are refused, unless the round ends first."""


class Who(Part, frozen=True):
    id: int
    name: str
    """Empty for the computer, and once erased."""
    computer: Level | None = None


class Row(Part, frozen=True):
    place: int
    who: Who
    score: float
    cards: int = 0
    team: Team | None = None
    games: int = 0
    """In `Today.players`."""
    ms: int | None = None
    """In `Today.sprints`, as are the misses."""
    misses: int = 0


class Taken(Part, frozen=True):
    card: str
    who: Who


class Round(Part, frozen=True):
    """It is sent ahead. Until `turns_at`, show `Table.last`, and neither its ace nor its cards."""

    number: int
    turns_at: float
    """It moves if the round is shown again after a pause."""
    flip: Flip
    cards: list[str | None]
    """By slot, as dealt."""
    taken: list[Taken] = []
    """In a race only. In a party or a crowd it would give the answer away."""
    seconds: float | None = None
    """How long a crowd has to answer."""


class Ended(Part, frozen=True):
    """Who took what in the round that ended last."""

    number: int
    flip: Flip
    cards: list[str | None]
    right: list[str]
    taken: list[Taken]


class Tournament(Part, frozen=True):
    games: int
    game: int
    """The one under way, or about to be."""
    rows: list[Row] = []
    """The tournament's table, in a break and at its end."""
    teams: dict[Team, float] = {}
    is_over: bool = False


class Table(Part, frozen=True):
    run: int
    phase: Literal["lobby", "playing", "paused", "break", "over"]
    options: list[str]
    """Every option's word, as in `8 nojokers replace rounds=10 freeze crowd auto both`."""
    preset: str
    """The game type that they are nearest to."""
    is_sprint: bool = False
    rounds: int | None = None
    """None if it goes on until the cards run out."""
    cards_left: int = 0
    round: Round | None = None
    """Only while `playing`, and not while a dealer is awaited."""
    last: Ended | None = None
    dealer: Who | None = None
    rows: list[Row] = []
    """The first `LISTED`: running, or final when `over`; in a `break`, of the game before."""
    players: int = 0
    """How many rows there are in all."""
    teams: dict[Team, float] = {}
    tournament: Tournament | None = None
    deals_at: float | None = None
    """When a `break` ends; None while it is paused."""


class Result(Part, frozen=True):
    ms: int | None
    """The mean time of their right cards; in a sprint, the total."""
    misses: int


class You(Part, frozen=True):
    who: Who
    place: int | None = None
    """None if they have not played in this game. In a finished sprint, among the day's."""
    score: int = 0
    cards: int = 0
    team: Team | None = None
    claims: dict[str, Verdict] = {}
    """Theirs in the open round, for a page that was reloaded. Later ones come as `Judged`."""
    frozen_until_at: float | None = None
    waits: bool = False
    """A latecomer, who plays from the next round."""
    result: Result | None = None
    """When `over` or in a `break`, if they took part."""
    tournament_place: int | None = None


class Closing(Part, frozen=True):
    guests: int
    games: int


class Room(Part, frozen=True):
    locked: bool = False
    typed_names: bool = False
    message: str = ""
    """The host's, for the closing screen. If it is empty, the page says who made the game."""
    link: str = ""
    closed: Closing | None = None
    kept_days: int | None = None
    """On a public bot, it is erased this long after its last game."""


class App(Part, frozen=True):
    is_alone: bool = False
    """Sprints are played only alone, and tournaments only in a group."""
    here: list[Who] = []
    """In a group's lobby, the first `LISTED` who have the table open."""
    more_here: int = 0
    title: str = ""
    """The group's."""


class View(Message, frozen=True):
    """A phone is sent none for another's answer or arrival, so its `rows` may be a round old."""

    table: Table
    you: You | None = None
    """None for the host and for an onlooker."""
    room: Room | None = None
    """None at any other entrance."""
    has_say: bool = False
    """Whether this viewer may choose, deal, pause and stop."""
    app: App | None = None


class Progress(Message, frozen=True):
    """For the host: how many have answered in the open round, of how many."""

    run: int
    round: int
    answered: int
    of: int


class Guest(Part, frozen=True):
    id: int
    name: str
    is_here: bool


class Guests(Message, frozen=True):
    """For the host. Each socket starts from an empty list, and is sent what changes in it."""

    changed: list[Guest]
    """New ones come in order of joining."""
    gone: list[int] = []


class Desk(Message, frozen=True):
    """For the host: how guests get in."""

    address: str
    """The join link."""
    qr: str
    """It as a QR code, in a `data:` URL of an SVG."""
    addresses: list[str]
    """All that this computer has, the likeliest first."""


class Today(Message, frozen=True):
    players: list[Row]
    """Over all the room's games: a point for each player finished ahead of. A guest is sent the
    first `LISTED` and their own row, here and below."""
    sprints: list[Row]
    guests: int
    games: int


class Csv(Message, frozen=True):
    filename: str
    content: str
