"""The interpreter loses the exports that nothing asks for, and nothing else."""

import json
import re

import pytest

from game.tools import bytecode, interpreter
from tests.helpers.checkout import succeed

LISTING = """
const module = new WebAssembly.Module(require("fs").readFileSync("listed.wasm"));
const { exports, imports } = WebAssembly.Module;
console.log(JSON.stringify([exports(module), imports(module)]));
"""


@pytest.fixture
def listed(tmp_path):
    """A module's exports and imports, as a real engine reads them."""

    def read(wasm):
        (tmp_path / "listed.wasm").write_bytes(wasm)
        exports, imports = json.loads(succeed(["node", "-e", LISTING], tmp_path))
        return {it["name"]: it["kind"] for it in exports}, {it["name"] for it in imports}

    return read


@pytest.fixture
def stock(site):
    return interpreter.STOCK.read_bytes()


def test_keeping_every_function_changes_no_byte(stock):
    assert interpreter.keep_functions(stock, lambda _: True) == stock


def test_only_the_functions_that_are_not_wanted_go(stock, listed):
    before, imports = listed(stock)
    others = {name: kind for name, kind in before.items() if kind != "function"}
    after = listed(interpreter.keep_functions(stock, "malloc".__eq__))
    assert after == (others | {"malloc": "function"}, imports)


def test_what_javascript_calls_or_the_module_links_to_itself_stays_and_most_else_goes(
    stock, listed
):
    (before, imports), (after, _) = listed(stock), listed(interpreter.trimmed())
    assert {"malloc", "__wasm_call_ctors", "_pyproxy_apply", "PyDict_New"} <= after.keys()
    assert imports & before.keys() <= after.keys()
    assert "PyDescr_NewMember" in before.keys() - after.keys()
    assert len(after) < len(before) / 4


def test_no_export_is_looked_up_by_a_name_that_the_javascript_does_not_spell_out(stock):
    code = (interpreter.PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    rest, lists = interpreter.LISTS_OF_EXPORTS.subn("", code)
    assert lists == 2
    computed = re.findall(r'\b(?:Module|wasmExports)\[(?!"[\w$]+"\])(.*?)\]', rest)
    assert computed == ['"_"+ident', '"_"+func']  # `ccall` and SDL's images, whose callers do
    assert b"ctypes/" not in bytecode.archives()["library.tar"]
