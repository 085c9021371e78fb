"""The two kinds of error that are told to people rather than logged."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from edbot.language.i18n import Translator


class HostError(Exception):
    """Something that the host must put right. Its message is one line."""


class Refusal(Exception):
    """A request that is turned down. Whatever its handler has changed is undone.

    The message is plain text for the catalogues, and is translated when it is told.
    """

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, t: "Translator") -> str:
        return t(self.message, **self.values)
