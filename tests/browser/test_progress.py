"""Tests the daily puzzle, and the known people on the start page and in the history."""

from datetime import date

from playwright.sync_api import expect

from game.race.puzzles import book
from game.records.reading import read
from tests.helpers.games import stored_by_version
from tests.helpers.layout_checks import CUT_TEXT
from tests.helpers.pages import (
    PHONE,
    centre,
    current,
    open_history,
    reload,
    seat,
    visit,
)

DAY = "2027-03-09"


def test_a_puzzle_opens_offline_by_its_address_and_is_answered_on_the_board(new_context, site_url):
    context, puzzle = (
        new_context(service_workers="allow", **PHONE),
        book.of_day(date(2027, 3, 9), 3),
    )
    page, best = context.new_page(), "ABCD"[puzzle.best]
    visit(page, site_url).wait_for_selector("html[data-offline]", state="attached")
    context.set_offline(True)
    visit(page, f"{site_url}?puzzle={DAY}&n=3")
    assert current(page).state == puzzle.race
    expect(page.locator("[data-puzzle] [data-move]")).to_have_count(len(puzzle.wins))
    assert "data-best" not in page.content()
    page.touchscreen.tap(*centre(page.locator(f"[data-letter={best}]").first))
    expect(page.locator(f"[data-best={best}][aria-pressed]")).to_be_visible()
    assert read(reload(page).evaluate("gorila.record()")).state == puzzle.race
    page.click("[data-action=leave]")
    expect(page).to_have_url(site_url)


def test_a_reload_after_midnight_shows_the_new_day_with_a_way_back(new_context, site_url):
    page, asked = new_context(**PHONE).new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.set_fixed_time("2027-03-09T23:58:00")
    visit(page, site_url)
    assert not any("puzzles" in url for url in asked)
    page.click("[data-action=puzzle]")
    page.click("[data-move=A]")
    page.clock.set_fixed_time("2027-03-10T00:02:00")
    expect(reload(page).locator("[data-puzzle]")).to_have_attribute("data-puzzle", "2027-03-10")
    page.click(".yesterday")
    expect(page).to_have_url(f"{site_url}?puzzle={DAY}&n=2")


def with_a_past(new_context, site_url):
    """Return a phone's page whose history is the frozen sample of version 2."""
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0&lang=en")
    past = {"gorila:history": stored_by_version(2)["history"]}
    page.evaluate("(past) => Object.assign(localStorage, past)", past)
    return reload(page)


def test_one_tap_seats_a_known_person_and_another_accepts_the_suggested_opponent(
    new_context, site_url
):
    page = with_a_past(new_context, site_url)
    open_history(page)
    page.keyboard.press("Escape")
    page.tap(".seat-0 .sitter")
    page.tap("[data-known=Ana]")
    expect(page.locator("[name=name_0]")).to_have_value("Ana")
    expect(page.locator(".challenge")).to_have_text("Dare to play Lola?")
    assert page.evaluate(CUT_TEXT) == []
    page.tap(".challenge")
    expect(page.locator(".challenge")).to_be_hidden()
    seat(page, 1, "person", "ANA")
    expect(page.locator(".seat-1 .twin")).to_have_text("2")
    page.tap("[data-action=start]")
    expect(page.locator(".players .name")).to_have_text(["Ana", "ANA 2", "Lola"])
    expect(page.locator(".players .seat-0 [href='#wear-bow']")).to_have_count(1)


def test_escape_and_back_return_to_the_history_at_the_game_that_was_opened(new_context, site_url):
    page = with_a_past(new_context, site_url)
    page.click("[data-action=history]")
    page.click("[data-action=clear-history]")
    page.keyboard.press("Escape")
    page.locator("[data-action=watch-past]").last.click()
    page.wait_for_selector(".viewer")
    page.go_back()
    expect(page.locator("[data-action=watch-past]").last).to_be_focused()
    expect(page.locator("[data-action=watch-past]").last).to_be_in_viewport()


def test_enter_confirms_a_new_name_and_undoes_an_erasure(new_context, site_url):
    page = with_a_past(new_context, site_url)
    open_history(page)
    page.click("[data-person=Ana]")
    page.fill("input[name=person_name]", "Anita")
    page.keyboard.press("Enter")
    expect(page.locator("#dialog-title")).to_have_text("Anita")
    page.click("[data-action=forget]")
    page.click("[data-action=confirm]")
    expect(page.locator("[data-action=undo-erasure]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-person=Anita]")).to_have_count(1)
    assert open_history(reload(page)) == (7, {"Anita": [6, 6]})
