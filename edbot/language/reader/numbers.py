"""Numbers that are spelled out, up to 99."""

from functools import partial
from itertools import pairwise, product

from edbot.language.i18n import Translator, translatable
from edbot.language.reader import durations
from edbot.language.reader.words import Terms, Word, parted, split

_AND = 0
_LISTED = {
    # Translators: the word between tens and units, as in "fem og tyve".
    _AND: translatable("and, &"),
    # Translators: this and each number below lists every way to spell it, with commas between.
    1: translatable("1, one"),
    2: translatable("2, two"),
    3: translatable("3, three"),
    4: translatable("4, four"),
    5: translatable("5, five"),
    6: translatable("6, six"),
    7: translatable("7, seven"),
    8: translatable("8, eight"),
    9: translatable("9, nine"),
    10: translatable("10, ten"),
    11: translatable("11, eleven"),
    12: translatable("12, twelve"),
    13: translatable("13, thirteen"),
    14: translatable("14, fourteen"),
    15: translatable("15, fifteen"),
    16: translatable("16, sixteen"),
    17: translatable("17, seventeen"),
    18: translatable("18, eighteen"),
    19: translatable("19, nineteen"),
    # Translators: list a form that only compounds have too, like Spanish "veinti".
    20: translatable("20, twenty"),
    30: translatable("30, thirty"),
    40: translatable("40, forty, fourty"),
    50: translatable("50, fifty"),
    60: translatable("60, sixty"),
    70: translatable("70, seventy"),
    80: translatable("80, eighty"),
    90: translatable("90, ninety"),
}


class _Numbers(Terms[int]):
    def _spell(self, t: Translator) -> dict[str, int]:
        """With the compounds: "twenty-four", "treinta y dos" and "fireogtyve"."""
        listed = {key: n for key, n in super()._spell(t).items() if not key.isdecimal()}
        joints = [key for key, n in listed.items() if n == _AND]
        units = [key for key, n in listed.items() if 1 <= n <= 9]
        tens = [key for key, n in listed.items() if n >= 20]
        compounds: dict[str, int] = {}
        # Translators: their order in 24, which is "{units}{joint}{tens}" in "vierundzwanzig".
        order = partial(t, translatable("{tens}{joint}{units}"))
        for ten, unit in product(tens, units):
            joined = [order(tens=ten, joint=joint, units=unit) for joint in joints]
            compounds |= dict.fromkeys([ten + unit, *joined], listed[ten] + listed[unit])
        return compounds | {key: n for key, n in listed.items() if n != _AND}


_NUMBERS = _Numbers(_LISTED)


def read(t: Translator, text: str) -> list[Word]:
    """The text's words, in which "twenty four" is one and has its `number`, as "24" has."""
    typed = parted(split(text), _NUMBERS.spellings(t), durations.TERMS.keys(t, "plus"))
    words = [
        word._replace(number=number) if number else word for number, word in _NUMBERS.scan(t, typed)
    ]
    return words[:1] + [word for before, word in pairwise(words) if not _is_ending(before, word)]


def _is_ending(before: Word, word: Word) -> bool:
    """Turkish sets a number's case off with an apostrophe: "8'de" is "at 8"."""
    return before.key.isdecimal() and word.gap in ("'", "’") and word.number is None
