"""Pyodide, without the exports that only compiled packages would link to.

The page installs no package, yet at every start the browser would wrap some 8,000 symbols, and
Pyodide would give each a variable and an address. The WebAssembly's code stays as it is.
"""

import io
import re
from collections.abc import Callable, Iterator

from game.tools.cache import cached
from game.tools.files import Files
from game.tools.paths import LOCK_FILE, NODE_MODULES, TOOLS

PYODIDE = NODE_MODULES / "pyodide"
WASM, GLUE = "pyodide.asm.wasm", "pyodide.asm.mjs"

# Emscripten names every export here, whether it is used or not.
ALL_EXPORTS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}")
IN_EVERY_ASSIGNMENT = {"Module", "wasmExports", "value", "0"}

HEADER_SIZE = 8
EXPORT_SECTION = b"\x07"


def stock_wasm() -> bytes:
    return (PYODIDE / WASM).read_bytes()


def trimmed() -> Files:
    """The WebAssembly, and the JavaScript that is made to fit it."""

    def trim() -> Files:
        glue, loader = ((PYODIDE / name).read_text("utf-8") for name in (GLUE, "pyodide.mjs"))
        # Any word counts as a use, since to keep too much does no harm.
        used = _words(ALL_EXPORTS.sub("", glue) + loader) - IN_EVERY_ASSIGNMENT
        glue = ALL_EXPORTS.sub(lambda found: _assign_only(used, *found.groups()), glue)
        return {GLUE: glue.encode(), WASM: keep_exports(stock_wasm(), _words(glue).__contains__)}

    return cached("interpreter", [LOCK_FILE, TOOLS / "interpreter.py"], trim)


def _words(code: str) -> set[str]:
    return set(re.findall(r"[\w$]+", code))


def _assign_only(used: set[str], variables: str, assignments: str) -> str:
    kept = ";".join(line for line in assignments.split(";") if _words(line) & used)
    declared = ",".join(sorted(_words(variables) & _words(kept)))
    return f"var {declared};function assignWasmExports(wasmExports){{{kept}}}"


def keep_exports(wasm: bytes, wanted: Callable[[str], bool]) -> bytes:
    """The same module, with only the wanted ones of its exports."""
    source = io.BytesIO(wasm)
    parts = [source.read(HEADER_SIZE)]
    while section := source.read(1):
        content = source.read(_read_number(source))
        if section == EXPORT_SECTION:
            kept = [
                _sized(name) + kind + _number(index)
                for name, kind, index in _exports(io.BytesIO(content))
                if wanted(name.decode())
            ]
            content = _number(len(kept)) + b"".join(kept)
        parts += section, _sized(content)
    return b"".join(parts)


def _exports(source: io.BytesIO) -> Iterator[tuple[bytes, bytes, int]]:
    for _ in range(_read_number(source)):
        yield source.read(_read_number(source)), source.read(1), _read_number(source)


def _read_number(source: io.BytesIO) -> int:
    """LEB128: seven bits to a byte, lowest first, and the eighth says that more follow."""
    [byte] = source.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(source)


def _number(value: int) -> bytes:
    rest, lowest = divmod(value, 128)
    return bytes([lowest + 128]) + _number(rest) if rest else bytes([lowest])


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
