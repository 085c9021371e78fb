"""Bring the catalogues up to date with the source: `python -m scripts.catalogues [NEW_CODE]`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from edbot.i18n import LOCALES

TEMPLATE = LOCALES / "edbot.pot"
_MARKERS = {"t": None, "later": None, "Refusal": None, "plural": (1, 2)}


def extracted() -> Catalog:
    """Every player-facing text in the source."""
    template = Catalog(project="edbot", header_comment="# Made by `make catalogues`.", fuzzy=False)
    found = extract_from_dir(LOCALES.parent, keywords=_MARKERS, comment_tags=["Translators:"])
    for file, _, message, comments, _ in found:
        template.add(message, locations=[(file, 0)], auto_comments=comments)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source)


def _write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as target:
        write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main(new_codes: list[str]) -> None:
    template = extracted()
    _write(TEMPLATE, template)
    for code in new_codes:
        path = LOCALES / code / "LC_MESSAGES" / "edbot.po"
        if not path.exists():
            _write(path, Catalog(code, project="edbot", header_comment="", fuzzy=False))
    for path in LOCALES.glob("*/LC_MESSAGES/edbot.po"):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        _write(path, catalogue)
        missing = sum(not all(forms(message.string)) for message in catalogue if message.id)
        print(f"{path.relative_to(LOCALES)}: {missing} to translate")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


if __name__ == "__main__":
    main(sys.argv[1:])
