"""The language picker."""

from edbot.language.i18n import DEFAULT_LANGUAGE, Translator, languages, translator
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button, rows
from edbot.telegram.views import steps

FOLLOW_THE_APP = "auto"
_PER_PAGE = 9
"""With the row below them, the 12 buttons that a panel may have."""


def picker(t: Translator, chat: Chat, likely: str | None, page: int = 0) -> Screen:
    """`likely` is the language of the reader's app, which must not hide on a later page."""
    first = (t.code, likely, DEFAULT_LANGUAGE)
    codes = sorted(languages(), key=lambda code: code not in first)
    pages = rows(codes, _PER_PAGE)
    page %= len(pages)
    offered = [
        button("✓ " * (code == t.code) + translator(code).name, buttons.SET_LANGUAGE, code)
        for code in pages[page]
    ]
    others = [steps.back_to_settings(t)]
    if len(pages) > 1:
        others.append(button("🌐 " + t("More"), buttons.LANGUAGES_PAGE, page + 1))
    following = []
    if chat.language and not chat.is_group:
        following.append([button(t("As my app"), buttons.SET_LANGUAGE, FOLLOW_THE_APP)])
    lines = [
        "🌐 " + state(t),
        t("All but English are model-translated, so a word may be off here and there."),
    ]
    return Screen("\n".join(lines), [*rows(offered, 3), *following, others])


def state(t: Translator) -> str:
    return t("Language: {language}", language=t.name)
