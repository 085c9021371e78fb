"""Which font files can draw a text, judged by the glyphs they hold.

Matplotlib shapes and orders right-to-left and Indic text itself, so text stays in logical order.
"""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

from fontTools.ttLib import TTFont, TTLibError
from fontTools.unicodedata import ot_tags_from_script, script
from matplotlib import get_data_path
from matplotlib.font_manager import FontEntry, FontProperties, findSystemFonts, fontManager
from matplotlib.ft2font import FaceFlags, FT2Font

from edbot.language.i18n import Translator, translator

JOINERS = "\u200c\u200d"
"""They steer the shaping of Persian and Indic words, and need no glyph."""

_STYLED = re.compile("bold|black|light|thin|medium|italic|oblique|condensed|mono", re.IGNORECASE)
_SHAPED = re.compile("[\u0600-\u077f\u07c0-\u0dff\u0f00-\u109f\u1780-\u18af]")
"""Arabic, the scripts of India and others whose letters change with their neighbours."""


class Fonts:
    """Matplotlib's own DejaVu Sans, backed by the given files for what it lacks."""

    def __init__(self, files: Iterable[str]) -> None:
        # A "last resort" font claims every character, and draws a box for it.
        usable = [file for file in files if "lastresort" not in Path(file).name.lower()]
        self._files = sorted(usable, key=_plain_sans_first)
        self._holders: dict[str, list[str]] = {}

    def missing(self, text: str) -> set[str]:
        """The clusters that no single font can draw."""
        lacking = _lacking(text, _bundled(bold=False))
        self._look_up(lacking)
        return {cluster for cluster in lacking if not self._holders[cluster]}

    def choose(self, text: str, *, size: float, bold: bool = False) -> FontProperties:
        """As few fonts as cover the text, in the order to try them. May raise `NoFont`."""
        if self.missing(text):
            raise NoFont
        wanted = _lacking(text, _bundled(bold=False))
        chosen = []
        while votes := Counter(file for each in sorted(wanted) for file in self._holders[each]):
            best = max(votes, key=votes.__getitem__)
            chosen.append(best)
            wanted = {cluster for cluster in wanted if best not in self._holders[cluster]}
        # DejaVu goes last: it has only part of some scripts, and a word set in two fonts
        # loses its joins.
        files = dict.fromkeys([*chosen, _bundled(bold=bold), _bundled(bold=False)])
        return FontProperties(family=[_family(file) for file in files], size=size)

    def _look_up(self, wanted: set[str]) -> None:
        found: dict[str, list[str]] = {each: [] for each in wanted if each not in self._holders}
        if not found:
            return
        for file in self._files:
            if face := _outline_face(file):
                for cluster, holders in found.items():
                    is_held = all(face.get_char_index(ord(char)) for char in cluster)
                    if is_held and _can_shape(file, cluster[0]):
                        holders.append(file)
        self._holders |= found


@cache
def installed() -> Fonts:
    """Asks the system, because matplotlib's cached list never notices a newly installed font."""
    return Fonts(findSystemFonts())


def clusters(text: str) -> list[str]:
    """Each character with its marks, which one font must hold. Joiners and their like need none."""
    found: list[str] = []
    for char in text:
        if found and unicodedata.category(char).startswith("M"):
            found[-1] += char
        elif unicodedata.category(char) != "Cf":
            found.append(char)
    return found


def _bundled(*, bold: bool) -> str:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return str(Path(get_data_path(), "fonts", "ttf", name))


def _lacking(text: str, file: str) -> set[str]:
    held = _characters(file)
    return {cluster for cluster in clusters(text) if not held.issuperset(cluster)}


@cache
def _characters(file: str) -> frozenset[str]:
    return frozenset(map(chr, FT2Font(file).get_charmap()))


def _outline_face(file: str) -> FT2Font | None:
    """None for a damaged file, and for bitmap and colour fonts, which matplotlib cannot draw."""
    try:
        face = FT2Font(file)
    except (OSError, RuntimeError):
        return None
    return face if face.scalable and FaceFlags.COLOR not in face.face_flags else None


def _can_shape(file: str, char: str) -> bool:
    """Some fonts, such as Unifont, have every letter but no rules for joining them."""
    if not (char.isalpha() and _SHAPED.match(char)):
        return True
    return not _scripts_with_rules(file).isdisjoint(ot_tags_from_script(script(char)))


@cache
def _scripts_with_rules(file: str) -> frozenset[str]:
    try:
        with TTFont(file, fontNumber=0, lazy=True) as font:
            rules = font["GSUB"].table
            if not (rules.ScriptList and rules.LookupList and rules.LookupList.LookupCount):
                return frozenset()
            return frozenset(record.ScriptTag for record in rules.ScriptList.ScriptRecord)
    except (TTLibError, KeyError):
        return frozenset()


def _plain_sans_first(file: str) -> tuple[bool, bool, str]:
    name = Path(file).name
    return bool(_STYLED.search(name)), "sans" not in name.lower(), name


@cache
def _family(file: str) -> str:
    """Register the file as a family of its own, so that matplotlib cannot pick a near match."""
    fontManager.ttflist.append(FontEntry(fname=file, name=file, size="scalable"))
    return file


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
