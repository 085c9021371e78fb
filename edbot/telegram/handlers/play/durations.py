"""How long a challenge lasts, as people type it."""

from edbot.language.i18n import translator
from edbot.rules.options import Options
from edbot.telegram.handlers.play.challenge_terms import ChallengeTerms, read_terms


def split_duration(text: str) -> ChallengeTerms:
    return read_terms(translator(), text, Options())
