"""A picture is in one language: the chat's if the fonts can draw all of it, and else English."""

import logging
from collections.abc import Callable
from functools import cache, wraps
from typing import Concatenate, ParamSpec

from edbot.language.i18n import Translator, translator

log = logging.getLogger(__name__)

_Arguments = ParamSpec("_Arguments")
_Drawing = Callable[Concatenate[Translator, _Arguments], bytes]


class NoFont(Exception):
    """A text would show empty boxes or unjoined letters."""


def or_in_english(draw: _Drawing[_Arguments]) -> _Drawing[_Arguments]:
    """For a function that words all of its picture, dates and numbers too, by its `t`."""

    @wraps(draw)
    def drawn(t: Translator, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> bytes:
        try:
            return draw(t, *args, **kwargs)
        except NoFont:
            _warn_once(t.locale.english_name)
            return draw(translator(), *args, **kwargs)

    return drawn


@cache
def _warn_once(language: str | None) -> None:
    log.warning("No installed font can draw %s, so its pictures are in English", language)
