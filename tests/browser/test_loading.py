"""Tests how the page loads and starts Python, and that it says why when it cannot."""

import ast
import io
import lzma
import re
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from game import catalog
from game.core import assets
from game.seats import Player
from game.tools.files import to_tar
from tests.helpers.faulty_server import file_named
from tests.helpers.pages import (
    HAS_COPIES,
    choose_language,
    current,
    expect_failure,
    fetch_late_code,
    ready,
    run_python,
    sources_of_the_game,
    start_and_act,
    until,
    visit,
)


def test_the_page_is_pyscript_on_pyodide_configured_by_pyscript_toml(page, server):
    page.goto(server.url)
    ready(page)
    code = "import sys, pyscript\nresult = [sys.platform, pyscript.config['name']]"
    assert run_python(page, code) == ["emscripten", "Gorila"]
    assert "pyscript.toml" in server.requested
    assert len(server.requested) == len(set(server.requested)), "a file was fetched twice"


def test_python_never_runs_on_a_switched_stack(shared_page):
    code = "import pyodide_js\nresult = pyodide_js._module.jspiSupported"
    assert run_python(shared_page, code) is False


def test_progress_shows_while_python_downloads_and_an_early_start_is_kept(page, server):
    server.faults["assets/python"] = "stalled"
    page.goto(server.url)
    page.wait_for_function("() => document.querySelector('progress').value > 0.4")
    assert page.evaluate("document.querySelector('progress').value") < 0.9
    page.locator("[data-action=start]:visible").click()
    server.resume.set()
    ready(page)
    expect(page.locator("[data-action=roll]:visible")).to_have_count(1)


@pytest.mark.parametrize(
    ("file", "fault", "detail"),
    [
        ("assets/python", "missing", "python.wasm: HTTP 404"),
        ("assets/python", "cut", "python.wasm"),
        ("assets/library", "cut", "library.tar"),
        ("assets/game", "missing", "game.tar: HTTP 404"),
        ("assets/runtime", "missing", "runtime.js: HTTP 404"),
        ("assets/runtime", "cut", "runtime.js"),
        ("interpreter.js", "plain text", "interpreter.js: served as text/plain"),
        ("interpreter.js", "missing", "interpreter.js: HTTP 404"),
        ("pyscript.toml", "missing", "pyscript.toml: HTTP 404"),
        ("assets/loader", "missing", "loader.js"),
    ],
)
def test_a_failed_download_is_reported_by_name(page, server, problems, file, fault, detail):
    server.faults[file] = fault
    page.goto(server.url)
    expect_failure(page, "network", detail)
    problems.clear()


@pytest.mark.parametrize("damage", [lambda data: data[:99_999], lambda _: b"<h1>Log in</h1>"])
def test_a_file_that_arrives_damaged_is_reported_by_name(page, server, problems, damage):
    name = file_named(server, "assets/library")
    server.site[name] = damage(server.site[name])
    page.goto(server.url)
    expect_failure(page, "network", "library.tar")
    problems.clear()


@pytest.mark.parametrize(
    ("file", "detail"),
    [
        ("assets/python", "no data for 20 s"),
        ("assets/runtime", "runtime.js: no data for 20 s"),
        ("assets/loader", "loader.js"),
    ],
)
def test_a_stalled_download_is_given_up(page, server, problems, file, detail):
    server.faults[file] = "stalled"
    page.clock.install()
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => window.gorilaShell")
    if file == "assets/runtime":  # the other downloads must not be the ones to run out of time
        until(page, HAS_COPIES)
    while not page.locator("html[data-failed]").count():
        page.clock.fast_forward(21_000)
    expect_failure(page, "network", detail)
    problems.clear()


def test_trying_again_after_a_cut_download_starts_the_game(page, server, problems):
    server.faults["assets/python"] = "cut"
    page.goto(server.url + "?pace=0")
    expect_failure(page, "network", "python.wasm")
    server.faults.clear()
    problems.clear()
    page.locator("[data-retry]").click()
    start_and_act(page)


def test_a_missing_shell_is_reported_too(page, server, problems):
    server.faults["assets/shell"] = "missing"
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("shell.js")
    expect(page.get_by_role("button")).to_contain_text("Try again")
    problems.clear()


@pytest.mark.parametrize(
    ("feature", "reason"), [("WebAssembly", "wasm"), ("structuredClone", "browser")]
)
def test_a_browser_that_cannot_run_python_is_told_so(page, site_url, feature, reason):
    page.add_init_script(f"delete window.{feature}")
    page.goto(site_url)
    expect_failure(page, reason, feature)


def test_a_runtime_that_the_browser_cannot_parse_is_reported_as_an_old_browser(page, server):
    name = file_named(server, "assets/runtime")
    server.site[name] = server.site[name].replace(b'"use strict";', b"newer syntax;", 1)
    page.goto(server.url)
    expect_failure(page, "browser", "runtime.js: ")
    expect(page.locator("[data-failure-detail]")).to_contain_text("Unexpected identifier")


def test_an_error_on_import_shows_its_traceback(page, server, problems):
    name = file_named(server, "assets/game")
    with tarfile.open(fileobj=io.BytesIO(server.site[name])) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    del files["game/catalog.pyc"]
    server.site[name] = lzma.compress(to_tar(files), check=lzma.CHECK_CRC32)
    page.goto(server.url)
    expect_failure(page, "python", 'File "game/web/main.py", line')
    expect(page.locator("[data-failure-detail]")).to_contain_text("catalog")
    assert any("ImportError" in problem for problem in problems)
    problems.clear()


def test_the_trimmed_library_has_all_that_the_game_imports_at_once_or_later(shared_page):
    sources = sources_of_the_game()
    modules = {name[:-3].replace("/", ".").removesuffix(".__init__") for name in sources}
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module in sys.stdlib_module_names:
                modules.add(node.module)
    fetch_late_code(shared_page)
    code = f"result = [__import__(module) and module for module in {sorted(modules)}]"
    assert run_python(shared_page, code) == sorted(modules)


def test_the_trimmed_library_has_its_codecs_and_its_own_lazy_imports(shared_page):
    codecs = ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le"]
    codecs += ["latin-1", "cp1252", "unicode-escape"]
    code = f"""
import ast, datetime, json, random
result = ["¡ñ".encode(codec).decode(codec) for codec in {codecs}]
result.append(json.loads('"ü"'.encode("utf-16")))
result.append(datetime.datetime.strptime("2020", "%Y").year)
result.append(random.Random("a seed that needs hashlib").randrange(1))
result.append(ast.unparse(ast.parse("1+1")))
"""
    assert run_python(shared_page, code) == [*["¡ñ"] * len(codecs), "ü", 2020, 0, "1 + 1"]


def test_a_traceback_names_file_line_and_function(shared_page):
    code = """
import traceback
from game.core import assets
try:
    try:
        assets.delivre
    except AttributeError:
        assets.read("no such file")
except OSError:
    result = traceback.format_exc()
"""
    report = run_python(shared_page, code)
    line = assets.read.__code__.co_firstlineno + 1
    assert f'File "game/core/assets.py", line {line}, in read' in report
    assert "Did you mean: 'deliver'?" in report


def test_the_game_is_asked_for_last_and_python_starts_without_waiting_for_it(page, server):
    server.faults["assets/game"] = "stalled"
    page.add_init_script("""{
      const instantiate = WebAssembly.instantiate, real = fetch;
      window.asked = [];
      window.fetch = (url, ...more) => (asked.push(String(url)), real(url, ...more));
      WebAssembly.instantiate = (module, imports) => {
        window.pythonStarts ||= Boolean(imports?.wasi_snapshot_preview1);
        return instantiate(module, imports);
      };
    }""")
    page.goto(server.url)
    page.wait_for_function("() => window.pythonStarts")
    packed = re.findall(r"(\w+)\.\w+\.(?:tar|wasm)\.xz", " ".join(page.evaluate("asked")))
    assert packed == ["library", "python", "game"]
    expect(page.locator(".butterfly")).to_be_hidden()
    server.resume.set()
    ready(page)


def test_the_weights_of_the_bots_never_delay_the_start_and_arrive_whole(page, server):
    server.faults["assets/weights"] = "stalled"
    page.goto(server.url)
    ready(page)
    available = (
        f"import game.core.assets as it\nresult = it.is_available({catalog.LATE_FILES[0]!r})"
    )
    assert run_python(page, available) is False
    server.resume.set()
    for name in catalog.LATE_FILES:
        fetched = page.evaluate(
            "async (name) => [...new Uint8Array(await gorilaLoader.fetchAsset(name))]", name
        )
        assert bytes(fetched) == assets.read(name)


def test_a_later_visit_uses_the_unpacked_copies(page, server):
    page.goto(server.url)
    ready(page)
    until(page, HAS_COPIES)
    page.add_init_script("""addEventListener("gorila:ready", () => {
      window.progressBeforeReady = document.querySelector("progress").value;
    }, true)""")
    server.faults["assets/python"] = "missing"
    page.reload()
    ready(page)
    assert page.evaluate("progressBeforeReady") > 0.5


def test_pyscript_does_not_search_what_the_game_draws(page, site_url):
    start_and_act(visit(page, site_url))
    page.evaluate("""() => {
      const { createExpression } = XPathEvaluator.prototype;
      window.searches = 0;
      XPathEvaluator.prototype.createExpression = function (path) {
        searches += path.includes("py-");
        return createExpression.call(this, path);
      };
    }""")
    page.click("[data-action=menu]")
    assert page.evaluate("searches") == 0
    assert run_python(page, "import js\nresult = js.searches") > 0


def test_what_is_set_before_python_runs_survives_a_reload_and_reaches_the_game(page, server):
    server.faults["assets/python"] = "stalled"
    page.goto(server.url + "?lang=en")
    page.fill("[name=name_0]", "Bea")
    choose_language(page, "de")
    page.reload()
    page.select_option("[name=seat_2]", "hard")
    server.resume.set()
    ready(page).click("[data-action=start]")
    assert current(page).setup.players == (Player(0, "Bea"), Player(2, "Priscilla", "hard"))
