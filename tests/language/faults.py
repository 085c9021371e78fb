"""What can be wrong with a catalogue, and how a text can escape the catalogues."""

import ast
import re
from collections import Counter
from functools import cache
from gettext import c2py
from string import Formatter

from edbot.language.i18n import forms
from scripts.catalogues import MARKERS

_TAG = re.compile(r"</?\w[^>]*>|[<>&]")
_COMMAND = re.compile(r"(?<![\w<])/[a-z]+")
_KEYWORD = re.compile(r"\b(?:JOIN|LINK|DEAL|DAILY|SCORE|TOP|RULES|LEAVE|FORGET|STOP)\b")


def placeholders(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


_MUST_MATCH = {
    "placeholders": placeholders,
    "tags": _TAG.findall,
    "commands": lambda text: set(_COMMAND.findall(text)),
    "SMS keywords": lambda text: set(_KEYWORD.findall(text)),
}


def catalogue_faults(catalogue, template):
    """Pairs of a fault and the English text that has it."""
    wanted = {message.id for message in template if message.id}
    present = {message.id for message in catalogue if message.id}
    faults = [("missing", text) for text in wanted - present]
    faults += [("obsolete", text) for text in (present - wanted) | set(catalogue.obsolete)]
    for message in catalogue:
        if message.fuzzy:
            faults.append(("fuzzy", message.id))
        if message.id:
            faults += [(fault, message.id) for fault in _faults(message, catalogue)]
    return faults


@cache
def _forms_of_one_number(plural_expression):
    """Such a form may say its number in words, as Arabic's dual does."""
    counts = Counter(map(c2py(plural_expression), range(1000)))
    return {form for form, numbers in counts.items() if numbers == 1}


def _faults(message, catalogue):
    english, translations = forms(message.id)[-1], forms(message.string)
    if not any(translations):
        return ["missing"]
    if message.pluralizable:
        if len(translations) != catalogue.num_plurals or not all(translations):
            return ["plural forms"]
        for form in _forms_of_one_number(catalogue.plural_expr) if "{n}" in english else ():
            translations[form] += "{n}"
    try:
        return [
            fault
            for fault, found_in in _MUST_MATCH.items()
            if any(found_in(text) != found_in(english) for text in translations)
        ]
    except ValueError:
        return ["placeholders"]


def escapes(source, template):
    """The calls that would show a text that is not in the template, or leave a blank unfilled."""
    tree = ast.parse(source)
    known = {text for message in template for text in forms(message.id)}
    in_f_strings = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.JoinedStr)
        for inner in ast.walk(node)
    }
    return [
        ast.unparse(node)
        for node in ast.walk(tree)
        if _marker(node) and (node in in_f_strings or not _is_sound(node, tree, known))
    ]


def _marker(node):
    if not isinstance(node, ast.Call):
        return None
    if isinstance(node.func, ast.Attribute):
        return node.func.attr if node.func.attr in ("t", "own_t", "plural") else None
    name = getattr(node.func, "id", None)
    return name if name in MARKERS else None


def _is_sound(call, tree, known):
    marker = _marker(call)
    texts = call.args[: 2 if marker == "plural" else 1]
    if not all(isinstance(text, ast.Constant) for text in texts):
        is_constant = ast.unparse(texts[0]).rpartition(".")[2].isupper()
        return (marker == "t" or is_constant) and _is_marked_elsewhere(texts[0], tree)
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if marker == "plural" else set())
    needed = {name for text in texts for name, *_ in placeholders(text.value)}
    return all(text.value in known for text in texts) and (
        marker == "translatable" or needed <= given
    )


def _is_marked_elsewhere(text, tree):
    """A lookup may be. A text that is built on the spot, or an unmarked constant, is not."""
    if not isinstance(text, ast.Name | ast.Attribute | ast.Subscript):
        return False
    name = getattr(text.value if isinstance(text, ast.Subscript) else text, "id", None)
    for node in tree.body:
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == name:
            values = node.value.values if isinstance(node.value, ast.Dict) else [node.value]
            return all(_marker(value) == "translatable" for value in values)
    return True
