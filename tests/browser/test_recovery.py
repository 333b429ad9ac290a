"""Tests that no game is lost to a reload, bad storage, a second tab, Back, or an error of ours."""

import json

import pytest
from playwright.sync_api import expect

from game.core.match import MAX_EVENTS
from game.race.record import Roll
from game.records.links import short_fragment
from game.records.reading import read
from tests.helpers.games import link
from tests.helpers.pages import (
    FILL_STORAGE,
    SAVED,
    SHOWN,
    assert_shows_its_record,
    current,
    downloaded,
    events,
    open_history,
    reload,
    visit,
    wait_for_events,
)
from tests.helpers.positions import choice, race

CHOICE = choice()
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_the_game_plays_on_says_so_once_and_offers_the_file(
    page, site_url, trouble
):
    if trouble == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    visit(page, site_url + "?lang=en")
    if trouble == "full":
        page.evaluate(FILL_STORAGE)
    page.evaluate("link => { location.hash = link; }", link(CHOICE))
    expect(page.locator("#notice")).to_contain_text("cannot save")
    assert read(downloaded(page, "#notice [data-action=download]")[1]).text() == CHOICE.text()
    page.click("[data-action=dismiss]")
    page.click("[data-move=A]")
    page.click("[data-action=home]")
    page.click("[data-action=resume]")
    assert len(events(page)) == 2
    expect(page.locator("#notice")).to_be_empty()


def test_an_unreadable_save_is_kept_aside_and_can_be_downloaded(page, site_url):
    text = '{"format":"gorila/save","vers'
    open_history(visit(page, site_url + "?lang=en"))  # so that this visit has done its reading
    page.evaluate("t => localStorage.setItem('gorila:save:race', t)", text)
    expect(reload(page).locator("#notice")).to_contain_text("cut off")
    page.click("[data-action=start]")
    page.click("[data-action=home]")
    reload(page).click("[data-action=history]")
    assert downloaded(page, "dialog [data-action=download-aside]")[1] == text


def test_two_tabs_follow_each_other_and_never_overwrite_a_move(context, site_url):
    first = visit(context.new_page(), site_url + link(CHOICE))
    second = context.new_page()
    second.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    # A late answer of the database would make it look at the saved game again.
    second.add_init_script("indexedDB.open = () => { throw new DOMException('blocked'); }")
    visit(second, site_url + "?game=race")
    first.click("[data-move=A]")
    expect(first.locator("[data-move]")).to_have_count(0)
    while "move" not in second.evaluate(SAVED):
        second.wait_for_timeout(20)
    second.click("[data-move=B]")  # it has not heard of the first tab's move
    assert events(first) == events(second) == [["roll", 3], ["move", 12]]
    second.click("[data-action=here]")
    second.click("[data-action=roll]")
    assert wait_for_events(first, 3)[:3] == events(second)[:3]
    assert_shows_its_record(first.evaluate(SHOWN))


def test_a_bot_of_the_last_game_does_not_act_in_the_next(page, site_url):
    page.clock.install()
    visit(page, site_url + link(race("nnnn")))
    wait_for_events(page, 1)
    page.click("[data-action=home]")
    page.select_option("[name=seat_2]", "person")
    page.dblclick("[data-action=start]")
    page.clock.run_for(20_000)
    assert (len(current(page).players), events(page)) == (2, [])


def test_a_python_error_shows_a_message_the_record_and_a_way_on(page, site_url, problems):
    visit(page, site_url + "?lang=en" + link(CHOICE))
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('broken'); }; }")
    page.click("[data-move=A]")
    expect(page.locator("dialog")).to_contain_text("Something went wrong")
    [report] = problems
    problems.clear()
    assert 'game/race/ui/motion.py", line' in report
    assert "in perform" in report
    _, text = downloaded(page, "dialog [data-action=download]")
    assert json.loads(text)["events"] == [["roll", 3], ["move", 12]]
    page.evaluate("() => { Element.prototype.animate = () => {}; }")
    page.click("dialog .primary")
    page.click("[data-action=roll]")
    assert len(events(page)) >= 3


def test_storage_that_fails_again_after_a_recovery_is_reported_again(page, site_url):
    visit(page, site_url + "?lang=en&pace=0" + link(race()))
    page.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(0); null")
    for _ in range(2):
        page.evaluate(FILL_STORAGE)
        page.keyboard.press("Space")
        expect(page.locator("#notice")).to_contain_text("cannot save")
        page.evaluate("localStorage.clear()")
        page.keyboard.press("Space")
        expect(page.locator("#notice")).to_be_empty()


def test_a_game_at_the_limit_of_events_says_so_and_stands_still(page, site_url):
    match = race("n-n-")
    for _ in range(MAX_EVENTS - 1):
        match.add(Roll(1))
    page.clock.install()
    visit(page, site_url + "?lang=en&pace=0" + short_fragment(match))
    expect(page.locator("dialog")).to_contain_text("limit of 100000 events")
    page.keyboard.press("Escape")
    page.clock.run_for(10_000)
    expect(page.locator("dialog")).to_be_hidden()
    assert len(events(page)) == MAX_EVENTS


def test_a_foreign_entry_in_the_browser_s_history_leads_to_the_start_page(page, site_url):
    visit(page, site_url)
    for state in {"router": 1}, '["viewer", "race", "junk", "setup"]':
        page.evaluate("(state) => history.replaceState(state, '')", state)
        expect(reload(page).locator("html")).to_have_attribute("data-screen", "setup")
        expect(page.locator("dialog")).to_be_hidden()


def test_an_error_that_comes_straight_back_leads_to_the_start_page(page, site_url, problems):
    visit(page, site_url + link(CHOICE))
    page.evaluate("""() => {
        const { set } = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");
        const broken = (html) => { if (html) throw new Error("broken"); set.call(stage, html) };
        Object.defineProperty(stage, "innerHTML", { set: broken });
        Element.prototype.animate = () => { throw new Error("broken") };
    }""")
    page.click("[data-move=A]")
    for _ in range(2):
        page.click("dialog .primary")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("[data-action=resume]")).to_be_visible()
    assert len(problems) == 2
    problems.clear()
