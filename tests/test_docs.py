"""Checks that the examples in the docs run, and that their links lead to files."""

import doctest
import re
from pathlib import Path

import pytest

from game.core import names
from game.ui import markup

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


@pytest.mark.parametrize("module", [markup, names])
def test_the_example_in_a_module_docstring_runs(module):
    assert doctest.testmod(module) == (0, 1)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_every_linked_file_exists(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
