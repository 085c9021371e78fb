"""Longer words get wider buttons."""

import gettext

import pytest

from edbot.language.i18n import Translator
from edbot.rules.options import PRESETS
from edbot.telegram.screens import Button
from edbot.telegram.views import picker


@pytest.mark.parametrize(("length", "widths"), [(12, [3, 3, 3]), (13, [3, 2, 1, 3])])
def test_three_choices_share_a_row_only_if_they_are_short(length, widths):
    class Wordy(gettext.NullTranslations):
        def gettext(self, message):
            return "w" * length if message == "Wait 3 s" else message

    def key(label, _):
        return Button(label)

    controls = picker.Controls(key, key, Button("Done"))
    page = picker.page_of("freeze")
    panel = picker.picker(Translator("en", Wordy()), PRESETS["quick"], page, controls)
    assert [len(row) for row in panel.keyboard] == widths
