"""Tests that a reload loses nothing, and that settings survive one and take effect."""

import pytest

from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.games import as_json, link
from tests.helpers.positions import choice, holding, race


def started_after_a_reload(**settings):
    """Return a tab in which the settings were chosen, the page reloaded and Start pressed."""
    tab = Tab(pace="0")
    tab.choose(**settings)
    tab = tab.reload()
    assert tab.page.form.items() >= settings.items()
    tab.click("start")
    return tab


def test_a_reload_in_an_animation_before_an_automatic_move_or_in_a_bots_turn_loses_nothing():
    tab = Tab(link(race("p-n-", {0: [-1, -1, -1, 5], 2: [-1, -1, -1, 3]})), rolls=[2])
    tab.click("roll")
    assert as_json(tab.match) == [["roll", 2]]
    for count in 2, 3, 4:
        tab = tab.reload()
        tab.wait(60, until=lambda tab=tab, count=count: len(tab.match.events) >= count)
        before = as_json(tab.match)
        assert (len(before), before[:2]) == (count, [["roll", 2], ["move", 5]])
        assert as_json(tab.reload().match) == before


def test_a_reload_in_the_scoring_scores_the_round_once():
    tab = Tab(link(holding("U G")))
    tab.click("pause")
    tab.wait(9)
    tab.press("w")
    tab.press("q")
    assert "scoring" in tab.html
    again = tab.reload()
    again.wait(60)
    assert again.match.events == tab.match.events
    assert again.match.summary()["scores"] == {"0": 6, "2": 0}


def test_each_kind_of_game_keeps_its_own_save():
    store, matches = MemoryStore(), {"race": choice(), "trail": holding("U D")}
    for match in matches.values():
        Tab(link(match), store=store)
    for game, match in matches.items():
        assert Tab(store=store, game=game).match.events == match.events


def test_a_save_from_a_newer_version_is_kept_aside_and_can_be_downloaded():
    text = '{"format":"gorila/save","version":9}'
    tab = Tab(store=MemoryStore({"save:race": text}))
    assert "newer" in tab.text("notice")
    tab.click("start", "home")
    tab = tab.reload()
    tab.click("history", "download-aside")
    assert [content for _, content in tab.device.downloads] == [text]


@pytest.mark.parametrize(
    ("rule", "start", "roll", "moves_if_off", "moves_if_on"),
    [
        ("forced_entry", {0: [-1, -1, 5, 14]}, 6, 3, 1),
        ("forced_capture", {0: [-1, -1, 5, 14], 2: [-1, -1, -1, 28]}, 3, 2, 1),
        ("no_goal_jump", {0: [5, 14, 39, 40]}, 2, 4, 3),
    ],
)
def test_a_rule_changes_the_moves_on_offer(rule, start, roll, moves_if_off, moves_if_on):
    for on, moves in (False, moves_if_off), (True, moves_if_on):
        tab = started_after_a_reload(auto_single_move=False, **{rule: on})
        tab.follow(link(race("ppp-", start, roll, **tab.match.setup.rules)))
        assert sum("move" in it.data for it in tab.page.views["stage"].descendants()) == moves


def test_playing_for_places_goes_on_until_it_is_stopped():
    tab = started_after_a_reload(play_for_places=True)
    tab.follow(link(race("ppp-", {0: [39, 41, 42, 43]}, 1, **tab.match.setup.rules)))
    tab.wait(9)
    assert tab.match.state.turn == 1
    tab.click("standings", "stop", "confirm")
    tab.wait(9)
    assert tab.text("dialog").count('data-place="2"') == 2


def test_the_automatic_roll_survives_a_reload():
    tab = Tab(link(race()), rolls=[2])
    tab.click("menu")
    tab.choose(auto_roll=True)
    tab = tab.reload(rolls=[3])
    tab.wait(9)
    assert as_json(tab.match)[0] == ["roll", 3]


def test_the_settings_of_the_trail_game_reach_its_table():
    tab = started_after_a_reload(game="trail", guided=True, check_all=True, calm=True)
    tab.click("ready")
    tab.wait(9)
    assert tab.match.setup.rules == {"guided": True, "check_all": True}
    assert "Sun’s turn" in tab.html
