"""Tests the browser's own Back, Forward and reload. tests/app/test_back.py has more of the ways."""

import pytest
from playwright.sync_api import expect

from tests.helpers.games import link, played
from tests.helpers.pages import (
    choose,
    from_menu,
    go_home,
    open_match,
    ready,
    reload,
    switch_language,
    visit,
)
from tests.helpers.positions import last_move, race

OPEN = """[document.documentElement.dataset.screen ?? "setup",
  ...[...document.querySelectorAll("details[open], [data-seat-picker], dialog[open]")]
    .map((it) => it.localName)].join(" ")"""


def expect_open(page, what, depth):
    """Wait until this is shown, and the history has come to rest so far above its first entry."""
    page.wait_for_function(
        f"([what, depth]) => {OPEN} === what && (history.state?.depth ?? 0) === depth",
        arg=[what, depth],
    )


def back(page, what, depth):
    page.evaluate("history.back()")
    expect_open(page, what, depth)


def expect_back_to_leave(page):
    expect_open(page, "setup", 0)
    page.evaluate("setTimeout(() => history.back())")
    page.wait_for_url("about:blank")


@pytest.mark.parametrize("with_python", [False, True])
def test_back_closes_the_picker_and_then_the_menu(page, server, with_python):
    server.faults = {} if with_python else {"assets/python": "stalled"}
    page.goto(server.url, wait_until="commit")
    choose(ready(page) if with_python else page)
    page.click("[data-action=pick] >> nth=1")
    expect_open(page, "setup details div", 2)
    back(page, "setup details", 1)
    back(page, "setup", 0)
    page.click("[data-action=pick] >> nth=1")
    page.click("[data-candidate=hard]")
    expect_back_to_leave(page)


def test_back_closes_one_sheet_at_a_time(page, site_url):
    from_menu(visit(page, site_url), "rules")
    back(page, "setup details", 1)
    page.click("[data-action=start]")
    expect_open(page, "table", 1)
    open_match(page, played(last_move()))
    expect_open(page, "table dialog", 2)
    page.click("[data-action=change-rules]")
    back(page, "table dialog", 2)
    back(page, "table", 1)
    back(page, "setup", 0)
    page.go_forward()
    expect_open(page, "table dialog", 2)
    go_home(page)
    for action in "history", "open":
        page.click(f"[data-action={action}]")
    back(page, "setup dialog", 1)
    back(page, "setup", 0)
    expect_back_to_leave(page)


def test_reviews_leave_nothing_behind_and_a_reload_keeps_the_step(page, site_url):
    visit(page, site_url + link(played(race("p-p-"), events=120)))
    for _ in range(3):
        page.click("[data-action=menu]")
        page.click("[data-action=watch]")
        page.click("[data-action=leave]")
    page.click("[data-action=menu]")
    page.click("[data-action=watch]")
    page.evaluate("""() => {
      const write = history.replaceState.bind(history);
      window.writes = 0;
      history.replaceState = (...given) => (writes++, write(...given));
      for (let n = 0; n < 110; n++) document.querySelector("[data-action=back]").click();
    }""")
    page.wait_for_function("() => JSON.parse(history.state.place)[6] === 10")
    assert page.evaluate("writes") < 100, "Safari would refuse more"
    expect(reload(page).locator("input[type=range]")).to_have_value("10")
    back(page, "table", 1)
    page.click("[data-action=menu]")
    expect_open(reload(page), "table", 1)
    go_home(page)
    expect_back_to_leave(page)


def test_a_chosen_language_outlasts_back_and_a_reload(page, site_url):
    switch_language(visit(page, site_url + "?lang=es&game=race"), "de")
    page.click("[data-action=start]")
    page.click("[data-action=menu]")
    page.select_option("dialog [name=lang]", "en")
    expect(page.locator("#dialog-title")).to_have_text("Menu")
    back(page, "table", 1)
    back(page, "setup", 0)
    expect(page).to_have_url(site_url + "?lang=en")
    expect(reload(page).locator("html")).to_have_attribute("lang", "en")
    expect_open(page, "setup", 0)


def test_back_while_python_loads_again_stays_on_the_start_page(page, server):
    visit(page, server.url + "?puzzle=2027-03-09")
    expect_open(page, "puzzle", 1)
    server.faults = {"assets/runtime": "stalled"}
    page.reload(wait_until="commit")
    page.wait_for_selector(".summary")
    back(page, "setup", 0)
    server.resume.set()
    expect_open(ready(page), "setup", 0)
    expect(page).to_have_url(server.url)
