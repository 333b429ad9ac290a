"""Tests that the page replaces damaged downloads, waits for slow ones, and is never blank."""

import pytest
from playwright.sync_api import expect

from game.core import assets
from tests.helpers.faulty_server import file_named
from tests.helpers.pages import (
    HAS_COPIES,
    expect_failure,
    ready,
    reload,
    start_and_act,
    until,
    visit,
)

FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}
DAMAGE = {
    "halved": lambda data: data[: len(data) // 2],
    "a login page": lambda _: b"<h1>Log in</h1>",
    "empty": lambda _: b"",
    "one bit": lambda data: data[:50_000] + bytes([data[50_000] ^ 1]) + data[50_001:],
}
WATCH = """window.shift = 0; window.failed = false;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({type: "layout-shift", buffered: true});
new MutationObserver(() => (failed = true))
  .observe(document, {subtree: true, attributeFilter: ["data-failed"]});"""
PAINTED = "performance.getEntriesByName('first-contentful-paint').length"


@pytest.mark.parametrize(
    ("file", "damage"),
    [
        ("assets/python", "one bit"),
        ("assets/library", "halved"),
        ("assets/game", "empty"),
        ("assets/runtime", "halved"),
        ("interpreter.js", "empty"),
        ("pyscript.toml", "a login page"),
        ("assets/loader", "a login page"),
        ("assets/shell", "halved"),
        ("assets/style", "halved"),
    ],
)
def test_a_damaged_file_in_the_http_cache_is_fetched_again(
    page, server, own_urls, problems, file, damage
):
    own_urls.append(url := server.url_at("phone.test"))  # plain HTTP: no worker, and no copies
    server.extra_headers, name = FOR_EVER, file_named(server, file)
    whole, server.site[name] = server.site[name], DAMAGE[damage](server.site[name])
    page.goto(url + "licences.txt")
    page.evaluate("(url) => fetch(url).then((response) => response.blob())", url + name)
    server.site[name] = whole
    start_and_act(visit(page, url + "?pace=0"))
    expect(page.locator("html")).to_have_css("--style-is-whole", "1")
    assert page.evaluate(
        "(url) => fetch(url).then(async (it) => (await it.blob()).size)", name
    ) == len(whole)
    problems.clear()


def test_a_file_that_was_damaged_on_the_server_is_fetched_again_once_it_is_mended(
    page, server, problems
):
    server.extra_headers = FOR_EVER
    whole = dict(server.site)
    for file in "assets/library", "assets/weights":
        server.site[file_named(server, file)] = b"<h1>Log in</h1>"
    page.goto(server.url)
    expect_failure(page, "network", "library.tar")
    page.evaluate("gorilaLoader.fetchAsset('race/bots/weights.bin').catch(() => 'now cached')")
    server.site = whole
    page.evaluate("dispatchEvent(new Event('online'))")
    size = ready(page).evaluate(
        "async () => (await gorilaLoader.fetchAsset('race/bots/weights.bin')).byteLength"
    )
    assert size == len(assets.read("race/bots/weights.bin"))
    problems.clear()


def test_a_damaged_unpacked_copy_is_not_used(page, server):
    visit(page, server.url)
    spoil = """async () => {
      const cache = await caches.open((await caches.keys()).find((it) => /unpacked/.test(it)));
      const copies = (await cache.keys()).filter(({url}) => /(tar|wasm).*unpacked/.test(url));
      if (copies.length < 3) return false;
      for (const address of copies) {
        const copy = await cache.match(address), bytes = new Uint8Array(await copy.arrayBuffer());
        await cache.put(address, new Response(bytes.fill(7, 1000, 90000), copy));
      }
      return true;
    }"""
    until(page, spoil)
    start_and_act(reload(page))


@pytest.mark.parametrize("file", ["assets/loader", "assets/runtime"])
def test_a_script_that_arrives_very_slowly_is_not_reported_as_failed(page, server, file):
    server.faults[file] = "trickling"
    page.clock.install()
    page.add_init_script(WATCH)
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => window.gorilaShell")
    if file == "assets/runtime":
        until(page, HAS_COPIES)
    for _ in range(20):
        page.clock.fast_forward(3000)
        page.wait_for_timeout(100)
    server.resume.set()
    assert ready(page).evaluate("failed") is False


def test_the_failure_message_goes_if_the_script_arrives_after_all(page, server):
    server.faults["assets/loader"] = "stalled"
    page.clock.install()
    page.goto(server.url + "?pace=0", wait_until="commit")
    page.wait_for_function("() => window.gorilaShell")
    for _ in range(100):
        if not page.locator("html[data-failed]").count():
            page.clock.fast_forward(21_000)
    expect_failure(page, "network", "loader.js")
    server.resume.set()
    start_and_act(page)
    expect(page.locator("html[data-failed]")).to_have_count(0)


@pytest.mark.parametrize("file", ["assets/style", "assets/shell"])
def test_the_html_alone_paints_and_nothing_shifts_when_the_rest_comes(page, server, file):
    server.faults[file] = "stalled"
    page.add_init_script(WATCH)
    page.goto(server.url, wait_until="commit")
    until(page, PAINTED)
    expect(page.locator("#splash")).to_be_in_viewport(ratio=1)
    server.resume.set()
    expect(ready(page).locator("#splash")).to_have_count(0)
    assert page.evaluate("shift") == 0


@pytest.mark.parametrize("file", ["style.css", "shell.js"])
def test_a_stalled_style_sheet_or_shell_is_reported_until_it_arrives(page, server, file):
    server.faults["assets/" + file.partition(".")[0]] = "stalled"
    page.clock.install()
    page.goto(server.url + "?pace=0", wait_until="commit")
    until(page, "window.gorilaLoader && document.getElementById('style-file') && true")
    if file == "shell.js":
        until(page, "document.getElementById('shell-file') && true")
    for _ in range(100):
        if not page.locator("#splash [role=alert]").count():
            page.clock.fast_forward(21_000)
    expect(page.locator("#splash [role=alert]")).to_contain_text(file)
    server.resume.set()
    start_and_act(page)
    expect(page.locator("#splash")).to_have_count(0)


def test_a_missing_style_sheet_is_reported_by_name(page, server, problems):
    server.faults["assets/style"] = "missing"
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("style.css")
    problems.clear()
