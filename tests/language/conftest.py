import shutil

import pytest

from edbot.language import card_words, i18n
from scripts import catalogues


@pytest.fixture(scope="session")
def template():
    """The texts that the source holds now."""
    return catalogues.extracted()


@pytest.fixture
def locales(tmp_path, monkeypatch, template):
    """A copy of the locales folder, which the bot and the script use in place of the real one."""

    def forget():
        words = (card_words._vocabulary, card_words._visitors_vocabulary)
        for cached in (i18n.languages, i18n.shipped_language, i18n._load, *words):
            cached.cache_clear()

    copy = shutil.copytree(i18n.LOCALES, tmp_path / "locales")
    monkeypatch.setattr(i18n, "LOCALES", copy)
    monkeypatch.setattr(catalogues, "extracted", lambda: template)  # it takes a second
    forget()
    yield copy
    forget()
