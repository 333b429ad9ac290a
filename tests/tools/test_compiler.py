"""The game's bytecode leaves out the docstrings, and keeps the asserts."""

import marshal

import pytest

from game.tools.bytecode import shipped_files
from game.tools.compiler import PYC_HEADER, compile_game

MODULE = '''
"""Prose about the module."""
from typing import NamedTuple

class Step(NamedTuple):
    """Prose about the class."""
    origin: int
    length: int = 1

def end(step: Step) -> int:
    """Prose about the function."""
    assert step.length, "no step"
    return step.origin + step.length
'''


def test_bytecode_has_no_docstrings_and_works_as_its_source_does(tmp_path):
    (tmp_path / "steps.py").write_text(MODULE)
    compile_game(tmp_path, tmp_path, [])
    bytecode, module = (tmp_path / "steps.pyc").read_bytes(), {"__name__": "steps"}
    assert b"Prose" not in bytecode
    exec(marshal.loads(bytecode[len(PYC_HEADER) :]), module)
    assert module["end"](module["Step"](3)) == 4
    with pytest.raises(AssertionError, match="no step"):
        module["end"](module["Step"](3, 0))


def test_the_game_reads_no_docstring():
    assert [name for name, source in shipped_files(".py").items() if b"__doc__" in source] == []
