"""A library may change whatever starts with an underscore in any release, so we use none of it."""

import ast

import pytest

from tests.support.bots import ROOT

DOCUMENTED = {"_asdict", "_fields", "_make", "_replace", "_exit"}
"""Of named tuples, and of `os`."""


def borrowed(sources):
    """The private names that these sources use, and that none of them defines."""
    used, defined = set(), set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        match node:
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                defined.add(name)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                defined.add(name)
            case ast.Name(name, ast.Store()) | ast.arg(name):
                defined.add(name)
            case ast.Attribute(_, name) | ast.keyword(str(name)):
                used.add(name)
            case ast.alias(path) | ast.ImportFrom(str(path)):
                used.update(path.split("."))
            case ast.Call(ast.Name("getattr" | "setattr"), [_, ast.Constant(name), *_]):
                used.add(name)
    return {name for name in used - defined if name[0] == "_" and not name.endswith("__")}


@pytest.mark.slow
def test_no_private_name_of_a_library_is_used():
    folders = ("edbot", "migrations", "scripts", "benchmarks")
    sources = [file.read_text() for name in folders for file in (ROOT / name).rglob("*.py")]
    assert borrowed(sources) - DOCUMENTED == set()


def test_every_way_of_using_one_is_noticed():
    source = "from a._b import _c; d._e(_f=self._g); getattr(d, '_h'); self._ours = d._ours"
    assert borrowed([source]) == {"_b", "_c", "_e", "_f", "_g", "_h"}
