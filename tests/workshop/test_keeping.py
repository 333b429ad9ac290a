"""A bot is saved as it is typed, and no link, file or backup takes its place."""

import json
from pathlib import Path

import pytest

from game.workshop.lessons import STARTER
from game.workshop.links import fragment_for
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import backup, history, preview, restore
from tests.helpers.workshop import FIRST, WorkshopTab

SAMPLE = Path(__file__).parent.parent / "storage/samples/backup-3-bots.json"
SOURCE = "# ¿Iñigo? 🦍>>>\n" + FIRST


def open_file(tab, content):
    tab.device.chosen_file = content
    return tab.click("bots").tap("open-file", value="C:\\fakepath\\Leo.py")


def test_each_key_is_saved_at_once_and_then_goes_to_the_ledger():
    tab = WorkshopTab()
    assert (tab.editor.source, tab.sources) == (STARTER, [])
    assert WorkshopTab(store=tab.type("a").type("ab").store.copy()).editor.source == "ab"
    (bare := MemoryStore()).rows = tab.wait(2).store.rows
    assert WorkshopTab(store=bare).editor.source == "ab"


def test_typing_with_no_database_does_not_fill_local_storage():
    (store := MemoryStore()).database = "blocked"
    tab = WorkshopTab(store=store)
    for length in range(20):
        tab.type("x" * length).wait(2)
    assert len([key for key in store if key.startswith("pending:")]) == 1
    assert tab.reload().editor.source == "x" * 19


def test_a_browser_that_cannot_save_says_so():
    store = MemoryStore()
    store.database, store.full = "blocked", True
    assert "cannot save it" in WorkshopTab(store=store).type("a").wait(2).html


@pytest.mark.parametrize("ending", ["", "=", ").", "%20"])
def test_a_link_opens_beside_ones_own_bot_and_neither_runs_nor_is_stored(ending):
    tab = WorkshopTab(fragment_for(SOURCE) + ending, WorkshopTab().type("mine").store).wait(60)
    assert (tab.editor.source, tab.sandbox.runs, tab.sources) == (SOURCE, 0, ["mine"])
    tab = tab.reload()
    assert "came in a link" in tab.html
    assert (tab.editor.source, tab.type("theirs").sources) == (SOURCE, ["mine", "theirs"])


def test_a_link_in_the_running_page_stops_the_run_and_starts_none():
    tab = WorkshopTab().start()
    tab.address.link = fragment_for(SOURCE)
    tab.do(tab.app.moved, 1)
    assert (tab.editor.source, tab.sandbox.request, tab.sandbox.runs) == (SOURCE, None, 1)


@pytest.mark.parametrize("code", ["", "!!", "_w", "AAAA", "é", "eHh4e"])
def test_a_damaged_link_says_so_and_leaves_ones_own_bot(code):
    tab = WorkshopTab(f"#bot={code}", WorkshopTab().type("mine").store)
    assert (tab.editor.source, "link is damaged" in tab.text("dialog")) == ("mine", True)


def test_a_bot_is_shared_and_downloaded_whole():
    tab = WorkshopTab().type(SOURCE).tap("rename", value="El ../Rápido").click("download", "share")
    assert tab.device.downloads == [("el_rápido.py", SOURCE)]
    assert f"https://example.org/{fragment_for(SOURCE)}<" in tab.text("dialog")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_opens_the_same_however_it_was_saved(encoding, line_end):
    content = SOURCE.replace("\n", line_end).encode(encoding)
    tab = open_file(WorkshopTab().type("mine"), content)
    assert (tab.sources, 'value="Leo"' in tab.html) == ([SOURCE, "mine"], True)


@pytest.mark.parametrize(
    ("content", "why"),
    [("\n# año".encode("latin-1"), "Line 2 is not text"), (b"#" * 500_000, "at most 100000")],
    ids=["Latin-1", "too long"],
)
def test_a_file_that_is_no_bot_is_refused(content, why):
    tab = open_file(WorkshopTab().type("mine"), content)
    assert (why in tab.text("dialog"), tab.editor.source) == (True, "mine")


def test_a_reload_keeps_the_open_bot_and_only_a_confirmed_erasure_takes_one():
    tab = WorkshopTab().type("one").click("bots", "new").type("two")
    tab.click("bots").tap("bot", id=tab.app.library.bots[1].id)
    tab = tab.reload()
    assert tab.editor.source == "one"
    assert tab.click("bots", "erase", "close").sources == ["one", "two"]
    assert tab.click("erase", "confirm").reload().sources == ["two"]


def test_another_tab_follows_what_is_typed():
    one = WorkshopTab().type("a").wait(2)
    two = WorkshopTab(store=one.store)
    one.type("ab").wait(2)
    assert two.do(two.app.storage_changed, ["ledger"]).editor.source == "ab"
    one.tap("rename", value="Rex").wait(2)
    assert 'value="Rex"' in two.do(two.app.storage_changed, ["ledger"]).html


def test_a_reload_keeps_a_links_bot_though_another_link_has_been_stored():
    one = WorkshopTab(fragment_for("one"))
    WorkshopTab(fragment_for("two"), one.store).type("changed")
    assert one.reload().editor.source == "one"


def test_a_backup_adds_its_lessons_to_the_same_code_here():
    game = restore(Tab(store=WorkshopTab().type(SOURCE).store), SAMPLE.read_bytes())
    assert [it.lessons for it in WorkshopTab(store=game.store).app.library.bots] == [(1,)]


def test_a_backup_brings_bots_back_and_replaces_none():
    tab = WorkshopTab().type("old").wait(2)
    file = backup(Tab(store=tab.store))
    assert "1 bot of the workshop" in preview(Tab(), file)
    game = Tab(store=tab.type("new").wait(2).store)
    restore(game, file).click("close")
    assert "of the workshop" not in preview(game, file)
    assert WorkshopTab(store=game.store).sources == ["new", "old"]


def test_an_erased_bot_is_in_no_backup_and_comes_back_from_an_earlier_one():
    tab = WorkshopTab().type("gone").wait(2)
    file = backup(Tab(store=tab.store))
    game = Tab(store=tab.click("bots", "erase", "confirm").wait(2).store)
    assert "bots" not in json.loads(backup(game))
    assert WorkshopTab(store=restore(game, file).store).sources == ["gone"]


def test_erasing_the_history_leaves_the_bots():
    game = Tab(store=WorkshopTab().type("mine").store)
    history(restore(game, SAMPLE.with_name("backup-2.json").read_bytes())).click(
        "clear-history", "confirm"
    )
    assert WorkshopTab(store=game.store).sources == ["mine"]


def test_the_first_backup_with_a_bot_opens_whole():
    tab = WorkshopTab(store=restore(Tab(), SAMPLE.read_bytes()).store)
    assert (tab.sources, "Lesson 1, passed" in tab.html) == ([SOURCE], True)


def test_a_reload_keeps_the_lesson_and_the_contest():
    tab = WorkshopTab().tap("lesson", number=4).tap("set", field="seed", value=7).reload()
    assert ("Mind the danger" in tab.html, 'name="seed" value="7"' in tab.html) == (True, True)


@pytest.mark.parametrize("state", [7, "{", "[[], 9, {}]", '[3, 1, {"players": "x", "games": []}]'])
def test_a_strange_entry_in_the_browsers_history_opens_the_latest_bot(state):
    tab = WorkshopTab(store=WorkshopTab().type(FIRST).store, state=state)
    assert (tab.editor.source, "data-result" in tab.run().html) == (FIRST, True)
