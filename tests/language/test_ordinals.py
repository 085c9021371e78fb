from gettext import NullTranslations

from edbot.language.i18n import Translator, translator
from edbot.language.phrases import ordinal


def test_english_places():
    places = [ordinal(translator(), number) for number in (1, 2, 3, 4, 11, 12, 21, 112)]
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 21st 112th"


def test_a_language_lists_only_the_forms_that_it_has():
    class French(NullTranslations):
        def gettext(self, message):
            return "one=#er, other=#e"

    assert [ordinal(Translator("fr", French()), n) for n in (1, 2, 21)] == ["1er", "2e", "21e"]
