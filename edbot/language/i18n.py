"""Languages. Each `locales/CODE/LC_MESSAGES/edbot.po` adds one, with no change to the code."""

import gettext
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parents[1] / "locales"
DEFAULT_LANGUAGE = "en"


class Translator:
    """One language's texts. Call it `t`: that is the name under which texts are extracted."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form for `n`, which the text may show as `{n}`."""
        return self._catalogue.ngettext(one, many, abs(n)).format(n=n, **values)

    @cached_property
    def locale(self) -> Locale:
        """For Babel's dates, numbers and lists."""
        return Locale.parse(self.code)

    @cached_property
    def name(self) -> str:
        """In itself. Babel knows it too, but would load over a megabyte for each in a list."""
        # Translators: the name of your language, in itself.
        name = self(translatable("English"))
        return str(self.locale.display_name).capitalize() if name == "English" else name

    @cached_property
    def runs_from_the_right(self) -> bool:
        return self.locale.text_direction == "rtl"

    def listed(self, items: Iterable[str]) -> str:
        """With the language's commas and no last "and", so that the list may go on."""
        return self._comma.join(items)

    @cached_property
    def _comma(self) -> str:
        return str(self.locale.list_patterns["standard"]["middle"]).format("", "")


def translatable(message: str) -> str:
    """Mark a text for the catalogues where it is defined; `t` translates it where it is used."""
    return message


def catalogue_path(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / "edbot.po"


@cache
def languages() -> tuple[str, ...]:
    found = {path.parents[1].name for path in LOCALES.glob("*/LC_MESSAGES/edbot.po")}
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


@lru_cache(maxsize=256)
def shipped_language(tag: str | None) -> str | None:
    """The one for a tag such as `da-DK`, if we have it."""
    wanted = (tag or "").replace("-", "_").lower()
    known = {code.lower(): code for code in languages()}
    return known.get(wanted) or known.get(wanted.partition("_")[0])


def translator(tag: str | None = None) -> Translator:
    return _load(shipped_language(tag) or DEFAULT_LANGUAGE)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A text's plural forms, or the text alone."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_usable(message: Message) -> bool:
    """Whether it is whole, up to date and can be filled in. Any other is shown in English."""
    translations = forms(message.string)
    try:
        can_be_filled = _blanks(translations) <= _blanks(forms(message.id))
    except ValueError:
        return False
    return can_be_filled and all(translations) and not message.fuzzy


def _blanks(texts: list[str]) -> set[str]:
    return {name for text in texts for _, name, *_ in Formatter().parse(text) if name is not None}


@cache
def _load(code: str) -> Translator:
    path = catalogue_path(code)
    if not path.exists():
        return Translator(code, gettext.NullTranslations())
    # Compiled here, so that no build step or stale .mo file stands between an edit and its effect.
    with path.open("rb") as source:
        catalogue = read_po(source)
    for unusable in [message for message in catalogue if message.id and not is_usable(message)]:
        catalogue.delete(unusable.id)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    return Translator(code, gettext.GNUTranslations(compiled))
