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
    return interpreter.stock_wasm()


@pytest.fixture
def glue(site):
    return interpreter.trimmed()[interpreter.GLUE].decode()


def test_keeping_every_export_changes_no_byte(stock):
    assert interpreter.keep_exports(stock, lambda _: True) == stock


def test_only_the_exports_that_are_not_wanted_go(stock, listed):
    after = listed(interpreter.keep_exports(stock, {"malloc", "memory"}.__contains__))
    assert after == ({"malloc": "function", "memory": "memory"}, listed(stock)[1])


def test_what_the_glue_reads_or_the_module_links_to_stays_and_most_else_goes(stock, glue, listed):
    before, imports = listed(stock)
    after, _ = listed(interpreter.trimmed()[interpreter.WASM])
    read = set(re.findall(r'wasmExports\["([^"]+)"\]', glue))
    assert {"memory", "__indirect_function_table", "_pyproxy_apply", "PyDict_New"} <= read
    assert read | (imports & before.keys()) <= after.keys()
    assert "PyDescr_NewMember" in before.keys() - after.keys()
    assert len(after) < len(before) / 10


def test_each_variable_that_went_is_used_nowhere(glue):
    stock = (interpreter.PYODIDE / interpreter.GLUE).read_text("utf-8")
    [(before, _)], [(after, _)] = map(interpreter.ALL_EXPORTS.findall, (stock, glue))
    gone = set(before.split(",")) - set(after.split(","))
    assert gone
    assert gone.isdisjoint(re.findall(r"[\w$]+", glue))


def test_no_export_is_looked_up_by_a_name_that_the_glue_does_not_spell_out(glue):
    computed = re.findall(r'\b(?:Module|wasmExports)\[(?!"[\w$]+"\])(.*?)\]', glue)
    assert computed == ['"_"+ident', '"_"+func']  # `ccall` and SDL's images, whose callers do
    assert b"ctypes/" not in bytecode.archives()["library.tar"]
