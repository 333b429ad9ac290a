"""A page fetches only the texts of its language, and another's when the player asks for it."""

import re

from playwright.sync_api import expect

from game.tools.files import read_folder
from game.tools.single_file import to_single_file
from tests.helpers.pages import (
    FROM_SNAPSHOT,
    HAS_SNAPSHOT,
    choose_language,
    ready,
    reload,
    until,
    visit,
)


def catalogues(server):
    return re.findall(r"assets/(\w+)\.\w+\.json", " ".join(server.requested))


def test_a_language_is_fetched_when_chosen_and_a_failure_changes_nothing(
    new_context, server, problems
):
    page = new_context(snapshots=True).new_page()
    visit(page, server.url + "?lang=en&pace=0").click("[data-action=start]")
    assert catalogues(server) == ["en"]

    server.faults["assets/de."] = "missing"
    page.click("[data-action=menu]")
    page.select_option("dialog [name=lang]", "de")
    expect(page.locator("#dialog-title")).to_have_text("The language could not be changed")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("localStorage['gorila:setting:lang']") == "en"
    problems.clear()

    server.faults.clear()
    until(page, HAS_SNAPSHOT)
    assert reload(page).evaluate(FROM_SNAPSHOT)
    page.click("[data-action=menu]")
    page.select_option("dialog [name=lang]", "de")
    expect(page.locator("#dialog-title")).to_have_text("Menü")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert "es" not in catalogues(server)


def test_a_language_chosen_while_python_loads_is_the_one_that_it_starts_in(page, server):
    server.faults["assets/python"] = "stalled"
    page.goto(server.url + "?lang=en&pace=0")
    choose_language(page, "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.click("[data-action=start]")
    server.resume.set()
    expect(ready(page).locator(".status")).to_contain_text("Sonne ist dran")


def test_a_language_that_was_never_used_can_be_chosen_offline(new_context, server):
    page = visit(new_context(service_workers="allow").new_page(), server.url + "?lang=en&pace=0")
    page.wait_for_selector("html[data-offline]")
    server.faults[""] = "missing"
    page.click("[data-action=start]")
    page.click("[data-action=menu]")
    page.select_option("dialog [name=lang]", "es")
    expect(page.locator("#dialog-title")).to_have_text("Menú")


def test_the_single_file_holds_every_language(new_context, site, tmp_path):
    (file := tmp_path / "gorila.html").write_bytes(to_single_file(read_folder(site)))
    page = visit(new_context(offline=True).new_page(), file.as_uri() + "?lang=en&pace=0")
    choose_language(page, "de")
    page.click("[data-action=start]")
    expect(page.locator(".status")).to_contain_text("Versuch 1 von 3")
