"""Which language a text is written in."""

import unicodedata

from edbot.language import phrases
from edbot.language.i18n import Translator, translator
from edbot.rules.flips import Flip
from edbot.sms import gsm


def for_texting(t: Translator) -> Translator:
    """The player's language if it can do without what GSM lacks, and else English.

    People leave accents out of their own texts, but another alphabet in Latin letters is a riddle.
    """
    goals = [phrases.goal(t, flip) for flip in Flip]
    letters = filter(str.isalpha, "".join([t.locale.display_name or "", *goals]))
    is_latin = all(unicodedata.name(letter).startswith("LATIN") for letter in letters)
    return t if is_latin and len(set(map(gsm.plain, goals))) == len(goals) else translator()
