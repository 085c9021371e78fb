"""Words that say two things, like "полчаса" and "Freitagabend", parted so that both are read."""

from collections.abc import Container, Sequence

from edbot.language.reader.words import Word

_SHORTEST_TAIL = 3
_DUAL_ENDINGS = ("ین", "ان")


def parted(words: Sequence[Word], heads: Container[str], tails: Container[str]) -> list[Word]:
    """Each word that is one of the heads and then one of the tails becomes those two."""
    found: list[Word] = []
    for word in words:
        key = word.key
        cuts = () if key in heads or key in tails else range(1, len(key) - _SHORTEST_TAIL + 1)
        if cut := next((cut for cut in cuts if key[:cut] in heads and key[cut:] in tails), 0):
            found += [word._replace(key=key[:cut]), Word(key[cut:], "", "")]
        else:
            found.append(word)
    return found


def duals_counted(words: Sequence[Word], nouns: Container[str]) -> list[Word]:
    """Arabic says "two" with an ending, so "ساعتين" becomes 2 and "ساعة"."""
    found: list[Word] = []
    for word in words:
        stem = word.key[:-2]
        noun = stem[:-1] + "ه" if stem.endswith("ت") else stem
        if word.key.endswith(_DUAL_ENDINGS) and noun in nouns:
            found += [word._replace(key="2", number=2), Word(noun, "", "")]
        else:
            found.append(word)
    return found
