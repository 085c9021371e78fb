"""The cards that a message names."""

from edbot.language.card_reading import MAX_CLAIM_LENGTH, Naming
from edbot.language.card_words import name_cards
from edbot.language.spelling import normalized
from edbot.telegram.context import Said


def cards_in(said: Said) -> list[Naming]:
    app_language = said.user.language_code if said.user else None
    text = normalized(said.text[:MAX_CLAIM_LENGTH])[:MAX_CLAIM_LENGTH]
    return name_cards(said.t, text, app_language=app_language)
