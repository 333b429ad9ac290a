"""Tests that every unfinished game is kept, and that none replaces another."""

import pytest

from game.race.record import Play, Roll
from tests.helpers.fakes import MemoryStore, Tab, at_table
from tests.helpers.family import (
    finish,
    finished,
    history,
    hooks,
    leave_unfinished,
    results,
    resume,
    shelf,
    sit_down,
    start,
    totals,
)
from tests.helpers.games import link
from tests.helpers.positions import choice, holding, race, trail


def tables_in(store):
    return [key for key in store if key.startswith("table:")]


def test_starting_or_opening_a_game_replaces_no_other_and_asks_nothing():
    tab = Tab()
    records = [leave_unfinished(tab, name) for name in ("Ana", "Bea", "Eva")]
    tab.follow(link(choice()))
    assert not tab.page.dialog_is_open
    tab.click("home", "start")
    assert not tab.page.dialog_is_open
    assert shelf(tab.reload())[1:] == [choice().text(), *records[::-1]]


def test_continuing_and_the_address_take_the_game_that_was_last_played_or_opened():
    tab = Tab()
    first, second = (leave_unfinished(tab, name) for name in ("Ana", "Bea"))
    tab.click("resume")
    assert tab.match.text() == Tab(store=tab.store, game="race").match.text() == second
    assert resume(tab, 1).match.text() == Tab(store=tab.store, game="race").match.text() == first


def test_when_the_latest_game_ends_the_one_before_it_is_offered_before_the_database_answers():
    earlier = leave_unfinished(tab := Tab())
    finish(start(tab.store))
    tab.store.database = "slow"
    assert Tab(store=tab.store, game="race").match.text() == earlier


@pytest.mark.parametrize(
    ("match", "act", "stays"),
    [
        (race(), [], False),
        (race("n-p-"), [], False),
        (race("n-n-"), [], False),
        (race(), ["roll"], True),
        (trail("p-n-"), [], False),
        (trail("p-n-"), ["ready"], True),
    ],
)
def test_only_a_game_in_which_no_person_has_acted_gives_way(match, act, stays):
    tab = sit_down(Tab(typed={"lessons": False}), match)
    tab.wait(3)
    tab.click(*act, "home", "start")
    assert len(shelf(tab.reload())) == 1 + stays


def test_an_untouched_game_gives_way_only_to_a_game_of_its_own_kind():
    tab = sit_down(sit_down(Tab(), race()), trail())
    assert len(shelf(tab)) == 2


def test_a_link_that_is_opened_twice_lies_there_once_unless_it_has_been_played_on():
    tab = Tab(link(choice()))
    tab.follow(link(choice()))
    assert len(shelf(tab)) == 1
    tab.click("resume-listed", "move")
    tab.follow(link(choice()))
    assert len(shelf(tab)) == 2


def test_local_storage_holds_only_the_latest_however_long_the_shelf():
    tab = Tab()
    for number in range(20):
        leave_unfinished(tab, f"Player {number}")
    assert (len(shelf(tab.reload())), len(tables_in(tab.store))) == (20, 1)


def test_the_shelf_lists_local_storage_again_only_after_another_tab_has_changed_it(monkeypatch):
    tab = Tab()
    tab.store.database = "slow"
    record = leave_unfinished(Tab(store=tab.store))
    with monkeypatch.context() as patch:
        patch.delattr(MemoryStore, "names")
        assert tab.storage.shelf.games() == {}
    tab.app.run(tab.app.storage_changed, tables_in(tab.store))
    assert [it.record for it in tab.storage.shelf.unfinished()] == [record]


def test_a_tab_comes_back_to_its_own_game_though_only_the_database_has_it():
    first = at_table(choice())
    first.click("move")
    leave_unfinished(Tab(store=first.store))
    assert first.reload().match.events == [Roll(3), Play(12)]


def test_two_tabs_play_two_games_of_one_kind_side_by_side():
    first = start(name_0="Ana")
    first.click("roll")
    second = start(first.store, name_0="Bea")
    for tab in first, second:
        tab.app.run(tab.app.storage_changed)
        finish(tab)
    assert {name: played for name, (played, _) in totals(first).items()} == {"Ana": 1, "Bea": 1}
    assert shelf(first) == []


def test_a_game_is_thrown_away_only_after_asking_and_alone():
    tab = Tab()
    kept, _ = (leave_unfinished(tab, name) for name in ("Ana", "Bea"))
    history(tab).click("discard", "close")
    assert len(hooks(tab, "unfinished")) == 2
    tab.click("discard", "confirm")
    assert (shelf(tab), shelf(tab.reload())) == ([kept], [kept])


def test_a_stale_copy_that_is_played_out_changes_no_figure():
    tab = start(name_0="Ana", name_2="Leo")
    stale = {key: tab.store[key] for key in tables_in(tab.store)}
    before = totals(finish(tab))
    tab.store.update(stale)
    tab.store.database = "slow"
    late = finish(Tab(store=tab.store, game="race", pace="0", rolls=[1, 2, 3]), "easy")
    tab.store.database = "works"
    assert (totals(late), finished(late), len(results(late)[0].endings)) == (before, 1, 2)


def test_a_stale_copy_on_the_table_shows_how_the_game_ended():
    tab = start()
    stale = {key: tab.store[key] for key in tables_in(tab.store)}
    ending = finish(tab).match.text()
    tab.store.update(stale)
    assert Tab(store=tab.store, game="race").match.text() == ending


@pytest.mark.parametrize(
    ("right", "wrong", "why"),
    [
        ("]]}}", "]", "cut off"),
        ('"version":2', '"version":3', "newer Gorila"),
        ('["move",12]', '["move",13]', "13"),
        ('"undone":{}', '"undone":{"0":[9]}', "9"),
    ],
)
def test_a_damaged_game_is_set_aside_and_its_last_sound_copy_goes_on(right, wrong, why):
    tab = at_table(choice())
    tab.click("move")
    [key] = tables_in(tab.store)
    tab.store[key] = damaged = tab.store[key].replace(right, wrong, 1)
    again = tab.reload()
    [aside] = again.storage.documents.kept_aside()
    assert (why in again.text("notice"), tab.store[aside]) == (True, damaged)
    assert again.match.events == [Roll(3)]


def test_a_game_that_the_database_holds_and_that_cannot_be_replayed_is_set_aside():
    tab = Tab()
    leave_unfinished(tab), leave_unfinished(tab, "Bea")
    for key, (text, tags) in tab.store.rows.items():
        tab.store.rows[key] = text.replace('["move",12]', '["move",13]'), tags
    tab = resume(tab.reload(), 1)
    [aside] = tab.storage.documents.kept_aside()
    assert ('["move",13]' in tab.store[aside], len(shelf(tab.reload()))) == (True, 1)


def test_with_no_room_to_set_it_aside_a_damaged_game_is_still_not_overwritten():
    store = MemoryStore({"table:race:a": "{", "save:trail": "{"})
    store.full = True
    tab = Tab(store=store)
    store.full = False
    sit_down(sit_down(tab, choice()), holding("U")).wait(9)
    assert (store["table:race:a"], store["save:trail"]) == ("{", "{")
    assert tab.storage.documents.kept_aside() == ["save:trail", "table:race:a"]
