"""What the game's bytecode leaves out, and what it keeps."""

import ast
import marshal

import pytest

from game.tools.compiler import PYC_HEADER, compile_game
from game.tools.paths import ROOT

MODULE = '''
"""Prose about the module."""
from typing import NamedTuple

class Step(NamedTuple):
    """Prose about the class."""
    origin: int
    length: Unknown = 1

def end(step: Unknown, *more: Unknown) -> Unknown:
    """Prose about the function."""
    assert step.length, "no step"
    return step.origin + step.length
'''


def test_bytecode_has_no_types_or_prose_and_works_as_its_source_does(tmp_path):
    (tmp_path / "steps.py").write_text(MODULE)
    compile_game(tmp_path, tmp_path, [])
    bytecode, module = (tmp_path / "steps.pyc").read_bytes(), {"__name__": "steps"}
    assert b"Prose" not in bytecode
    assert b"Unknown" not in bytecode
    exec(marshal.loads(bytecode[len(PYC_HEADER) :]), module)
    assert module["end"](module["Step"](3)) == 4
    with pytest.raises(AssertionError, match="no step"):
        module["end"](module["Step"](3, 0))


def test_the_game_uses_nothing_that_would_read_them():
    readers = {"ClassVar", "InitVar", "get_type_hints", "singledispatch"}
    readers |= {"__annotations__", "__doc__"}
    for path in (ROOT / "game").rglob("*.py"):
        if path.parent.name != "tools":
            nodes = ast.walk(ast.parse(path.read_bytes()))
            names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
            assert not names & readers, path
