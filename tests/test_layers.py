"""Who may import whom: the table in docs/architecture.md."""

import ast
import sys
from pathlib import Path

import pytest

from game import catalog

PACKAGE = Path(__file__).parent.parent / "game"
FILES = sorted(PACKAGE.rglob("*.py"))
BROWSER = {"js", "pyodide", "pyscript"}
UNDER_THE_RULES = {"game.seats", "game.refusal"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "relative imports would hide from this test"
            package = node.module == "game"
            yield from (f"game.{alias.name}" if package else node.module for alias in node.names)


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_a_module_keeps_to_its_layer(path):
    folder = path.relative_to(PACKAGE).parts[0].replace("__main__.py", "tools")
    for name in imports(path):
        top, _, rest = name.partition(".")
        part = rest.partition(".")[0]
        if top in BROWSER:
            assert folder == "web"
        elif top != "game":
            assert top in sys.stdlib_module_names or folder == "tools"
        elif path.name == "rules.py":
            assert name in UNDER_THE_RULES
        elif part in ("web", "tools"):
            assert folder == part
        elif part in catalog.GAMES:
            assert folder in (part, "tools"), "only the catalogue leads to a game"
