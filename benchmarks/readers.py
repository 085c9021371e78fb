"""The slowest texts for each reader: `python -m benchmarks.readers [--seconds N] [--seed N]`.

It fuzzes every reader in every language with texts of the greatest length that is read. Times are
CPU time, and a text that sets a record is timed three times, of which the best counts.
"""

import argparse
import time
from itertools import count
from random import Random

from edbot.language.i18n import languages
from tests.language.fuzzing import READERS, filled, pieces, read


def milliseconds(name: str, language: str, text: str) -> float:
    start = time.process_time()
    read(name, language, text)
    return (time.process_time() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    chance = Random(asked.seed)
    slowest = dict.fromkeys(READERS, (0.0, "", ("", "", "")))
    for texts in count():
        if time.process_time() > asked.seconds:
            print(f"{texts} texts, each given to {len(READERS)} readers")
            break
        language = chance.choice(languages())
        parts = pieces(chance, language)
        text = filled(*parts)
        for name in READERS:
            if milliseconds(name, language, text) > slowest[name][0]:
                best = min(milliseconds(name, language, text) for _ in range(3))
                slowest[name] = max(slowest[name], (best, language, parts))
    for name, (best, language, (head, middle, tail)) in slowest.items():
        print(f"{name:12} {best:5.1f} ms  {language}  {head!r} + {middle!r} repeated + {tail!r}")


if __name__ == "__main__":
    main()
