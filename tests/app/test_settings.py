"""Tests how settings are stored and checked, and that a new language reaches every sentence."""

import json
import re
from pathlib import Path

import pytest

from game.features.start.page import body
from game.storage.settings import DEFAULTS
from tests.helpers.dom import parsed
from tests.helpers.fakes import MemoryStore, Tab, at_table
from tests.helpers.games import link
from tests.helpers.positions import choice, holding

VERSION_1 = Path(__file__).parent.parent / "storage/samples/version-1.json"


def test_the_form_has_a_field_for_each_setting_and_starts_with_its_default():
    shown = {}
    for field in parsed(body())[0].all("name"):
        about = field.attributes
        if field.tag == "select":
            shown[about["name"]] = field.all("selected")[0].attributes["value"]
        elif about["type"] == "checkbox":
            shown[about["name"]] = "checked" in about
        elif about["type"] == "text" or "checked" in about:
            shown[about["name"]] = about.get("value", "")
    assert shown == DEFAULTS


def test_version_1_settings_open_and_are_stored_as_they_were():
    stored = {
        key.removeprefix("gorila:"): text
        for key, text in json.loads(VERSION_1.read_text("utf-8")).items()
        if ":setting:" in key
    }
    other = Tab()
    other.choose(**Tab(store=MemoryStore(stored)).page.form)
    assert other.store.items() >= stored.items() != {}.items()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("speed", "warp"),
        ("sound", "0"),
        ("seat_1", "true"),
        ("name_0", "🦍" * 13),
        ("colour", "red"),
    ],
)
def test_a_bad_value_is_neither_opened_nor_chosen_and_resets_no_other(name, text):
    tab = Tab(store=MemoryStore({f"setting:{name}": text, "setting:theme": "dark"}))
    tab.choose(**{name: text})
    assert tab.page.form == DEFAULTS | {"lang": "en", "theme": "dark"}


def test_half_an_emoji_at_the_end_of_a_full_field_is_dropped():
    assert Tab(typed={"name_0": "Bea\ud83e"}).reload().page.form["name_0"] == "Bea"


def test_settings_work_without_storage():
    tab = at_table(choice())
    tab.store.full = True
    tab.click("mute", "move")
    assert (tab.page.form["sound"], tab.sounds) == (False, [])


def test_another_tab_s_settings_are_followed_but_not_its_game():
    first = Tab()
    second = Tab(store=first.store, lang="es")
    first.choose(game="trail", theme="dark", lang="de")
    second.app.storage_changed(["setting:theme", "setting:game"])
    assert [second.page.form[name] for name in ("game", "theme", "lang")] == ["race", "dark", "es"]
    second.app.storage_changed()
    assert second.page.form["lang"] == "de"


@pytest.mark.parametrize(
    ("match", "does"),
    [
        (choice, lambda tab: tab.click("hint")),
        (choice, lambda tab: tab.click("roll")),
        (choice, lambda tab: tab.follow(link(choice())[:-9])),
        (choice, lambda tab: [tab.store.update({"history": "{"}), tab.click("home", "history")]),
        (lambda: holding("G"), lambda tab: [tab.click("pause"), tab.wait(2), tab.press("q")]),
        (
            lambda: holding("U G"),
            lambda tab: [tab.click("pause"), tab.wait(2), *map(tab.press, "wq"), tab.wait(1.1)],
        ),
    ],
    ids=["hint", "refusal", "bad link", "notice", "tray's remark", "scoring"],
)
def test_after_a_change_of_language_all_is_as_if_it_had_been_that_language_all_along(match, does):
    changed, german = at_table(match(), lang="en"), at_table(match(), lang="de")
    does(changed)
    does(german)
    changed.choose(lang="de")
    for part in "stage", "dialog", "notice":
        ours, theirs = (
            re.sub(r"\b[0-9a-f]{23}\b", "an id", it.text(part)) for it in (changed, german)
        )
        assert ours == theirs


def test_what_waits_to_be_spoken_is_spoken_in_the_new_language():
    tab = at_table(choice("n-n-"))
    tab.wait(0.2)
    tab.choose(lang="de")
    tab.wait(3)
    assert tab.heard.startswith("Sol würfelt")
