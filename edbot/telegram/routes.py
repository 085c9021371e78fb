"""Which handler gets which command, button or link."""

from bisect import insort
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, IntEnum, auto
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.store.models.people import Chat
from edbot.telegram.buttons import RUN, HelpPage, Kind, code_of
from edbot.telegram.context import Said, Tap
from edbot.telegram.screens import Answer, File

Listener = Callable[[Said], Answer | None]
Values = TypeVarTuple("Values")
ButtonHandler = Callable[[Tap, *Values], Answer | None]
Maker = TypeVar("Maker", bound=Callable[..., File])


class StaleButton(Refusal):
    """A button's data is only what the tapper's app says it is, so handlers check that it fits."""

    def __init__(self) -> None:
        super().__init__(translatable("⏱ This button is out of date."))


class Where(Flag):
    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE

    @classmethod
    def of(cls, chat: Chat) -> "Where":
        return cls.GROUP if chat.is_group else cls.PRIVATE


class Changes(Enum):
    """After downtime, an old command is dropped if it changes nothing."""

    NOTHING = auto()
    WITH_WORDS = auto()
    SOMETHING = auto()


class Hears(IntEnum):
    """Plain text goes to the listeners in this order."""

    REPLIES = auto()
    CARDS = auto()
    THE_REST = auto()


class Command(NamedTuple):
    handler: Listener
    line: str
    where: Where
    races: bool
    label: str | None
    listed: tuple[HelpPage, int] | None
    changes: Changes


class ButtonRoute(NamedTuple):
    handler: Callable[..., Answer | None]
    kind: Kind[*tuple[Any, ...]]
    races: bool
    names_run: bool
    for_owners: bool
    where: Where


class Press(NamedTuple):
    route: ButtonRoute
    values: Sequence[Any]


@dataclass
class Routes:
    """What the features declare. `races` marks claims, which are never throttled or held up."""

    commands: dict[str, Command] = field(default_factory=dict)
    owners_commands: dict[str, Command] = field(default_factory=dict)
    """Apart, so that no help, menu or hint can come upon one."""
    buttons: dict[str, ButtonRoute] = field(default_factory=dict)
    links: dict[str, Listener] = field(default_factory=dict)
    listeners: list[tuple[Hears, Listener]] = field(default_factory=list)
    makers: dict[str, Callable[..., File]] = field(default_factory=dict)

    def command(
        self,
        name: str,
        line: str,
        where: Where = Where.BOTH,
        *,
        races: bool = False,
        label: str | None = None,
        listed: tuple[HelpPage, int] | None = None,
        changes: Changes = Changes.SOMETHING,
    ) -> Callable[[Listener], Listener]:
        """`line` explains it in the menus, and at its `listed` place on a page of /help.

        With a `label`, a button can stand for it. Mark both texts with `translatable`.
        """
        traits = (line, where, races, label, listed, changes)
        return _filing(self.commands, name, lambda handler: Command(handler, *traits))

    def owners_command(self, name: str) -> Callable[[Listener], Listener]:
        """It exists only in an owner's private chat."""
        traits = ("", Where.PRIVATE, False, None, None, Changes.SOMETHING)
        return _filing(self.owners_commands, name, lambda handler: Command(handler, *traits))

    def has_button(self, name: str) -> bool:
        return name in self.commands and self.commands[name].label is not None

    def listed_on(self, page: HelpPage) -> list[str]:
        places = sorted((one.listed, name) for name, one in self.commands.items() if one.listed)
        return [name for place, name in places if place[0] is page]

    def button(
        self,
        kind: Kind[*Values],
        where: Where = Where.BOTH,
        *,
        races: bool = False,
        for_owners: bool = False,
    ) -> Callable[[ButtonHandler[*Values]], ButtonHandler[*Values]]:
        """The handler gets the `Tap`, then the button's values. Elsewhere the button is stale."""
        traits = (kind, races, RUN in kind.fields, for_owners, where)
        return _filing(self.buttons, kind.code, lambda handler: ButtonRoute(handler, *traits))

    def link(self, word: str) -> Callable[[Listener], Listener]:
        """For `t.me/BOT?start=WORD` and `WORD-more`."""
        return _filing(self.links, word, lambda handler: handler)

    def listener(self, hears: Hears) -> Callable[[Listener], Listener]:
        """For plain text. The first to return an answer has dealt with it."""

        def file(handler: Listener) -> Listener:
            insort(self.listeners, (hears, handler), key=itemgetter(0))
            return handler

        return file

    def maker(self, name: str) -> Callable[[Maker], Maker]:
        """Fills `FileOrder`s in another process, given a session, `t` and the order's arguments."""
        return _filing(self.makers, name, lambda maker: maker)

    def press(self, data: str) -> Press | None:
        """None for data that no button of ours could carry."""
        route = self.buttons.get(code_of(data))
        values = route.kind.values(data) if route else None
        return None if route is None or values is None else Press(route, values)


routes = Routes()


def _filing(table: dict[str, Any], key: str, entry: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def file(handler: Any) -> Any:
        if key in table:
            raise ValueError(f"Routed twice: {key}")
        table[key] = entry(handler)
        return handler

    return file
