"""Checks the facts about Pyodide and PyScript that each of our changes to them relies on.

After an upgrade, a test that fails here names the change to look at again.
"""

import ast
import io
import json
import re
import runpy
import tarfile
import zipfile
from pathlib import Path

import pytest

from game.tools import bytecode
from game.tools.compiler import PYC_HEADER
from game.tools.files import read_sources
from game.tools.paths import NODE_MODULES, ROOT, STATIC, TOOLS
from tests.helpers.checkout import succeed

PYSCRIPT, POLYSCRIPT = "@pyscript/core/src/", "polyscript/esm/"
LIBRARY = zipfile.Path(NODE_MODULES / "pyodide/python_stdlib.zip")

# For each part that bundle.js leaves out, where it is used and how.
STUBBED = {
    PYSCRIPT + "plugins.js": {PYSCRIPT + "config.js": "Object.entries(allPlugins)"},
    PYSCRIPT + "plugins/codemirror.js": {PYSCRIPT + "core.js": "export { codemirror"},
    PYSCRIPT + "plugins/donkey.js": {PYSCRIPT + "core.js": "const donkey = (options) =>"},
    PYSCRIPT + "stdlib/pyscript.js": {PYSCRIPT + "stdlib.js": "import pyscript as _pyscript"},
    POLYSCRIPT + "worker/xworker.js": {POLYSCRIPT + "worker/class.js": "const worker = xworker("},
    POLYSCRIPT + "3rd-party/zip.js": {
        POLYSCRIPT + "3rd-party.js": "export const zip = () => import("
    },
    POLYSCRIPT + "interpreter/pyodide_graph.js": {
        POLYSCRIPT + "interpreter/pyodide.js": "if (version in graph)"
    },
    "@webreflection/idb-map/index.js": {POLYSCRIPT + "interpreter/pyodide.js": "new IDBMapSync("},
}


def source(path):
    return (NODE_MODULES / path).read_text("utf-8")


def library_source(*names):
    return "\n".join((LIBRARY / name).read_text("utf-8") for name in names)


def loader_source(name):
    """Return a file of Pyodide's loader as it was before it was minified."""
    mapped = json.loads(source("pyodide/pyodide.mjs.map"))
    return dict(zip(mapped["sources"], mapped["sourcesContent"], strict=True))[f"../src/js/{name}"]


def in_node(code):
    return json.loads(succeed(["node", "--input-type=module", "-e", code], ROOT))


@pytest.fixture(scope="module")
def stock():
    """Return facts about unchanged Pyodide, started with the options that pyodide.js gives it."""
    return in_node("""
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
const seen = [];
const first = await loadPyodide({
  _makeSnapshot: true,
  createPyodideModule: (settings) => (seen.push("module"), createPyodideModule(settings)),
  fsInit: async (FS) => FS.writeFile("/tmp/sitecustomize.py", "ran = True"),
  env: { PYTHONPATH: "/tmp" },
});
const start = first.runPython("import sys, json; json.dumps(sorted(sys.modules))");
const pyc = first.runPython(`import importlib._bootstrap_external as it, marshal
code = compile("", "", "exec")
len(it._code_to_timestamp_pyc(code)) - len(marshal.dumps(code))`);
first.runPython("large = bytearray(40_000_000)");
const snapshot = first.makeMemorySnapshot(), memory = first._module.HEAPU8;
const header = new Uint32Array(snapshot.buffer, 0, 2)[1];
const same = Buffer.compare(snapshot.subarray(header), memory) === 0;
const grown = await loadPyodide({ _loadSnapshot: snapshot }).then(() => "fits", () => "fails");
const facts = { seen, start: JSON.parse(start), pyc, same, grown, size: memory.length };
console.log(JSON.stringify(facts));
""")


def test_every_change_has_its_test_here():
    bundler, here = (TOOLS / "bundle.js").read_text("utf-8"), Path(__file__).read_text("utf-8")
    assert set(re.findall(r'^  "(.+\.js)":', bundler, re.MULTILINE)) == STUBBED.keys()
    names = {*read_sources(STATIC / "runtime"), *bytecode.STUBS.values()} - {"tar.js"}
    assert [name for name in names if f"def test_{name.replace('.', '_')}_" not in here] == []


@pytest.mark.parametrize("part", STUBBED)
def test_a_part_that_is_left_out_is_still_used_as_its_stub_expects(part):
    for user, use in STUBBED[part].items():
        assert use in source(user)
    if not part.endswith("zip.js"):  # which is never loaded
        assert re.findall(r"^export (\w+)", source(part), re.MULTILINE) == ["default"]


def test_pyscript_toml_turns_off_every_plug_in_that_there_is():
    plugins = re.findall(
        r"import\(.*?\./plugins/([\w-]+)\.js", source(PYSCRIPT + "plugins.js"), re.DOTALL
    )
    assert plugins == re.findall(r'"!([\w-]+)"', (ROOT / "pyscript.toml").read_text("utf-8"))


def test_a_map_has_all_that_the_package_cache_asks_of_its_stub():
    asked = set(re.findall(r"#map\.(\w+)", source("@webreflection/idb-map/sync.js")))
    assert asked == {"clear", "close", "delete", "entries", "set"}


def test_the_pyscript_package_that_we_compile_has_the_modules_that_pyscript_would_write():
    theirs = re.findall(
        r'^\s+"([\w.]+\.py)":', source(PYSCRIPT + "stdlib/pyscript.js"), re.MULTILINE
    )
    ours = read_sources(NODE_MODULES / PYSCRIPT / "stdlib/pyscript")
    assert sorted(theirs) == sorted(Path(name).name for name in ours)


def test_database_js_learns_of_any_failed_request_from_its_transaction():
    theirs = source("idb/build/index.js")
    assert all(f"tx.addEventListener('{it}', error)" in theirs for it in ("error", "abort"))


def test_prefetched_js_meets_the_requests_that_it_answers():
    settings = loader_source("emscripten-settings.ts")
    assert 'indexURL + "pyodide.asm.wasm"' in settings
    assert 'indexURL + "python_stdlib.zip"' in settings
    assert "await WebAssembly.instantiateStreaming(response, imports)" in settings
    assert "fetch(url" in loader_source("compat.ts")
    assert "await fetch(url, options)" in source(PYSCRIPT + "fetch.js")


def test_interpreter_js_is_asked_only_for_load_pyodide():
    assert "async engine({ loadPyodide, version }" in source(POLYSCRIPT + "interpreter/pyodide.js")


def test_observer_js_narrows_the_one_observer_which_is_only_ever_told_to_observe():
    scripts = {
        name: code.decode() for name, code in read_sources(NODE_MODULES / POLYSCRIPT).items()
    }
    assert [name for name, code in scripts.items() if "MutationObserver" in code] == ["index.js"]
    assert set(re.findall(r"\bmo\.(\w+)", scripts["index.js"])) == {"observe"}


def test_main_js_clears_the_only_hook_that_needs_eval():
    hooks = source(PYSCRIPT + "hooks.js")
    assert re.findall(r"(\w+): new SetFunction\(\[", hooks.partition("worker: {")[2]) == [
        "onBeforeRunAsync"
    ]
    assert re.search(r"if \(cbs.length\) \{.*return Function\(", hooks, re.DOTALL)


def test_main_js_learns_of_an_uncaught_exception_through_stderr():
    assert "io.get(interpreter).stderr(error)" in source(POLYSCRIPT + "interpreter/_python.js")


def test_pyodide_js_has_its_options_used_by_pyodide(stock):
    assert stock["seen"] == ["module"]
    assert "sitecustomize" in stock["start"], "fsInit comes before Python starts"
    assert "lockFileContents?:" in source("pyodide/pyodide.d.ts")


def test_pyodide_js_must_report_a_failure_and_make_room_for_a_grown_heap_itself(stock):
    assert 'console.warn("wasm instantiation failed!")' in loader_source("emscripten-settings.ts")
    assert stock["grown"] == "fails"


def test_pyodide_js_removes_every_feature_by_which_pyodide_detects_stack_switching():
    theirs = source("pyodide/pyodide.asm.mjs")
    assert re.findall(r'"(\w+)"in WebAssembly', theirs) == ["Suspending", "Suspender"]
    assert "jspiSupported=newJspiSupported||oldJspiSupported" in theirs


def test_sparse_js_finds_a_header_s_size_in_its_second_word_and_then_the_memory(stock):
    assert (stock["same"], stock["size"] % 16384) == (True, 0)


def test_package_loader_py_has_all_that_pyodide_asks_as_it_starts(stock):
    asked = set(re.findall(r"\.package_loader\.(\w+)", source("pyodide/pyodide.asm.mjs")))
    ours = re.findall(
        r"^(?:def )?(\w+)(?: =|\()",
        (TOOLS / "stubs/package_loader.py").read_text("utf-8"),
        re.MULTILINE,
    )
    assert asked - {"get_install_dir", "unpack_buffer"} == set(ours)  # those two install packages
    real = library_source("pyodide/_package_loader.py")
    assert re.findall(r"from pyodide_js import (.+)", real) == ["loadedPackages"]
    assert "pyodide.http" not in stock["start"], "it would import `unpack_buffer`"


def test_sitecustomize_py_hides_no_other_and_skips_a_whole_header(stock):
    assert not (LIBRARY / "sitecustomize.py").exists()
    assert stock["pyc"] == len(PYC_HEADER)


def stub(name):
    return runpy.run_path(str(TOOLS / "stubs" / name))


def test_colorize_py_has_all_that_traceback_asks():
    theirs, ours = library_source("traceback.py"), stub("colorize.py")
    assert set(re.findall(r"_colorize\.(\w+)", theirs)) == {"can_colorize", "get_theme"}
    assert set(re.findall(r"get_theme\(.*?\)\.(\w+)", theirs)) == {"traceback"}
    assert ours["get_theme"](force_color=True).traceback.reset == ""


def test_futures_only_py_has_all_that_pyodide_asks_of_asyncio():
    loop = ast.parse(library_source("pyodide/webloop.py"))
    asked = set()
    for node in ast.walk(loop):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "asyncio":
            asked.add(node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module == "asyncio":
            asked.update(alias.name for alias in node.names)
    ours = (TOOLS / "stubs/futures_only.py").read_text("utf-8")
    parts = re.findall(r"from asyncio\.(\w+) import \*", ours)
    theirs = library_source(*(f"asyncio/{part}.py" for part in parts))
    listed = " ".join(re.findall(r"^__all__ = \(?([^)]*)", theirs, re.MULTILINE))
    assert asked - set(re.findall(r"\w+", listed)) - set(parts) == {"DefaultEventLoopPolicy"}
    assert "class _BaseDefaultEventLoopPolicy" in theirs


@pytest.mark.slow  # it compiles the library
def test_no_system_py_has_what_asyncio_names_and_nothing_else_that_ships_wants_more():
    events = ast.parse(library_source("asyncio/events.py"))
    named = {
        node.attr
        for node in ast.walk(events)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("socket", "subprocess")
    }
    assert named == {name for name in stub("no_system.py") if name.isupper()}
    with tarfile.open(fileobj=io.BytesIO(bytecode.archives()["library.tar"])) as shipped:
        sources = {name.removesuffix("c") for name in shipped.getnames()} - {*bytecode.STUBS}
    users = [
        name
        for name in sources
        if (LIBRARY / name).exists()
        and re.search(r"^(import|from) (socket|subprocess)\b", library_source(name), re.MULTILINE)
    ]
    assert users == ["asyncio/events.py"]
