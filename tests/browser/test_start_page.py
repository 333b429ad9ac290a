"""Tests the start page's seats and presets, both before and after Python has started."""

import pytest
from playwright.sync_api import expect

from tests.helpers.pages import (
    FORM,
    PHONE,
    current,
    ready,
    reload,
    visit,
)


def kinds(page):
    """Return who the form has in each of the four seats."""
    return [page.evaluate(FORM)[f"seat_{seat}"] for seat in range(4)]


def test_seats_presets_and_start_work_while_python_loads(new_context, server):
    server.faults = {"assets/python": "stalled"}
    page = new_context(**PHONE).new_page()
    page.goto(server.url + "?lang=en", wait_until="commit")
    page.tap("[data-only=race] .preset:has-text('small child')")
    page.tap(".seat-1 .sitter")
    page.click("[data-candidate=casual]")
    expect(page.locator("[name=name_1]")).to_have_attribute("placeholder", "Lola")
    assert page.evaluate("document.getAnimations().length") > 3
    page.tap("[data-action=start]")
    server.resume.set()
    expect(ready(page).locator("[data-piece]")).to_have_count(12)
    match = current(page)
    assert [player.bot for player in match.players.values()] == [None, "casual", None]
    assert (match.states[0].pieces[0], match.state.rules.forced_capture) == ((-1, 0, 42, 43), False)


def test_a_preset_keeps_names_and_the_chosen_bot(page, site_url):
    visit(page, site_url + "?lang=en").fill("[name=name_2]", "")
    page.select_option("[name=seat_2]", "hard")
    page.click(".preset:visible:has-text('Against a bot')")
    assert kinds(page) == ["person", "empty", "hard", "empty"]
    page.click(".preset:visible:has-text('family')")
    page.fill("[name=name_2]", "Bea")
    page.click(".preset:visible:has-text('Against a bot')")
    expect(page.locator("[name=name_2]")).to_have_value("")
    reload(page).click(".preset:visible:has-text('family')")
    expect(page.locator("[name=name_2]")).to_have_value("Bea")
    expect(page.locator(".preset[aria-pressed=true]:visible")).to_contain_text("family")


def test_enter_moves_to_the_next_seat_and_typing_a_name_seats_a_person(page, site_url):
    visit(page, site_url).focus("[name=name_0]")
    for name in "Ana", "Bea", "", "":
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    expect(page.locator("[data-action=start]")).to_be_focused()
    expect(page.locator("[name=seat_1]")).to_have_value("person")
    page.keyboard.press("Enter")
    assert [player.name for player in current(page).players.values()] == ["Ana", "Bea", "Tito"]


@pytest.mark.parametrize("with_python", [True, False])
def test_a_game_in_progress_is_the_first_thing_offered(page, server, with_python):
    visit(page, server.url).click("[data-action=start]")
    page.click("[data-action=home]")
    server.faults = {} if with_python else {"assets/runtime": "stalled"}
    page.reload(wait_until="commit")
    expect(page.locator("footer .button:visible").first).to_have_attribute("data-action", "resume")
    server.resume.set()
    ready(page)


def test_a_fifth_player_brings_the_large_board_and_does_not_fit_the_trail_game(
    new_context, site_url
):
    page = visit(new_context(**PHONE).new_page(), site_url + "?lang=en&pace=0")
    expect(page.locator(".seat-4 .sitter")).to_be_hidden()
    page.click("[data-only=race] .preset:has-text('family')")
    page.click(".seat-4 .sitter")
    page.click("[data-candidate=easy]")
    expect(page.locator("[data-preview][data-room='6']")).to_be_visible()
    expect(page.locator(".preset:visible").last).to_contain_text("Try this!")
    page.check("[name=game][value=trail]")
    expect(page.locator(".no-room")).to_be_visible()
    expect(page.locator(".extra:visible")).to_have_count(0)
    page.check("[name=game][value=race]")
    page.click("[data-action=start]")
    expect(page.locator("[data-piece]")).to_have_count(20)
