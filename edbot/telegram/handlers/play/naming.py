"""The cards that a message names."""

from edbot.language.card_reading import MAX_CLAIM_LENGTH, Naming
from edbot.language.card_words import name_cards
from edbot.telegram.context import Said


def cards_in(said: Said) -> list[Naming]:
    app_language = said.user.language_code if said.user else None
    return name_cards(said.t, said.text[:MAX_CLAIM_LENGTH], app_language=app_language)
