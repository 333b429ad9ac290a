"""Tests what Safari on iOS does differently, imitated in Chromium from its docs and source."""

import pytest
from playwright.sync_api import expect

from tests.helpers.games import link
from tests.helpers.pages import (
    IPHONE,
    centre,
    devtools,
    events,
    start_and_act,
    visit,
)
from tests.helpers.positions import choice, trail

AS_IPAD = """Object.defineProperties(navigator, {
  platform: {value: "MacIntel"}, maxTouchPoints: {value: 5} });"""
# Pyodide has two small modules that use wasm-gc. They are known by what they export.
WATCH_WASM_GC = """window.usedGc = [];
const note = (module) => usedGc.push(...WebAssembly.Module.exports(module).map(({name}) => name)
  .filter((name) => /^(trampoline_call|Jsv_GetError_import)$/.test(name)));
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Real, given) => (note(given[0]), new Real(...given)) });
const { compile } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then((module) => (note(module), module));
window.Worker = new Proxy(Worker, {
  construct: (Real, given) => (usedGc.push("a worker: it cannot tell an iPad"), new Real(...given)),
});"""
COUNT_NO_TAPS = "Object.defineProperty(UIEvent.prototype, 'detail', {get: () => 1})"
WAKE_LOCK_AFTER_A_TAP = """window.held = 0;
let lifted = false;
addEventListener("pointerup", () => (lifted = true), true);
navigator.wakeLock.request = async () => {
  if (!lifted) throw new DOMException("Permission was denied", "NotAllowedError");
  held += 1;
  return {released: false, release() { held -= 1; this.released = true; }};
};"""


@pytest.fixture
def page(new_context):
    return new_context(**IPHONE).new_page()


@pytest.mark.parametrize("kind", ["iPhone", "iPad", "other"])
def test_an_iphone_or_ipad_uses_no_wasm_gc_and_makes_no_snapshot(new_context, site_url, kind):
    page = new_context(snapshots=True, **IPHONE if kind == "iPhone" else {}).new_page()
    page.clock.install()
    page.add_init_script(WATCH_WASM_GC + (AS_IPAD if kind == "iPad" else ""))
    start_and_act(visit(page, site_url + "?pace=0"))
    page.clock.run_for(5000)
    if kind == "other":
        page.wait_for_function("() => usedGc.length === 3")
    else:
        page.wait_for_timeout(500)
        assert page.evaluate("usedGc") == []


def test_everything_that_is_tapped_has_a_listener_for_clicks_below_the_body(page, site_url):
    visit(page, site_url + link(choice()))
    page.tap("[data-action=menu]")
    deaf = """[...document.querySelectorAll("[data-action], dialog")].map((node) => {
      while (node !== document.body && !getEventListeners(node).click) node = node.parentNode;
      return node.localName;
    })"""
    found = devtools(
        page, "Runtime.evaluate", expression=deaf, includeCommandLineAPI=True, returnByValue=True
    )
    assert set(found["result"]["value"]) == {"div", "main", "dialog"}


def double_tap(page, selector):
    """Tap twice with fixed timestamps, so that it is a double tap on a machine of any speed."""
    x, y = centre(page.locator(selector))
    screen = page.context.new_cdp_session(page)
    now = page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for seconds, kind in enumerate(("touchStart", "touchEnd") * 2):
        fingers = [{"x": x + seconds, "y": y}] if kind == "touchStart" else []
        touch = {"type": kind, "touchPoints": fingers, "timestamp": now + 0.06 * seconds}
        screen.send("Input.dispatchTouchEvent", touch)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_a_double_tap_does_not_land_on_what_it_opened(page, site_url):
    page.add_init_script(COUNT_NO_TAPS)
    visit(page, site_url + "?pace=0&game=trail")
    double_tap(page, "[data-action=start]")  # Ready is now under the finger
    assert events(page) == [["ready", 2]]
    double_tap(page, "[data-action=standings]")  # and here the sheet's backdrop
    expect(page.locator("dialog")).to_be_visible()


def test_the_screen_stays_awake_from_the_first_tap_for_as_long_as_play_needs_it(page, site_url):
    page.clock.install()
    page.add_init_script(WAKE_LOCK_AFTER_A_TAP)
    visit(page, site_url + "?pace=0" + link(trail()))

    def expect_locks(count):
        page.wait_for_function("(count) => held === count", arg=count)

    expect_locks(0)
    for seat in 0, 2:
        page.tap(f"[data-action=ready][data-seat='{seat}']")
    expect_locks(1)
    page.tap(".toolbar [data-action=pause]")
    expect_locks(0)
    page.clock.run_for(1000)  # or it would be half of a double tap
    page.tap(".curtain button")
    expect_locks(1)
    page.clock.run_for(61_000)
    expect_locks(0)
    page.tap(".news")
    expect_locks(1)


def test_the_first_tap_unlocks_speech_though_no_voice_has_loaded_yet(page, site_url):
    page.add_init_script(
        """window.asked = [];
        speechSynthesis.getVoices = () => [];
        speechSynthesis.speak = ({text}) => asked.push([text, window.event.type]);"""
    )
    visit(page, site_url).tap("[data-action=start]")
    assert page.evaluate("asked") == [["", "pointerup"]]
