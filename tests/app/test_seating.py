"""Tests how the start page and an address seat the players, and how a game ends and is shared."""

import re

import pytest

from game import catalog
from game.features.ending.podium import podium
from game.i18n.texts import texts
from game.storage.settings import DEFAULTS
from tests.helpers.fakes import Tab, at_table
from tests.helpers.games import played
from tests.helpers.positions import last_move, race, trail


def seated(tab):
    return [player[:3] for player in tab.match.setup.players]


def test_bots_take_their_characters_names_and_twins_are_told_apart():
    tab = Tab(typed={"seat_1": "casual", "seat_2": "casual", "seat_3": "hard"})
    tab.click("start")
    assert [name for _, name, _ in seated(tab)] == ["Sun", "Lola", "Lola 2", "Priscilla"]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_preset_sets_only_what_is_a_setting(game):
    for preset in catalog.GAMES[game].options.presets.values():
        assert preset.switches.keys() <= catalog.table_rules(game).keys() <= DEFAULTS.keys()


def test_an_address_with_players_opens_as_a_game_and_stores_no_choice():
    tab = Tab(players="person:Ana, easy", rules="quick, forced_capture=off")
    assert (tab.page.screen, seated(tab)) == ("table", [(0, "Ana", None), (2, "Pipo", "easy")])
    assert tab.match.state.pieces[0] == (-1, 0, 42, 43)
    assert not tab.match.state.rules.forced_capture
    assert not [key for key in tab.store if key.startswith("setting:")]
    tab.wait(9)
    tab.click("roll")
    assert Tab(store=tab.store, players="person, hard").match.events == tab.match.events


def test_rules_alone_only_fill_in_the_start_page():
    tab = Tab(game="trail", rules="calm")
    assert (tab.page.screen, tab.page.form["calm"]) == ("setup", True)


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ({"players": "person"}, "1"),
        ({"players": "person,easy,easy,easy,easy", "game": "trail"}, "5"),
        ({"players": "person,easy,easy,easy,easy,easy,easy"}, "7"),
        ({"players": "person,wizard"}, "wizard"),
        ({"players": f"person:{'x' * 25},easy"}, "24"),
        ({"players": "person,easy", "rules": "calm"}, "calm"),
        ({"rules": "quick=maybe"}, "quick=maybe"),
    ],
)
def test_an_address_with_wrong_players_or_rules_says_why_and_leaves_the_start_page(asked, named):
    tab = Tab(**asked)
    assert named in re.search("<p>(.*?)</p>", tab.text("dialog"))[1]
    assert (tab.page.screen, tab.match) == ("setup", None)


def test_a_game_in_progress_is_offered_first_whichever_game_is_chosen():
    tab = at_table(trail())
    tab.click("home")
    tab.choose(game="race")
    tab.click("resume")
    assert tab.match.setup.game == "trail"


@pytest.mark.parametrize(("kinds", "won"), [("p-n-", True), ("n-p-", False), ("p-p-", True)])
def test_winning_and_losing_look_and_sound_different(kinds, won):
    tab = at_table(played(last_move(kinds)))
    assert ("confetti" in tab.text("dialog"), tab.sounds[-1]) == (won, "WIN" if won else "CONSOLE")
    assert re.findall(r"#mood-(\w+)", str(podium(texts("en"), tab.match))) == ["sad", "cheering"]


def test_the_ending_has_the_podium_then_the_moments_and_then_the_figures():
    html = at_table(played(last_move())).text("dialog")
    assert html.index("podium") < html.index('class="best"') < html.index("data-place")


@pytest.mark.parametrize("has_sheet", [True, False])
def test_sharing_uses_the_devices_sheet_where_there_is_one(has_sheet):
    tab = at_table(race())
    tab.device.shares = has_sheet
    tab.click("menu", "share")
    link = re.search("<textarea[^>]*>(.*?)<", tab.text("dialog"))[1]
    assert tab.device.shared == [("Gorila", "A game between Sol, Orquídea", link)] * has_sheet
