"""Pictures are tested on a machine with no fonts, unless a test installs one of its own."""

import gettext
import re
import warnings
from itertools import combinations

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from edbot.language.i18n import Translator
from edbot.pictures import fonts


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    files = []
    monkeypatch.setattr(fonts, "findSystemFonts", lambda: files)
    fonts.installed.cache_clear()
    yield files
    fonts.installed.cache_clear()


@pytest.fixture
def install_font(system_fonts, tmp_path):
    """Builds a font that draws each of the given characters as a triangle."""

    def install(name, characters, height=700, *, shapes=True):
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((400, height))
        pen.lineTo((800, 0))
        pen.closePath()
        glyphs = dict.fromkeys([".notdef", "triangle"], pen.glyph())
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({ord(char): "triangle" for char in characters})
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupOS2()
        builder.setupPost()
        scripts = ("dev2", "tibt", "mym2") if shapes else ("latn",)
        systems = "".join(f"languagesystem {tag} dflt;" for tag in scripts)
        builder.addOpenTypeFeatures(systems + "feature salt { sub triangle by triangle; } salt;")
        path = str(tmp_path / f"{name}.ttf")
        builder.save(path)
        system_fonts.append(path)
        fonts.installed.cache_clear()
        return path

    return install


class Wordy(gettext.NullTranslations):
    """Every word is at least 40% longer, and ends in an ø to show that it was translated."""

    def gettext(self, message):
        def lengthen(match):
            word = match[0]
            return word if word.startswith("{") else word + "ø" * -(-len(word) * 2 // 5)

        return re.sub(r"\{\w+\}|[^\s{]+", lengthen, message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.fixture
def wordy():
    return Translator("da", Wordy())


@pytest.fixture(params=["English", "wordy"])
def t(request, wordy):
    return wordy if request.param == "wordy" else Translator("en", gettext.NullTranslations())


class Drawing:
    """A saved file, and the figure behind it."""

    def __init__(self, data, figure):
        self.data = data
        self.figure = figure
        self.texts = [text for text in figure.findobj(Text) if text.get_text()]
        self.words = [text.get_text() for text in self.texts]
        self.smallest_size = min(text.get_fontsize() for text in self.texts)

    def image(self):
        """In grey, as a black-and-white printer would show it."""
        canvas = FigureCanvasAgg(self.figure)
        canvas.draw()
        return Image.frombytes(
            "RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba())
        ).convert("L")

    def faults(self):
        """Texts that leave the picture, and pairs whose ink could touch."""
        page = self.figure.bbox
        boxes = [(text.get_text(), self._ink(text)) for text in self.texts]
        outside = [
            word for word, box in boxes if not (page.contains(*box.p0) and page.contains(*box.p1))
        ]
        pairs = combinations(boxes, 2)
        return outside + [(a, b) for (a, one), (b, other) in pairs if one.overlaps(other)]

    def _ink(self, text):
        """The box around the glyphs' outlines, in pixels."""
        points, _ = text_to_path.get_text_path(text.get_fontproperties(), text.get_text())
        outline = Bbox.null()
        outline.update_from_data_xy(points)
        anchor = {"left": 0, "center": 0.5, "right": 1}[text.get_horizontalalignment()]
        return outline.transformed(
            Affine2D()
            .translate(-anchor * outline.x1, 0)
            .scale(text.get_fontsize() / text_to_path.FONT_SCALE * self.figure.dpi / 72)
            .rotate_deg(text.get_rotation())
            .translate(*text.get_transform().transform(text.get_position()))
        )


@pytest.fixture
def draw(monkeypatch):
    """Calls a drawing function, and keeps the figure that it saved."""
    figures = []
    save = Figure.savefig

    def save_and_keep(figure, *args, **options):
        figures.append(figure)
        save(figure, *args, **options)

    monkeypatch.setattr(Figure, "savefig", save_and_keep)

    def call(function, *args, **options):
        # Matplotlib warns when it draws an empty box.
        with warnings.catch_warnings(action="error", category=UserWarning):
            return Drawing(function(*args, **options), figures.pop())

    return call
