"""Tests a rule about imports that import-linter's contracts in pyproject.toml cannot express."""

import ast
import sys

from game.tools.bytecode import shipped_files


def test_the_page_and_replay_need_no_package():
    for name, source in shipped_files(".py").items():
        allowed = {"game", *sys.stdlib_module_names, *["pyodide", "pyscript"] * ("/web/" in name)}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                assert module.partition(".")[0] in allowed, name
