"""Tests that a storage fault at any step loses nothing, or else shows what is not saved."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import (
    OldHistory,
    backup,
    finished,
    history,
    leave_unfinished,
    preview,
    profile,
    rename,
    restore,
    shelf,
    sit_down,
    totals,
    win,
)
from tests.helpers.positions import last_move
from tests.helpers.stores import Crash

FILE = OldHistory().win("Eva", "Bea", 3).backup()


def play_an_evening(store, done=lambda tab: None):
    """Play, rename, restore and change a setting, and call `done` after each step."""
    tab = Tab(store=store)
    steps = (
        lambda: leave_unfinished(tab),
        lambda: win(tab),
        lambda: leave_unfinished(tab, "Iris"),
        lambda: rename(tab, "Ana", "Anita"),
        lambda: restore(tab, FILE),
        lambda: tab.choose(theme="dark"),
        lambda: win(tab, "Leo", "Anita"),
    )
    for step in steps:
        step()
        done(tab)
    tab.wait(9)
    return tab


def kept(store):
    """Return what a new visit finds, once storage works again."""
    tab = Tab(store=store.copy())
    return totals(tab), finished(tab), shelf(tab), tab.page.form["theme"]


def at_each_write(fault):
    """Yield a store for each write of an evening, in which `fault` decides from that write on."""
    for step in count():
        store, writes = MemoryStore(), count()
        store.fault = lambda key, step=step, writes=writes: fault(next(writes) - step, key)
        yield store
        if next(writes) <= step:
            assert step > 40
            return


@pytest.fixture(scope="module")
def milestones():
    found = [kept(MemoryStore())]
    play_an_evening(MemoryStore(), lambda tab: found.append(kept(tab.store)))
    assert found[-1][:2] == (
        {"Anita": (2, 1), "Leo": (2, 1), "Iris": (0, 0), "Eva": (3, 3), "Bea": (3, 0)},
        5,
    )
    return found


def test_if_any_one_write_fails_nothing_is_lost(milestones):
    for store in at_each_write(lambda since, _: since == 0):
        tab = play_an_evening(store)
        assert (kept(store), tab.text("notice")) == (milestones[-1], "")


def test_if_the_page_is_closed_at_any_write_all_that_was_done_before_is_there(milestones):
    def close(since, _):
        if since >= 0:
            raise Crash

    for store in at_each_write(close):
        steps = []
        with suppress(Crash):
            play_an_evening(store, steps.append)
        people, games, unfinished, _ = kept(store)
        before, after = milestones[len(steps)], milestones[min(len(steps) + 1, len(milestones) - 1)]
        assert games in (before[1], after[1])
        assert set(before[2]) <= set(unfinished)
        assert sum(played for played, _ in people.values()) == 2 * games


def test_if_the_database_is_closed_at_any_write_nothing_is_lost(milestones):
    for store in at_each_write(lambda since, key: since >= 0 and key == "database"):
        tab = play_an_evening(store)
        assert (kept(store), tab.text("notice")) == (milestones[-1], "")


def test_if_the_disk_fills_at_any_write_the_file_has_everything_and_so_has_the_device_later(
    milestones,
):
    for store in at_each_write(lambda since, _: since >= 0):
        tab = play_an_evening(store)
        shown = totals(tab), finished(tab), shelf(tab)
        if kept(store)[:3] != shown:
            assert "cannot save" in tab.text("notice")
            assert kept(restore(Tab(), backup(tab)).store)[:3] == shown
        assert shown[1] in (5, 2)  # a restore that could not be stored has said so
        fault, store.fault = store.fault, None
        tab.wait(9)
        assert (kept(store), tab.text("notice")) == ((*shown, "dark"), "")
        store.fault = fault


@pytest.mark.parametrize(("database", "local_is_full"), [("blocked", False), ("works", True)])
def test_either_store_alone_keeps_every_game(milestones, database, local_is_full):
    store = MemoryStore()
    store.database, store.full = database, local_is_full
    tab = play_an_evening(store)
    assert kept(store)[:3] == milestones[-1][:3] == (totals(tab), finished(tab), shelf(tab))


def full(tab):
    tab.store.full, tab.store.database = True, "full"
    return tab


def test_a_game_that_ends_while_storage_is_full_reaches_the_history_once_there_is_room():
    tab = full(sit_down(Tab(), last_move(names=("Ana", "", "Leo", ""))))
    tab.wait(9)
    assert all(it in tab.text("notice") for it in ("latest of the history", 'data-action="backup"'))
    tab.store.full = False
    tab.wait(5)
    assert (tab.text("notice"), kept(tab.store)[:2]) == ("", ({"Ana": (1, 1), "Leo": (1, 0)}, 1))


def test_a_game_whose_result_was_never_stored_can_be_finished_again():
    tab = full(sit_down(Tab(), match := last_move()))
    record = match.text()
    tab.wait(9)
    assert kept(tab.store)[1:3] == (0, [record])


def test_a_setting_that_cannot_be_stored_says_so():
    tab = full(Tab())
    tab.choose(theme="dark")
    assert "cannot save the settings." in tab.text("notice")


def test_a_notice_that_was_closed_comes_back_only_for_something_else():
    tab = full(Tab())
    tab.choose(theme="dark")
    tab.click("dismiss")
    tab.choose(theme="light")
    tab.wait(9)
    assert tab.text("notice") == ""
    tab.click("start")
    assert "the game, the settings" in tab.text("notice")


def test_a_restore_that_cannot_be_stored_says_so_and_changes_nothing():
    tab = restore(full(win(Tab())), FILE)
    assert "Nothing has changed" in tab.text("dialog")
    assert (totals(tab).keys(), finished(tab)) == ({"Ana", "Leo"}, 1)


def test_a_restore_that_is_stored_only_in_part_says_which_part_is_not():
    tab = Tab()
    tab.store.full = True
    restore(tab, backup(win(Tab(typed={"theme": "dark"}))))
    assert all(it in tab.text("dialog") for it in ("Only partly", "the settings"))
    assert kept(tab.store)[1] == 1


def test_a_database_that_cannot_be_read_is_never_taken_for_an_empty_one():
    store = win(Tab(), times=2).store
    store.database = "blocked"
    tab = win(Tab(store=store))
    assert "whole history" in history(tab).text("dialog")
    backup(tab)
    assert "lacks some games" in tab.text("dialog")
    assert "Nothing has changed" in preview(tab, FILE)
    history(tab).click("clear-history", "confirm")
    assert "would not erase" in tab.text("dialog")
    store.database = "works"
    assert (totals(tab), finished(tab)) == ({"Ana": (3, 3), "Leo": (3, 0)}, 3)


def test_with_no_database_at_all_the_history_can_still_be_erased():
    store = MemoryStore()
    store.database = "blocked"
    record = leave_unfinished(tab := win(Tab(store=store)))
    history(tab).click("clear-history", "confirm")
    assert kept(store)[:3] == ({}, 0, [record])


@pytest.mark.parametrize("seed", range(25))
def test_two_tabs_whose_requests_cross_lose_nothing_and_count_nothing_twice(seed):
    rng, store = Random(seed), MemoryStore({"history": OldHistory().win(times=35).text()})
    store.database = "slow"
    tabs = Tab(store=store), Tab(store=store)
    for step in range(8):
        win(tabs[step % 2], *rng.sample(["Ana", "Eva"], 2))
        for _ in range(rng.randrange(14)):
            tab = rng.choice(tabs)
            tab.app.run(tab.database.answer, 1)
    store.database = "works"
    for tab in tabs:
        people = totals(tab)
        assert ({name: played for name, (played, _) in people.items()}, finished(tab)) == (
            {"Ana": 43, "Leo": 35, "Eva": 8},
            38,
        )


def test_an_open_history_follows_another_tab():
    first = history(Tab())
    profile(win(Tab(store=first.store)), "Leo").click("forget", "confirm")
    first.app.run(first.app.storage_changed, ["ledger"])
    assert (
        'data-person="Ana"' in first.text("dialog"),
        'data-person="Leo"' in first.text("dialog"),
    ) == (True, False)
