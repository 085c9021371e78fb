"""Every shipped catalogue matches the source, and what it lacks is shown in English."""

import re
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from edbot.language import i18n
from scripts import catalogues
from tests.language.faults import catalogue_faults, escapes

TRANSLATED = [code for code in i18n.languages() if code != i18n.DEFAULT_LANGUAGE]

SHOWN_IN_ENGLISH = ("missing", "fuzzy")

SOUND = """
msgid ""
msgstr ""
"Language: da\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "<b>Round {number}</b>: /stop or STOP"
msgstr "<b>Runde {number}</b>: /stop eller STOP"

msgid "{n} win"
msgid_plural "{n} wins"
msgstr[0] "{n} sejr"
msgstr[1] "{n} sejre"
"""


def parsed(text):
    return read_po(BytesIO(text.encode()))


def contents(folder):
    return {path: path.read_text("utf-8") for path in folder.rglob("*.po*")}


@pytest.mark.slow
def test_the_files_are_as_make_catalogues_leaves_them(locales):
    before = contents(locales)
    catalogues.main([])
    stale = [path.name for path, text in contents(locales).items() if before.get(path) != text]
    assert not stale, "run `make catalogues`"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_no_fault(code, template):
    catalogue = catalogues.read(i18n.catalogue_path(code))
    assert str(catalogue.locale) == code
    assert "Model-translated" in catalogue.header_comment
    faults = catalogue_faults(catalogue, template)
    assert [(fault, text) for fault, text in faults if fault not in SHOWN_IN_ENGLISH] == []


def test_the_fourteen_languages_are_shipped():
    codes = "en ar da de es fa fr hi id it pt ru tr uk"
    assert " ".join(i18n.languages()) == codes


@pytest.fixture
def polish(locales):
    """Write a catalogue with three plural forms, and return its translator."""

    def written(entries):
        rule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"
        path = i18n.catalogue_path("pl")
        path.parent.mkdir(parents=True)
        header = f'msgid ""\nmsgstr ""\n"Language: pl\\n"\n"Plural-Forms: {rule}\\n"\n\n'
        path.write_text(header + entries, "utf-8")
        return i18n.translator("pl")

    return written


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ('msgid "Game {number}"\nmsgstr "Gra {number}"', "Gra 2"),
        ("", "Game 2"),
        ('msgid "Game {number}"\nmsgstr ""', "Game 2"),
        ('#, fuzzy\nmsgid "Game {number}"\nmsgstr "Gra {number}"', "Game 2"),
        ('msgid "Game {number}"\nmsgstr "Gra {numer}"', "Game 2"),
        ('msgid "Game {number}"\nmsgstr "Gra {number"', "Game 2"),
    ],
)
def test_a_missing_or_outdated_text_is_shown_in_english(polish, entry, shown):
    assert polish(entry)("Game {number}", number=2) == shown


def test_a_plural_that_lacks_a_form_is_english_in_all(polish):
    t = polish('msgid "{n} win"\nmsgid_plural "{n} wins"\nmsgstr[0] "{n} wygrana"\nmsgstr[1] ""')
    assert [t.plural("{n} win", "{n} wins", n) for n in (1, 2, 5)] == ["1 win", "2 wins", "5 wins"]


@pytest.mark.slow
def test_each_languages_coverage_is_printed(polish, template, capsys):
    polish('msgid "Game {number}"\nmsgstr "Gra {number}"\n\nmsgid "Join"\nmsgstr "{x}"')
    catalogues.main([])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [line[0] for line in lines] == sorted([*TRANSLATED, "pl"])
    assert ["pl", "Polish", "0%", str(len(template) - 1), "to", "translate"] in lines


@pytest.mark.slow
def test_no_header_holds_a_date_or_a_made_up_author(locales):
    catalogues.main(["pl"])
    headers = [text.partition("\n\n")[0] for text in contents(locales).values()]
    assert len(headers) >= 3
    assert not [h for h in headers if re.search(r"@|VERSION|YEAR|NAME|AUTHOR|Date|20\d\d", h)]


def test_a_mistyped_language_code_is_refused_and_makes_no_folder(locales):
    with pytest.raises(SystemExit, match="'danish' is not a language code"):
        catalogues.main(["danish"])
    assert not (locales / "danish").exists()


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("Runde", "Omgang", set()),
        ('"<b>Runde {number}</b>: /stop eller STOP"', '""', {"missing"}),
        ("<b>Round", "<b>Turn", {"missing", "obsolete"}),
        ('msgid_plural "{n} wins"', 'msgid_plural "{n} victories"', {"missing", "obsolete"}),
        ('sejre"\n', 'sejre"\n\n#~ msgid "Old"\n#~ msgstr "Gammel"\n', {"obsolete"}),
        ('msgid "{n} win"', '#, fuzzy\nmsgid "{n} win"', {"fuzzy"}),
        ("Runde {number}", "Runde {nummer}", {"placeholders"}),
        ("Runde {number}", "Runde {number", {"placeholders"}),
        ("{n} sejre", "sejre", {"placeholders"}),
        ("</b>: /stop eller", ": /stop eller", {"tags"}),
        ("eller", "&", {"tags"}),
        ("/stop eller", "/slut eller", {"commands"}),
        ("eller STOP", "eller SLUT", {"SMS keywords"}),
        ("{n} sejre", "", {"plural forms"}),
        ("nplurals=2", "nplurals=3", {"plural forms"}),
    ],
)
def test_the_check_finds_each_kind_of_fault(old, new, faults):
    assert old in SOUND
    found = catalogue_faults(parsed(SOUND.replace(old, new)), parsed(SOUND))
    assert {fault for fault, _ in found} == faults


def test_no_text_escapes_the_catalogues(template):
    sources = {path: path.read_text("utf-8") for path in catalogues.SOURCE.rglob("*.py")}
    assert sources
    assert [(p, call) for p, text in sources.items() for call in escapes(text, template)] == []


@pytest.mark.parametrize(
    ("source", "is_found"),
    [
        ("t('Round {n}', n=1)", False),
        ("A = {1: translatable('Round {n}')}\nt(A[1], n=1)", False),
        ("t('Round {n}')", True),
        ("t('Unknown')", True),
        ("f\"<b>{t('Round {n}', n=1)}</b>\"", True),
        ("said.t(f'Round {n}')", True),
        ("t('Round ' + n)", True),
        ("t.plural(one, many, 2)", True),
        ("Refusal(reason)", True),
        ("A = translatable('Round {n}')\nRefusal(A, n=1)", False),
        ("A = 'Round {n}'\nRefusal(A, n=1)", True),
        ("A = 'Round {n}'\nt(A, n=1)", True),
        ("A = {1: translatable('Round {n}'), 2: 'Bare'}\nt(A[1], n=1)", True),
    ],
)
def test_the_check_finds_each_way_to_escape(source, is_found):
    template = Catalog()
    template.add("Round {n}")
    assert bool(escapes(source, template)) == is_found
