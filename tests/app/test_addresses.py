"""Tests the players and rules that an address or an embed asks for."""

import re

import pytest

from tests.helpers.fakes import Tab, at_table
from tests.helpers.positions import choice

ASKED = {"players": "person:Ana, easy", "rules": "quick, forced_capture=off"}


def seated(tab):
    return [player[:3] for player in tab.match.setup.players]


def assert_as_asked(tab):
    assert (tab.page.screen, seated(tab)) == ("table", [(0, "Ana", None), (2, "Pipo", "easy")])
    assert tab.match.states[0].pieces[0] == (-1, 0, 42, 43)
    assert not tab.match.state.rules.forced_capture


def after_a_roll(tab):
    tab.wait(9)
    tab.click("roll")
    return tab


def test_an_address_with_players_opens_as_a_game_and_stores_no_choice():
    assert_as_asked(tab := Tab(**ASKED))
    assert not [key for key in tab.store if key.startswith("setting:")]


@pytest.mark.parametrize("with_its_host", [False, True])
def test_players_and_rules_hold_for_the_next_game_after_a_reload(with_its_host):
    first = after_a_roll(Tab(game="race", **ASKED))
    tab = Tab(store=first.store, game="race", **ASKED) if with_its_host else first.reload()
    assert tab.table.id == first.table.id
    tab.click("home", "start")
    assert_as_asked(tab)
    assert tab.table.id != first.table.id


@pytest.mark.parametrize("before", [{"players": "person, hard"}, {"rules": "quick"}, {"rules": ""}])
def test_other_players_or_rules_replace_a_game_only_if_nobody_has_moved_in_it(before):
    assert_as_asked(tab := Tab(store=Tab(**ASKED | before).store, **ASKED))
    assert len(tab.storage.shelf.unfinished()) == 1
    begun = after_a_roll(Tab(**ASKED | before))
    assert Tab(store=begun.store, **ASKED).table.id == begun.table.id


@pytest.mark.parametrize("asked", [ASKED, {"players": "person,person", "rules": "calm"}])
def test_the_same_address_goes_on_with_a_game_that_nobody_has_moved_in(asked):
    first = Tab(**asked)
    assert Tab(store=first.store, **asked).table.id == first.table.id


@pytest.mark.parametrize("asked", [ASKED, {"game": "race"}])
def test_a_tap_on_the_start_button_before_python_runs_begins_a_new_game(asked):
    old = at_table(choice())
    tab = Tab(store=old.store, tapped="start", **asked)
    assert (tab.match.events, len(tab.storage.shelf.unfinished())) == ([], 2)


@pytest.mark.parametrize(
    ("last", "asked", "game"),
    [
        ("trail", {"rules": "quick"}, "race"),
        ("race", {"rules": "calm, guided"}, "trail"),
        ("trail", {"players": "person,easy,easy,easy,easy"}, "race"),
        ("trail", {"players": "person,easy"}, "trail"),
    ],
)
def test_with_no_game_named_it_is_the_one_that_fits(last, asked, game):
    tab = Tab(store=Tab(typed={"game": last}).store, **asked)
    assert (tab.page.form["game"], tab.page.dialog_is_open) == (game, False)


def test_rules_alone_only_fill_in_the_start_page_and_come_before_a_stored_way():
    tab = Tab(store=Tab(typed={"trail_way": "expedition"}).store, game="trail", rules="calm")
    assert (tab.page.screen, tab.page.form["calm"]) == ("setup", True)
    tab.click("start")
    assert (tab.table.notes.calm, tab.match.state.rules.expedition) == (True, False)


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ({"players": "person"}, "1"),
        ({"players": "person,easy,easy,easy,easy", "game": "trail"}, "5"),
        ({"players": "person,easy,easy,easy,easy,easy,easy"}, "7"),
        ({"players": "person,wizard"}, "wizard"),
        ({"players": f"person:{'x' * 25},easy"}, "24"),
        ({"players": "person,easy", "rules": "calm", "game": "race"}, "calm"),
        ({"rules": "quick, calm"}, "calm"),
        ({"rules": "quick=maybe"}, "quick=maybe"),
        ({"rules": "handicap_0", "game": "trail"}, "handicap_0"),
    ],
)
def test_an_address_with_wrong_players_or_rules_says_why_and_leaves_the_start_page(asked, named):
    tab = Tab(**asked)
    assert named in re.search("<p>(.*?)</p>", tab.text("dialog"))[1]
    assert (tab.page.screen, tab.match) == ("setup", None)


def test_the_rules_of_an_address_leave_our_rules_as_they_are():
    store = Tab(typed={"no_goal_jump": True, "race_way": "own"}).store
    tab = Tab(store=store, rules="quick")
    tab.app.run(tab.app.storage_changed)  # as when the page has slept
    assert (tab.page.form["quick"], tab.page.form["no_goal_jump"]) == (True, False)
    assert (tab.app.settings.chosen["quick"], tab.app.settings.chosen["race_way"]) == (False, "own")
    tab.choose(race_way="own")
    assert (tab.page.form["quick"], tab.page.form["no_goal_jump"]) == (False, True)


def test_what_is_chosen_in_place_of_an_address_outlasts_a_reload():
    tab = Tab(game="race", **ASKED)
    tab.click("home")
    tab.choose(race_way="classic")
    tab.choose(seat_1="hard")
    tab = tab.reload()
    tab.click("start")
    assert [name for _, name, _ in seated(tab)] == ["Ana", "Priscilla", "Pipo"]
    assert tab.match.states[0].pieces[0] == (-1, -1, -1, -1)


@pytest.mark.parametrize("game", ["race", None])
def test_what_is_chosen_before_python_runs_comes_before_the_address(game):
    tab = Tab(game=game, rules="quick", typed={"game": "trail"}, tapped="start")
    assert (tab.match.setup.game, tab.page.dialog_is_open) == ("trail", False)
    tab = Tab(game=game, rules="quick", typed={"race_way": "classic"}, tapped="start")
    assert tab.match.states[0].pieces[0] == (-1, -1, -1, -1)
