"""Compiles Python for the page. It runs inside Pyodide, as bytecode fits only one Python."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

PYC_HEADER = MAGIC_NUMBER + bytes(12)  # no flags, date or size: there is no source to compare with
KEEP_ASSERTS = 0
DROP_DOCSTRINGS_AND_ASSERTS = 2


def compile_game(source: Path, target: Path, loaded_at_start: list[str]) -> None:
    """Compile the game with its asserts, so that it runs in the page as it does under test."""
    _compile_folder(source, target, loaded_at_start, KEEP_ASSERTS)


def compile_library(source: Path, target: Path, loaded_at_start: list[str]) -> None:
    _compile_folder(source, target, loaded_at_start, DROP_DOCSTRINGS_AND_ASSERTS)


def _compile_folder(source: Path, target: Path, loaded_at_start: list[str], optimize: int) -> None:
    """Write a .pyc for each module, and imports.json, which says what each one imports."""
    modules = {}
    for path in sorted(source.rglob("*.py")):
        name = PurePosixPath(path.relative_to(source))
        tree = ast.parse(path.read_bytes(), str(name))
        if optimize == KEEP_ASSERTS:
            _empty_docstrings(tree)
        code = compile(tree, str(name), "exec", dont_inherit=True, optimize=optimize)
        compiled = name.with_suffix(".pyc")
        (target / compiled).parent.mkdir(parents=True, exist_ok=True)
        (target / compiled).write_bytes(PYC_HEADER + marshal.dumps(code))
        module = ".".join(name.with_suffix("").parts).removesuffix(".__init__")
        imports = sorted(set(_imports(tree, name.parent.parts)))
        in_interpreter = FrozenImporter.find_spec(module) is not None
        modules[module] = {"file": None if in_interpreter else str(compiled), "imports": imports}
    report = {"modules": modules, "loaded_at_start": loaded_at_start}
    (target / "imports.json").write_text(json.dumps(report))


def _empty_docstrings(tree: ast.Module) -> None:
    """Empty every docstring. Python's own option for that would drop the asserts too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""


def _imports(node: ast.AST, package: tuple[str, ...]) -> Iterator[str]:
    """Yield every name that may be a module imported under `node`, inside functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parents = package[: len(package) + 1 - node.level] if node.level else ()
        module = ".".join([*parents, *filter(None, [node.module])])
        yield module
        yield from (f"{module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and _is_false_on_import(node.test):
        for statement in node.orelse:
            yield from _imports(statement, package)
    else:
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package)


def _is_false_on_import(test: ast.expr) -> bool:
    return ast.unparse(test) in {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING"}
