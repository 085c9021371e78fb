"""What a text tells people to type works when they type it in that language."""

import re
from contextlib import suppress

import pytest

from edbot.language.card_words import name_cards
from edbot.language.i18n import forms, languages, translator
from edbot.language.reader import keywords, numbers
from edbot.language.reader.clock import stretch_of_day, time_of_day
from edbot.language.reader.durations import take_duration
from edbot.language.reader.options import games_and_options, option_words
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread
from edbot.service import zones


def night(t, text):
    """A translation may name another day."""
    return [games_and_options(t, take_when(t, numbers.read(t, text))[1])]


def challenge(t, text):
    duration, rest = take_duration(t, numbers.read(t, text))
    return duration and (duration.seconds, option_words(t, rest))


def setting(t, text):
    named, value = keywords.named_setting(t, text)
    switch = keywords.is_on(t, value), keywords.is_off(t, value)
    return named and (named, stretch_of_day(t, value), switch)


READERS = [
    night,
    challenge,
    setting,
    keywords.is_off,
    keywords.TABS.named,
    lambda t, text: games_and_options(t, numbers.read(t, text)),
    lambda t, text: len(zones.look_up(text).zones) == 1,
    lambda t, text: time_of_day(t, numbers.read(t, text)),
    name_cards,
]


def examples(text):
    found = re.findall("<code>(?:/[a-z]+ )?(.*?)</code>", text.replace("{time}", "20:00"))
    return [example for example in found if "{" not in example]


def readings(t, example):
    found = {}
    for read in READERS:
        with suppress(Misread):
            if meaning := read(t, example):
                found[read] = meaning
    return found


def is_read_alike(t, typed, original):
    meant = readings(translator(), original)
    return any(meant.get(read) == meaning for read, meaning in readings(t, typed).items())


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_an_example_is_read_as_the_english_one_is(language, template):
    t = translator(language)
    texts = [text for message in template for text in forms(message.id)[:1] if "<code>" in text]
    pairs = {
        pair
        for text in texts
        for pair in zip(examples(text), examples(t._catalogue.gettext(text)), strict=True)
    }
    assert len(pairs) > 30
    assert [typed for original, typed in pairs if not is_read_alike(t, typed, original)] == []
