"""Which handler gets which command, button or link."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, NamedTuple, Self, TypeVar, TypeVarTuple

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.store.models.people import Chat
from edbot.telegram.button_data import Kind, code_of
from edbot.telegram.buttons import RUN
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


class Command(NamedTuple):
    handler: Listener
    line: str
    where: Where
    races: bool


class ButtonRoute(NamedTuple):
    handler: Callable[..., Answer | None]
    kind: Kind[*tuple[Any, ...]]
    races: bool
    names_run: bool


class Press(NamedTuple):
    route: ButtonRoute
    values: Sequence[Any]


@dataclass
class Routes:
    """Each handler module fills one of these. `races` marks claims: never throttled or held up."""

    commands: dict[str, Command] = field(default_factory=dict)
    buttons: dict[str, ButtonRoute] = field(default_factory=dict)
    links: dict[str, Listener] = field(default_factory=dict)
    listeners: list[Listener] = field(default_factory=list)
    makers: dict[str, Callable[..., File]] = field(default_factory=dict)

    @classmethod
    def joined(cls, *parts: "Routes") -> Self:
        whole = cls()
        for part in parts:
            whole.listeners += part.listeners
            for table in ("commands", "buttons", "links", "makers"):
                if twice := getattr(whole, table).keys() & getattr(part, table):
                    raise ValueError(f"Routed twice: {twice}")
                getattr(whole, table).update(getattr(part, table))
        return whole

    def command(
        self, name: str, line: str, where: Where = Where.BOTH, *, races: bool = False
    ) -> Callable[[Listener], Listener]:
        """`line` explains it in /help and the menus, and is marked with `translatable`."""
        return _filing(self.commands, name, lambda handler: Command(handler, line, where, races))

    def button(
        self, kind: Kind[*Values], *, races: bool = False
    ) -> Callable[[ButtonHandler[*Values]], ButtonHandler[*Values]]:
        """The handler gets the `Tap`, then the button's values."""
        traits = (kind, races, RUN in kind.fields)
        return _filing(self.buttons, kind.code, lambda handler: ButtonRoute(handler, *traits))

    def link(self, word: str) -> Callable[[Listener], Listener]:
        """For `t.me/BOT?start=WORD` and `WORD-more`."""
        return _filing(self.links, word, lambda handler: handler)

    def listener(self, handler: Listener) -> Listener:
        """For plain text. The first to return an answer has dealt with it."""
        self.listeners.append(handler)
        return handler

    def maker(self, name: str) -> Callable[[Maker], Maker]:
        """Fills `FileOrder`s in another process, given a session, `t` and the order's arguments."""
        return _filing(self.makers, name, lambda maker: maker)

    def press(self, data: str) -> Press | None:
        """None for data that no button of ours could carry."""
        route = self.buttons.get(code_of(data))
        values = route.kind.values(data) if route else None
        return None if route is None or values is None else Press(route, values)


def _filing(table: dict[str, Any], key: str, entry: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def file(handler: Any) -> Any:
        if key in table:
            raise ValueError(f"Routed twice: {key}")
        table[key] = entry(handler)
        return handler

    return file
