"""Tests that both games can be played by keyboard and screen reader, and meet WCAG 2.2 AA."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.helpers.games import link
from tests.helpers.layout_checks import AXE, AXE_SOURCE, SMALL_CONTROLS, WCAG
from tests.helpers.pages import (
    FILL_STORAGE,
    PHONE,
    current,
    events,
    open_match,
    visit,
)
from tests.helpers.positions import choice, race
from tests.helpers.screens import every_screen

LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const {addedNodes} of changes) for (const node of addedNodes) heard.push(node.textContent);
  }).observe(document.querySelector("[role=log][aria-live]"), {childList: true, subtree: true});
}"""


def hear(page, pattern):
    """Wait for an announcement that matches the pattern, and return all that was said so far."""
    said = ""
    for _ in range(2000):
        said += " ".join(page.evaluate("heard.splice(0)"))
        if re.search(pattern, said):
            return said
        page.wait_for_timeout(10)
    raise AssertionError(f"Heard only: {said}")


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def assert_focus_is_visible(page):
    """Assert that the focused control has an outline. A dialog's title needs none."""
    assert page.evaluate(
        "((it) => it.id === 'dialog-title' || getComputedStyle(it).outlineStyle === 'solid')"
        "(document.activeElement)"
    )


@pytest.mark.parametrize(("scheme", "screen"), [("light", PHONE), ("dark", {})])
def test_every_screen_meets_wcag_and_every_control_is_a_finger_wide(
    new_context, site_url, scheme, screen
):
    page = visit(new_context(color_scheme=scheme, **screen).new_page(), site_url + "?pace=0")
    page.evaluate(AXE_SOURCE.read_text(encoding="utf-8"))
    found = {
        name: problems
        for name in every_screen(page)
        if (problems := page.evaluate(AXE, WCAG) + page.evaluate(SMALL_CONTROLS))
    }
    assert not found, json.dumps(found, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_notices_and_error_messages_meet_wcag(new_context, site_url, problems, scheme):
    page = new_context(color_scheme=scheme, **PHONE).new_page()
    visit(page, site_url + "?pace=0").evaluate(AXE_SOURCE.read_text(encoding="utf-8"))
    page.evaluate(FILL_STORAGE)
    open_match(page, race())
    expect(page.locator(".notice")).to_be_visible()
    assert page.evaluate(AXE, WCAG) == []
    page.evaluate("() => { Element.prototype.insertAdjacentHTML = null; }")
    page.click("[data-action=roll]")
    page.click("dialog summary")
    problems.clear()
    assert page.evaluate(AXE, WCAG) == []
    page.click("dialog [data-action=home]")
    page.evaluate("gorilaShell.fail('network', 'python.wasm: HTTP 404')")
    assert page.evaluate(AXE, WCAG) == []


def test_a_whole_race_can_be_played_by_keyboard_and_screen_reader(page, site_url):
    visit(page, site_url + "?pace=0&lang=en").evaluate(LISTEN)
    for selector in "summary", "[name=quick]", "[data-action=start]":
        tab_to(page, selector)
        page.keyboard.press("Space")
    said = ""
    while "brings the last piece in" not in said:
        said += (news := hear(page, r"Sun’s turn|A: |last piece in"))
        assert_focus_is_visible(page)
        if "A: " in news:
            tab_to(page, "[data-move=A]")  # which then vanishes under the focus
            page.keyboard.press("Enter")
        elif "last piece in" not in news:
            page.keyboard.press("Space")
    match = current(page)
    assert said.count("Pipo rolls") == sum(
        (state.turn, event.kind) == (2, "roll")
        for state, event in zip(match.states, match.events, strict=False)
    )
    expect(page.get_by_role("dialog", name=re.compile("wins!"))).to_be_visible()
    expect(page.locator("#dialog-title")).to_be_focused()


def test_a_whole_calm_trail_game_can_be_played_by_keyboard_and_screen_reader(page, site_url):
    visit(page, site_url + "?pace=0&lang=en&game=trail").evaluate(LISTEN)
    for selector in "summary", "[name=calm]", "[name=guided]", "[data-action=start]":
        tab_to(page, selector)
        page.keyboard.press("Space")
    keys = {"up": "w", "left": "a", "down": "s", "right": "d"}
    while True:
        news = hear(page, r"Press “Ready!”|Sun’s turn|captured: \d")
        assert_focus_is_visible(page)
        if "Sun’s turn" in news:
            page.keyboard.press("p")
            mine = hear(page, "captured").partition("Pipo")[0]
            hand, _, ways = mine.partition("Next cell")
            fitting = [key for way, key in keys.items() if way in hand and way in ways]
            gorilla = ["q"] * ("gorilla" in hand and "of 0 cards" not in hand)
            wait = ["x"] * (sum(map(len, current(page).state.piles)) == 0)
            page.keyboard.press([*gorilla, *fitting, *wait, "f"][0])
        elif "Ready!" in news:
            page.keyboard.press("f")
        else:
            break
    expect(page.locator("[data-place]")).to_have_count(2)
    assert any(event[:2] == ["lay", 0] for event in events(page))


def test_a_round_of_bots_is_one_announcement(page, site_url):
    start = {seat: [-1, -1, -1, 2] for seat in range(4)}
    visit(page, site_url + "?pace=0&lang=es" + link(race("pnnn", {**start, 0: [-1, -1, 2, 4]}, 1)))
    expect(page.locator("#spoken")).to_contain_text("A: Avanza 1, de 4 a 5.")
    page.evaluate(LISTEN)
    page.keyboard.press("a")
    expect(page.locator("#spoken")).to_contain_text("Turno de Sol")
    [announcement] = page.evaluate("heard")
    assert re.search("Sol saca un 1 y avanza.*Río saca.*Orquídea saca.*Hoja saca", announcement)


def test_letter_shortcuts_are_ignored_in_a_text_field_with_a_modifier_or_when_switched_off(
    page, site_url
):
    visit(page, site_url + "?lang=en").type("[name=name_0]", "a?p")
    expect(page.locator("[name=name_0]")).to_have_value("a?p")
    page.evaluate("link => { location.hash = link; }", link(choice()))
    expect(page.locator("[data-move=B]")).to_be_visible()
    for modifier in "Control", "Alt", "Meta":
        page.keyboard.press(f"{modifier}+b")
    page.keyboard.press("?")
    expect(page.locator("dialog")).to_contain_text("Play the move with that letter")
    page.keyboard.press("b")
    page.keyboard.press("Escape")
    page.click("[data-action=menu]")
    page.uncheck("dialog [name=shortcuts]")
    page.keyboard.press("Escape")
    page.keyboard.press("b")
    assert len(events(page)) == 1


def test_a_browser_without_javascript_is_told_so_in_every_language(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    for lang in "es", "en", "de":
        expect(page.locator(f"noscript [lang={lang}]")).to_be_visible()
    expect(page.locator("[data-action=start]")).to_be_hidden()
