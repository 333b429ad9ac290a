"""Tests that later visits start from a snapshot of Python's memory, and fall back safely."""

import pytest
from playwright.sync_api import expect

from tests.helpers.pages import (
    FROM_SNAPSHOT,
    HAS_SNAPSHOT,
    current,
    fetch_late_code,
    reload,
    run_python,
    sources_of_the_game,
    start_and_act,
    until,
    visit,
)

CHANGE = """async (how) => {
  const cache = await caches.open((await caches.keys()).find((name) => /unpacked/.test(name)));
  const kept = await cache.match("python.snapshot"), headers = new Headers(kept.headers);
  let bytes = new Uint8Array(await kept.arrayBuffer());
  if (how === "a bit is flipped") bytes[bytes.length >> 1] ^= 1;
  if (how === "it is cut") bytes = bytes.slice(0, 99999);
  if (how === "it is another build's") headers.set("Made-For", "0" + headers.get("Made-For"));
  if (how === "Pyodide refuses it") {
    bytes[8] ^= 1;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    headers.set("Sha-256", btoa(String.fromCharCode(...hash)));
  }
  if (how === "it has crashed twice")
    await cache.put("python.snapshot-attempts", new Response("2"));
  await cache.put("python.snapshot", new Response(bytes, {headers}));
}"""
FAIL_ONCE_RESTORED = f"""const {{ addEventListener: real }} = visualViewport;
visualViewport.addEventListener = function (...given) {{
  if (({FROM_SNAPSHOT})()) throw new Error("only from the snapshot");
  return real.apply(this, given);
}};"""


@pytest.fixture
def page(new_context, site_url):
    """Return a page that has been visited once, and has stored its snapshot."""
    page = visit(new_context(snapshots=True).new_page(), site_url + "?pace=0")
    assert not page.evaluate(FROM_SNAPSHOT)
    until(page, HAS_SNAPSHOT)
    return page


@pytest.fixture(scope="module")
def restored_page(shared_page):
    """Return a page that has started from its snapshot, for tests that only inspect it."""
    until(shared_page, HAS_SNAPSHOT)
    assert reload(shared_page).evaluate(FROM_SNAPSHOT)
    return shared_page


def test_dice_shuffles_and_bots_do_not_repeat_between_visits(page):
    code = """
import gc, random
from game.application import Application
app = next(it for it in gc.get_objects() if isinstance(it, Application))
bot, chance = app.stage.screen.presenter.bots[2], app.ports.chance
result = [random.random(), bot.rng.random(), chance.choices(range(6), k=30)]
"""
    page.check("[name=game][value=trail]")
    visits = []
    for _ in range(3):
        page.evaluate("history.replaceState(0, '')")
        assert reload(page).evaluate(FROM_SNAPSHOT)
        page.click("[data-action=start]")
        visits.append([current(page).setup.deal, *run_python(page, code)])
        until(page, HAS_SNAPSHOT)
    assert [len(set(map(str, outcomes))) for outcomes in zip(*visits, strict=True)] == [3] * 4


def test_damage_ends_in_an_ordinary_start_and_a_new_snapshot(page):
    for how in "a bit is flipped", "it is cut", "it is another build's":
        page.evaluate(CHANGE, how)
        assert not reload(page).evaluate(FROM_SNAPSHOT), how
        old = page.evaluate("caches.match('python.snapshot').then((it) => [...it.headers].join())")
        until(
            page, f"caches.match('python.snapshot').then((it) => [...it.headers].join() != '{old}')"
        )
    until(page, HAS_SNAPSHOT)
    assert reload(page).evaluate(FROM_SNAPSHOT)
    start_and_act(page)


@pytest.mark.parametrize("how", ["Pyodide refuses it", "it has crashed twice"])
def test_an_undamaged_snapshot_that_fails_is_not_used_again(page, how):
    page.evaluate(CHANGE, how)
    for _ in range(2):
        assert not reload(page).evaluate(FROM_SNAPSHOT)
    start_and_act(page)


def test_an_error_after_the_restore_ends_in_an_ordinary_start(page, problems):
    page.add_init_script(FAIL_ONCE_RESTORED)
    assert not reload(page).evaluate(FROM_SNAPSHOT)
    assert any("only from the snapshot" in problem for problem in problems)
    problems.clear()
    expect(page.locator("html[data-failed]")).to_have_count(0)
    start_and_act(page)


def test_only_the_browser_s_own_modules_are_left_to_import(restored_page):
    code = """
import gc, sys
fresh = {id(it) for it in gc.get_objects()}  # what the snapshot holds is frozen, and not among them
result = [name for name, it in sys.modules.items() if id(it) in fresh]
"""
    late = run_python(restored_page, code)
    assert "game.web.main" in late
    browser = "game.web", "pyscript", "_pyscript", "polyscript", "js"
    assert [name for name in late if not name.startswith(browser)] == []


def test_only_the_files_that_the_snapshot_has_not_imported_are_installed(restored_page):
    code = """
import os, game.ui.art, game.web.main
result = [os.path.exists(module.__file__) for module in (game.ui.art, game.web.main)]
"""
    assert run_python(restored_page, code) == [False, True]


def test_every_module_of_the_game_can_be_imported_after_a_snapshot(page):
    names = {
        name[:-3].replace("/", ".").removesuffix(".__init__") for name in sources_of_the_game()
    }
    fetch_late_code(reload(page))
    assert page.evaluate(FROM_SNAPSHOT)
    code = f"result = [__import__(name) and name for name in {sorted(names)}]"
    assert run_python(page, code) == sorted(names)


def test_modules_are_found_from_the_list(restored_page):
    code = "import game.ui.art\nresult = type(game.ui.art.__spec__.loader).__name__"
    assert run_python(restored_page, code) == "ListedModules"
