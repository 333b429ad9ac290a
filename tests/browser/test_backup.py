"""Tests backup files, the request for persistent storage, and the advice to install the app."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers.games import as_json, link
from tests.helpers.pages import (
    FORM,
    IPHONE,
    choose,
    choose_file,
    choose_language,
    downloaded,
    events,
    go_home,
    open_history,
    open_match,
    reload,
    visit,
)
from tests.helpers.positions import choice, race

CHOICE = choice()
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++asked < 0;"


def finish_a_race(page, name="Sol"):
    open_match(page, race(start={0: [39, 41, 42, 43]}, roll=1, names=(name, "", "Leo", "")))
    expect(page.locator("[data-place]")).to_have_count(2)


def test_persistent_storage_is_asked_for_once_there_is_something_to_keep(page, site_url):
    page.add_init_script(COUNT_REQUESTS)
    assert visit(page, site_url + "?pace=0").evaluate("asked") == 0
    finish_a_race(page)
    assert page.evaluate("asked") == 1


@pytest.mark.parametrize("installed", [False, True])
def test_the_history_on_an_iphone_explains_installing(new_context, site_url, installed):
    page = new_context(**IPHONE).new_page()
    page.add_init_script(f"navigator.standalone = {json.dumps(installed)}")
    finish_a_race(visit(page, site_url + "?pace=0&lang=en"))
    go_home(page)
    open_history(page)
    expect(page.locator(".advice")).to_have_count(0 if installed else 1)
    if not installed:
        expect(page.locator(".advice")).to_contain_text("seven days")
        page.tap("[data-action=install]")
        expect(page.locator("dialog")).to_contain_text("Add to Home Screen")


def test_a_backup_moves_everything_to_another_device_and_restoring_twice_adds_nothing(
    new_context, site_url
):
    phone = visit(new_context().new_page(), site_url + "?pace=0&lang=en")
    phone.fill("[name=name_0]", "Bea 🦍")
    choose_language(phone, "de")
    choose_language(phone, "en")
    choose(phone, theme="dark")
    finish_a_race(phone)
    open_match(phone, CHOICE)
    phone.click("[data-action=home]")
    phone.click("[data-action=history]")
    name, file = downloaded(phone, "[data-action=backup]")
    assert name.startswith("gorila-backup-20")

    tablet = visit(new_context(locale="es").new_page(), site_url)
    for sheets, outcome in ("history", "1 finished game"), ("history open", "no new games"):
        for sheet in sheets.split():
            tablet.click(f"[data-action={sheet}]")
        choose_file(tablet, file.encode())
        tablet.click("[data-action=confirm]")
        expect(tablet.locator("dialog")).to_contain_text(outcome)
        tablet.wait_for_selector("dialog [data-action=history]")
        tablet.keyboard.press("Escape")
        assert tablet.evaluate(FORM) == phone.evaluate(FORM)
    reload(tablet).click("[data-action=resume]")
    assert events(tablet) == as_json(CHOICE)


def test_a_restore_adds_its_unfinished_game_beside_the_one_in_progress(page, site_url):
    visit(page, site_url + "?lang=en" + link(CHOICE)).click("[data-action=home]")
    page.click("[data-action=history]")
    _, file = downloaded(page, "[data-action=backup]")
    for source, why in (CHOICE.text(), "not a file from"), (file[:-30], "cut off"):
        choose_file(page, source.encode())
        expect(page.locator("dialog")).to_contain_text(why)
        page.keyboard.press("Escape")
        page.click("[data-action=history]")
    choose_file(page, file.replace('["roll",3]', '["roll",2]').encode())
    page.click("[data-action=confirm]")
    page.click("dialog [data-action=history]")
    expect(page.locator("[data-unfinished]")).to_have_count(2)
    found = []
    for _ in range(2):
        page.click("[data-unfinished] >> nth=1")
        found += events(page)
        page.click("[data-action=home]")
        page.click("[data-action=history]")
    assert sorted(found) == [["roll", 2], ["roll", 3]]
