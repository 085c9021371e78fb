"""Bring the catalogues up to date with the source: `python -m scripts.catalogues [NEW_CODE]`."""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import edbot
from edbot.language import i18n

SOURCE = Path(edbot.__file__).parent
TEMPLATE_NAME = "edbot.pot"
MARKERS = dict.fromkeys(["t", "own_t", "translatable", "Refusal", "NotJudged"]) | {"plural": (1, 2)}

_KEPT_HEADERS = (
    "Language",
    "Plural-Forms",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
)


class _Catalogue(Catalog):
    """Without Babel's dates, version and made-up translator, so that only a text makes a diff."""

    @Catalog.mime_headers.getter
    def mime_headers(self) -> list[tuple[str, str]]:
        *others, (name, value) = (h for h in super().mime_headers if h[0] in _KEPT_HEADERS)
        # Babel leaves it to the last header to end its own line.
        return [*others, (name, value + "\n")]


def extracted() -> Catalog:
    """Every player-facing text in the source."""
    template = _Catalogue(header_comment="# Made by `make catalogues`.", fuzzy=False)
    found = extract_from_dir(SOURCE, keywords=MARKERS, comment_tags=["Translators:"])
    for file, _, message, comments, _ in found:
        template.add(message, locations=[(file, 0)], auto_comments=comments)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source, abort_invalid=True)


def main(new_codes: list[str]) -> None:
    new_locales = [_locale(code) for code in new_codes]
    template = extracted()
    _write(i18n.LOCALES / TEMPLATE_NAME, template)
    for locale in new_locales:
        if not (path := i18n.catalogue_path(str(locale))).exists():
            heading = f"# {locale.english_name} texts of edbot."
            _write(path, _Catalogue(locale, header_comment=heading, fuzzy=False))
    for path in sorted(i18n.LOCALES.glob("*/LC_MESSAGES/edbot.po")):
        catalogue = _updated(read(path), template)
        _write(path, catalogue)
        print(_coverage(catalogue))


def _coverage(catalogue: Catalog) -> str:
    done = sum(i18n.is_usable(message) for message in catalogue if message.id)
    name, total = Locale.parse(catalogue.locale).english_name, len(catalogue)
    return f"{catalogue.locale!s:6}{name:12}{100 * done // total:4}%  {total - done} to translate"


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        sys.exit(f"{code!r} is not a language code. Give one like de or pt_BR.")


def _updated(old: Catalog, template: Catalog) -> Catalog:
    catalogue = _Catalogue(header_comment=old.header_comment, fuzzy=False)
    catalogue.mime_headers = old.mime_headers
    for message in old:
        if message.id:
            catalogue[message.id] = message
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def _write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as target:
        # Only the template says where a text is, so that moving a file changes no translation.
        write_po(
            target,
            catalogue,
            width=100,
            no_location=catalogue.locale is not None,
            ignore_obsolete=True,
            include_lineno=False,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
