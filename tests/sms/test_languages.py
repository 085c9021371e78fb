"""Which language texts are written in, and which they are read in."""

import gettext

import pytest

from edbot.language.i18n import Translator, languages, translator
from edbot.sms import gsm
from edbot.sms.gsm import for_texting
from edbot.sms.reading import _OPT_OUTS, Word, read
from tests.sms.conftest import DAY

OTHER_ALPHABETS = {"ru", "uk", "hi", "fa", "ar"}


class Goals(gettext.NullTranslations):
    def __init__(self, even, odd):
        super().__init__()
        self.even, self.odd = even, odd

    def gettext(self, message):
        return message.replace("even", self.even).replace("odd", self.odd)


@pytest.mark.parametrize("language", languages())
def test_only_other_alphabets_give_way_to_english(language):
    expected = "en" if language in OTHER_ALPHABETS else language
    assert for_texting(translator(language)).code == expected


@pytest.mark.parametrize(
    ("code", "even", "odd", "texted"),
    [
        ("cs", "sudá", "lichá", "cs"),
        ("el", "ζυγό", "μονό", "en"),
        ("bg", "even", "odd", "en"),
        ("vi", "chẵn", "chẳn", "en"),
    ],
    ids=["accents", "another alphabet", "goals untranslated", "only accents tell goals apart"],
)
def test_a_new_language_is_judged_by_its_letters(code, even, odd, texted):
    assert for_texting(Translator(code, Goals(even, odd))).code == texted


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("en düşük çift, YANLIŞ İşte", "en düsük cift, YANLIS Iste"),
        ("ímpar, não", "impar, nao"),
        ("¿más? ¡señal!", "¿mas? ¡señal!"),
        ("l’as de cœur\u202f: «\u00a0prêt\u00a0»…", 'l\'as de coeur : "pret"...'),
    ],
)
def test_letters_lose_only_the_accents_that_gsm_lacks(text, sent):
    assert gsm.plain(text) == sent


@pytest.mark.slow
async def test_a_russian_group_is_texted_in_english_and_answers_in_russian(
    bot, club, stine, code, ada
):
    await club.ask(stine, "/settings русский")
    assert "you are in, Ada" in await ada.text(f"JOIN {code} Ada")
    assert "AH lowest even:" in await ada.text("DEAL")
    assert (await ada.board("двойка червей и 2S")).verdict == "Right, +2."
    assert "the close, in 7 days" in await ada.text("TOP")
    assert "I cannot read that" in await ada.text("привет")
    bot.skip(8 * DAY)
    (result,) = await bot.hurry_until(lambda: ada.results)
    assert result.startswith("Game over")


def test_every_language_that_is_texted_has_opt_out_words():
    assert {for_texting(translator(code)).code for code in languages()} <= set(_OPT_OUTS)


@pytest.mark.parametrize(
    "text",
    [
        *("ARRET", "Arrêt.", "arrêtez de m'écrire", "Afmeld mig", "STOPP", "Bitte aufhören"),
        *("BAJA", "¡Alto!", "berhenti", "Basta così", "SAIR", "İPTAL", "iptal et", "Стоп", "لغو"),
        *("stop texting me", "Please stop texting me at 10", "opt out now", "STOP ALL", "बंद करो"),
    ],
)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_text_that_starts_with_an_opt_out_word_of_any_language_opts_out(language, text):
    assert read(translator(language), text) is Word.STOP


@pytest.mark.parametrize("text", ["endelig 2H", "don't stop", "finally", "durch", "2H stop"])
def test_a_longer_word_or_a_later_one_does_not(text):
    assert read(translator(), text) is not Word.STOP


@pytest.mark.parametrize("text", ["ARRET", "stop texting me"])
async def test_after_an_opt_out_that_twilio_misses_no_result_is_texted(
    bot, club, stine, code, ada, bo, text
):
    for phone in (ada, bo):
        await phone.text(f"JOIN {code} Ada")
        await phone.play_out()
    await club.ask(stine, "/settings français")
    assert "START" in await ada.text(text)
    bot.skip(8 * DAY)
    await bot.hurry_until(lambda: bo.results)
    await bot.idle()
    assert not ada.results
