"""Texts fit where they are shown, in every language."""

import ast
import re
from collections import defaultdict

import pytest

from edbot.language import phrases
from edbot.language.i18n import languages, translator
from edbot.rules.cards import BY_CODE
from edbot.rules.flips import Flip
from edbot.service.names import NAME_WIDTH
from edbot.sms import gsm, views
from edbot.sms.gsm import for_texting
from edbot.telegram.context import Identity
from edbot.telegram.features.start import views as start_views
from edbot.telegram.features.start.views import offered
from edbot.telegram.routes import Where
from scripts.catalogues import SOURCE

TOAST, MENU_LINE = 200, 256
HALF_ROW = 18
"""The characters that show on a button when two share a row of a 360 px phone."""
QUARTER_ROW, WHOLE_ROW = 9, 38
ALONE_IN_A_ROW = {
    "Stop the tournament",
    "Rematch with crowd scoring",
    "Switch back to a race",
    "Turn on: {calls}",
    "Remind me at this time tomorrow",
}

LONGEST = {"name": "N" * NAME_WIDTH, "word": "w" * 40, "earlier": "w" * 12, "nearest": "n" * 32}
LONGEST |= {"card": "10♥️", "when": "w" * 24, "code": "C" * 8, "language": "L" * 24}
LONGEST |= {"zone": "America/Argentina/Buenos_Aires", "bot": "b" * 32, "calls": "c" * 24}


@pytest.fixture(params=languages())
def t(request):
    return translator(request.param)


@pytest.fixture
def texted(t):
    return for_texting(t)


def filled(t, english, **values):
    """Each form of a text, with the longest values."""
    values = defaultdict(lambda: "999", LONGEST | values)
    catalogue = t._catalogue
    if isinstance(english, str):
        return [catalogue.gettext(english).format_map(values)]
    return [catalogue.ngettext(*english, n).format_map(values) for n in range(25)]


def texts_in(template, *folders):
    found = [m.id for m in template if any(file.startswith(folders) for file, _ in m.locations)]
    assert found
    return found


@pytest.fixture(scope="module")
def given_to():
    """The literal texts in the first argument of each function, such as `button` or `Answer`."""
    found = defaultdict(set)
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args:
                parts = ast.walk(call.args[0])
                found[call.func.id] |= {p.value for p in parts if isinstance(p, ast.Constant)}
    return found


@pytest.mark.slow
def test_toasts_fit(t, template, given_to):
    toasts = [m.id for m in template if m.id in given_to["Answer"] | given_to["Refusal"]]
    toasts += texts_in(template, "telegram/features/play/verdicts.py")
    assert len(toasts) > 50
    shown = [re.sub("</?code>", "", text) for toast in toasts for text in filled(t, toast)]
    assert [text for text in shown if len(text) >= TOAST] == []


def test_the_toast_for_a_miss_fits_with_both_penalties(t):
    penalties = t("You lose a point.") + " " + t("Frozen for {seconds} s.", seconds=3)
    misses = [phrases.miss(t, card, flip) for card in BY_CODE.values() for flip in Flip]
    assert len(f"❌ {max(misses, key=len)} {penalties}") < TOAST


def test_button_labels_fit(t, template, given_to):
    labels = [m.id for m in template if m.id and m.id in given_to["button"] | given_to["link"]]
    assert len(labels) > 20
    room = {label: WHOLE_ROW if label in ALONE_IN_A_ROW else HALF_ROW for label in labels}
    assert [text for label in labels for text in filled(t, label) if len(text) > room[label]] == []


def test_a_card_with_its_hint_fits(t):
    """Four cards share a row. The sign that makes a suit an emoji takes no room."""
    hinted = [
        t("{card} even" if c.is_even else "{card} odd", card=c.label) for c in BY_CODE.values()
    ]
    assert len(max(hinted, key=len).replace("\ufe0f", "")) <= QUARTER_ROW


@pytest.mark.parametrize("where", [Where.GROUP, Where.PRIVATE])
def test_menu_lines_fit(t, where):
    assert max(map(len, offered(t, Identity(1, "b", "+1"), where).values())) < MENU_LINE


def test_the_descriptions_fit(t):
    assert len(start_views.description(t)) <= 512
    assert len(start_views.short_description(t)) <= 120


def test_every_sms_text_fits_one_segment(texted, template):
    texts = [text for english in texts_in(template, "sms/") for text in filled(texted, english)]
    assert [text for text in texts if len(gsm.plain(text)) > gsm.SEGMENT] == []


@pytest.mark.parametrize("view", [views.rules, views.commands])
def test_the_sms_guides_lose_no_line(texted, view):
    assert gsm.segment(view(texted)) == gsm.plain(view(texted))


def test_the_sms_welcome_loses_no_line(texted):
    t = texted
    lines = [
        t("Early Detection: you are in, {name}.", name="N" * 14),
        t.plural("Text DEAL to play {n} round.", "Text DEAL to play {n} rounds.", 48),
        t("RULES explains the game. STOP ends all texts."),
        t("JOIN CODE Name sets your name."),
    ]
    assert len(gsm.plain("\n".join(lines))) <= gsm.SEGMENT


def test_danish_sms_texts_need_no_transliteration(template):
    danish = translator("da")
    never_texted = phrases.TEAM_NAMES.values()
    english = set(texts_in(template, "sms/", "language/phrases.py")).difference(never_texted)
    texts = [text for one in english for text in filled(danish, one, card="10H")]
    assert [text for text in texts if gsm.plain(text) != text] == []
