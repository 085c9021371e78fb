"""Every reader of what is typed, and texts that are made to keep them busy."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from edbot.errors import Refusal
from edbot.language import card_words, reader
from edbot.language.i18n import translator
from edbot.language.reader import keywords, numbers
from edbot.language.reader.clock import stretch_of_day, time_of_day
from edbot.language.reader.durations import take_duration
from edbot.language.reader.options import games_and_options, option_words
from edbot.language.reader.when import take_when
from edbot.language.reader.words import Misread, Terms
from edbot.language.spelling import MAX_TYPED, listed_in, normalized
from edbot.service import zones
from edbot.sms import reading

FIGURES = ["0", "1", "2", "6", "8", "12", "20", "30", "99", "2000", "٨", "20:00", "1/2", "½"]
ODD = ["a", "x", "ﷺ", "ß", "İ", "한", "\u0301", "\u200c", "♥", "2h", "r3", "join", "'", "/"]
GAPS = [" ", " ", " ", "", ",", "-", "=", ":", ".", "\n"]


def of_words(read):
    return lambda t, text: read(t, numbers.read(t, text))


READERS = {
    "night": of_words(take_when),
    "options": of_words(option_words),
    "tournament": of_words(games_and_options),
    "duration": of_words(take_duration),
    "time of day": of_words(time_of_day),
    "quiet hours": stretch_of_day,
    "setting": keywords.named_setting,
    "language": keywords.named_language,
    "table": keywords.TABS.nearest,
    "cards": lambda t, text: card_words.name_cards(t, text, app_language="de"),
    "sms": reading.read,
    "zone": lambda t, text: zones.require_zone(text),
}


def read(name, language, text):
    """Any exception that gets out is a fault of the reader's."""
    with suppress(Misread, Refusal):
        READERS[name](translator(language), text)


def tables():
    modules = [import_module(f"{reader.__name__}.{m.name}") for m in iter_modules(reader.__path__)]
    found = [each for m in modules for each in vars(m).values() if isinstance(each, Terms)]
    return list(dict.fromkeys(found))


@cache
def vocabularies(language):
    """The language's words, by the table that lists them."""
    t = translator(language)
    lists = [terms._listed.values() for terms in tables()]
    words = [[word for each in listed for word in listed_in(t(each))] for listed in lists]
    cards = [word for each in card_words._spellings(language).values() for word in each]
    return [*(each for each in words if len(each) > 20), cards, FIGURES, FIGURES, FIGURES, ODD]


def pieces(chance, language):
    """A beginning, a middle to repeat, and an end."""
    sources = chance.choices(vocabularies(language), k=3)

    def piece(count):
        return "".join(
            chance.choice(chance.choice(sources)) + chance.choice(GAPS) for _ in range(count)
        )

    return piece(chance.randrange(3)), piece(chance.choice([1, 1, 2, 3, 9])), piece(2)


def filled(head, middle, tail, length=MAX_TYPED):
    """With the middle repeated as often as there is room for."""
    around, one = (max(len(text), len(normalized(text))) for text in (head + tail, middle))
    return head + middle * ((length - around) // one) + tail
