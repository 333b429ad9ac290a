"""Each setting has its effect and survives a reload."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers.checkout import GORILA, succeed, warm_copy
from tests.helpers.faulty_server import faulty_server
from tests.helpers.games import link
from tests.helpers.pages import FORM, choose, current, events, reload, visit, wait_for_events
from tests.helpers.positions import choice, race

VERSION_1 = Path(__file__).parent.parent / "storage/samples/version-1.json"


def play_from(page, start, roll):
    """Keep the rules of the game that the set-up has started, and go on from this position."""
    match = race("ppp-", start, roll, **current(page).setup.rules)
    page.evaluate("link => { location.hash = link; }", link(match))
    page.wait_for_function("(record) => gorila.record().startsWith(record)", arg=match.text()[:-2])


@pytest.mark.parametrize(
    ("name", "default", "start", "roll", "moves_by_default", "moves_changed"),
    [
        ("forced_entry", True, {0: [-1, -1, 5, 14]}, 6, 1, 3),
        ("forced_capture", True, {0: [-1, -1, 5, 14], 2: [-1, -1, -1, 28]}, 3, 1, 2),
        ("no_goal_jump", False, {0: [5, 14, 39, 40]}, 2, 4, 3),
    ],
)
def test_a_rule_changes_the_moves(
    page, site_url, name, default, start, roll, moves_by_default, moves_changed
):
    choose(visit(page, site_url + "?pace=0"), auto_single_move=False)
    for on, moves in (default, moves_by_default), (not default, moves_changed):
        choose(page, **{name: on})
        expect(reload(page).locator(f"[name={name}]")).to_be_checked(checked=on)
        page.click("[data-action=start]")
        play_from(page, start, roll)
        expect(page.locator("[data-move]")).to_have_count(moves)
        page.click("[data-action=home]")


def test_playing_for_places_goes_on_until_it_is_stopped(page, site_url):
    choose(visit(page, site_url + "?pace=0"), play_for_places=True)
    reload(page).click("[data-action=start]")
    play_from(page, {0: [39, 41, 42, 43]}, 1)
    assert current(page).state.turn == 1
    page.click("[data-action=standings]")
    page.click("dialog [data-action=stop]")
    page.click("[data-action=confirm]")
    expect(page.locator("[data-place='2']")).to_have_count(2)


def test_the_automatic_move_and_roll_can_be_changed_in_a_game(page, site_url):
    choose(visit(page, site_url + "?pace=0"), auto_single_move=False)
    reload(page).evaluate("link => { location.hash = link; }", link(race(roll=6)))
    expect(page.locator("[data-move=A]")).to_be_visible()
    page.click("[data-action=menu]")
    page.check("dialog [name=auto_single_move]")
    page.keyboard.press("Escape")
    assert wait_for_events(page, 2) == [["roll", 6], ["move", -1]]
    page.click("[data-action=menu]")
    page.check("dialog [name=auto_roll]")
    wait_for_events(reload(page), 3)


def test_the_trail_games_settings_reach_its_table(page, site_url):
    visit(page, site_url + "?pace=0&lang=en").check("[name=game][value=trail]")
    for name in "guided", "check_all", "calm":
        choose(page, **{name: True})
    reload(page).click("[data-action=start]")
    page.click("[data-action=ready]")
    assert current(page).setup.rules == {"guided": True, "check_all": True}
    expect(page.locator(".news h1")).to_have_text("Sun’s turn")


def test_sound_can_be_muted(page, site_url):
    page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    )
    visit(page, site_url + link(choice()))
    for muted in False, True:
        for _ in range(5):  # the audio device may take a moment to open
            page.click("[data-move=A]")
            page.click("[data-action=undo]")
            page.wait_for_timeout(200)
        assert (page.evaluate("notes") == 0) == muted
        page.click("[data-action=mute]")
        reload(page)


@pytest.mark.parametrize(
    ("locale", "query", "lang"),
    [("de-AT", "", "de"), ("en-GB", "", "en"), ("fr-FR", "", "es"), ("de-DE", "?lang=en", "en")],
)
def test_the_language_is_the_addresss_else_the_browsers_else_spanish(
    new_context, site_url, locale, query, lang
):
    page = visit(new_context(locale=locale).new_page(), site_url + query)
    expect(page.locator("html")).to_have_attribute("lang", lang)


def test_switching_language_keeps_the_form_the_boards_and_the_game(page, site_url):
    visit(page, site_url + "?lang=es").fill("[name=name_0]", "Bea")
    page.select_option("[name=seat_2]", "person")
    page.select_option("[name=lang]", "de")
    expect(page.locator("[name=name_0]")).to_have_value("Bea")
    expect(page.locator("[data-preview] > svg")).to_have_count(3)
    reload(page).click("[data-action=start]")
    expect(page.locator(".status")).to_contain_text("Tippe")
    page.click("[data-action=menu]")
    page.select_option("dialog [name=lang]", "en")
    expect(page.locator("#dialog-title")).to_have_text("Menu")
    expect(page.locator(".status")).to_contain_text("Tap the die")
    assert events(page) == []


def test_one_player_is_not_a_game(page, site_url):
    visit(page, site_url + "?lang=en").select_option("[name=seat_2]", "empty")
    page.click("[data-action=start]")
    expect(page.locator("dialog")).to_contain_text("It takes at least two.")


def test_version_1_settings_open_and_one_bad_one_resets_no_other(page, site_url):
    stored = json.loads(VERSION_1.read_text(encoding="utf-8"))
    wanted = {
        key.removeprefix("gorila:setting:"): {"true": True, "false": False}.get(text, text)
        for key, text in stored.items()
        if ":setting:" in key
    }
    visit(page, site_url).evaluate("stored => Object.assign(localStorage, stored)", stored)
    assert reload(page).evaluate(FORM).items() >= wanted.items()
    expect(page.locator("html")).to_have_css("background-color", "rgb(12, 28, 21)")

    bad = {
        "gorila:setting:speed": "warp",
        "gorila:setting:forced_entry": "{",
        "gorila:setting:lang": '"]',
    }
    page.evaluate("bad => Object.assign(localStorage, bad)", bad)
    wanted |= {"speed": "normal", "forced_entry": True, "lang": "en"}
    assert reload(page).evaluate(FORM).items() >= wanted.items()


def test_a_second_tab_follows_the_settings_but_keeps_its_own_choice_of_game(context, site_url):
    first = visit(context.new_page(), site_url)
    second = visit(context.new_page(), site_url + "?lang=es" + link(race()))
    first.check("[name=game][value=trail]")
    first.fill("[name=name_0]", "Bea")
    choose(first, sound=False)
    choose(first, theme="dark")
    first.select_option("[name=lang]", "de")
    expect(second.locator(".status")).to_contain_text("Versuch 1 von 3")
    expect(second.locator("html")).to_have_css("background-color", "rgb(12, 28, 21)")
    fields = second.evaluate(FORM)
    assert (fields["name_0"], fields["sound"], fields["game"]) == ("Bea", False, "race")


def test_a_language_is_one_file_and_one_line(new_context, own_urls, tmp_path):
    folder = warm_copy(tmp_path) / "game/i18n"
    english = (folder / "en.po").read_text("utf-8")
    (folder / "nl.po").write_text(
        english.replace("Try {number} of", "Poging {number} van"), "utf-8"
    )
    code = (folder / "texts.py").read_text("utf-8")
    (folder / "texts.py").write_text(code.replace('"de": ', '"nl": "Nederlands", "de": '), "utf-8")
    succeed([*GORILA, "build", "--out", "site"], tmp_path)
    with faulty_server(tmp_path / "site", own_urls) as server:
        page = visit(new_context(locale="nl-BE").new_page(), server.url + link(race()))
        expect(page.locator(".status")).to_contain_text("Poging 1 van 3")
        expect(page.locator("html")).to_have_attribute("lang", "nl")
