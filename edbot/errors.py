"""The two kinds of error that are told to people rather than logged."""

import html
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from edbot.language.i18n import Translator


class HostError(Exception):
    """Something that the host must put right. Its message is one line."""


class Unfit(HostError):
    """Software that edbot cannot work with."""

    def __init__(self, fault: str, fix: str) -> None:
        super().__init__(f"{fault} {fix}")
        self.fault, self.fix = fault, fix


class Refusal(Exception):
    """A request that is turned down. Whatever its handler has changed is undone.

    The message is for the catalogues, and is translated when it is told. What to type may stand in
    `<code>`; all else, and every value, is plain text.
    """

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, t: "Translator") -> str:
        return html.unescape(re.sub("</?code>", "", self.html(t, html.escape)))

    def html(self, t: "Translator", escape: Callable[[str], str]) -> str:
        return t(self.message, **{name: escape(str(self.values[name])) for name in self.values})
