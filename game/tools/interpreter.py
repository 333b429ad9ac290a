"""Pyodide's WebAssembly, without the exports that only compiled packages would link to.

The page installs no package, yet at every start the browser would wrap some 7,000 functions, and
Pyodide would give each an address. The code itself stays as it is.
"""

import io
import re
from collections.abc import Callable, Iterator

from game.tools.cache import cached
from game.tools.paths import LOCK_FILE, NODE_MODULES, TOOLS

PYODIDE = NODE_MODULES / "pyodide"
STOCK = PYODIDE / "pyodide.asm.wasm"

# Emscripten's own lists, which name every export whether it is used or not.
LISTS_OF_EXPORTS = re.compile(
    r"var [\w$,]+;function assignWasmExports\(.*?\}"
    r"|function applySignatureConversions\(.*?return wasmExports\}"
)

HEADER_SIZE = 8
EXPORT_SECTION = b"\x07"
FUNCTION = b"\x00"


def trimmed() -> bytes:
    def trim() -> dict[str, bytes]:
        named = named_in_javascript()
        wasm = keep_functions(STOCK.read_bytes(), lambda name: bool({name, f"_{name}"} & named))
        return {"python.wasm": wasm}

    return cached("interpreter", [LOCK_FILE, TOOLS / "interpreter.py"], trim)["python.wasm"]


def named_in_javascript() -> set[str]:
    """Every word of it, as to keep too much does no harm."""
    code = "\n".join(path.read_text("utf-8") for path in sorted(PYODIDE.glob("*.mjs")))
    return set(re.findall(r"[\w$]+", LISTS_OF_EXPORTS.sub("", code)))


def keep_functions(wasm: bytes, wanted: Callable[[str], bool]) -> bytes:
    """The same module, with only the wanted ones of its exported functions."""
    source = io.BytesIO(wasm)
    parts = [source.read(HEADER_SIZE)]
    while section := source.read(1):
        content = source.read(_read_number(source))
        if section == EXPORT_SECTION:
            kept = [
                _sized(name) + kind + _number(index)
                for name, kind, index in _exports(io.BytesIO(content))
                if kind != FUNCTION or wanted(name.decode())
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
