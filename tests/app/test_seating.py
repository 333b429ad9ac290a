"""Tests how the start page seats the players, and how a game ends and is shared."""

import re

import pytest

from game.features.ending.podium import podium
from game.i18n.texts import texts
from game.seats import LEVELS
from tests.helpers.fakes import Tab, at_table
from tests.helpers.games import played
from tests.helpers.positions import last_move, race, trail


def seated(tab):
    return [player[:3] for player in tab.match.setup.players]


def test_bots_of_one_level_differ_in_name_and_hat_and_leave_a_person_their_name():
    seats = {f"seat_{seat}": "casual" for seat in (1, 2, 3)}
    tab = Tab(typed=seats | {"name_0": "lili", "seat_4": "hard"})
    tab.click("start")
    assert [name for _, name, _ in seated(tab)] == ["lili", "Lola", "Lolo", "Lulú", "Priscilla"]
    for shown in tab, tab.reload():
        hats = [player.face for player in shown.match.players.values()]
        assert hats == ["plain", "plain", "cap", "party", "plain"]
        assert "#wear-party" in shown.html


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_full_of_one_level_has_six_names_and_six_looks(level):
    players = Tab(players=",".join([level] * 6)).match.players.values()
    assert len({it.name for it in players}) == len({it.face for it in players}) == 6


def test_a_game_in_progress_is_offered_first_whichever_game_is_chosen():
    tab = at_table(trail())
    tab.click("home")
    tab.choose(game="race")
    tab.click("resume")
    assert tab.match.setup.game == "trail"


@pytest.mark.parametrize(("kinds", "hugs"), [("p-n-", 0), ("n-p-", 1), ("p-p-", 1)])
def test_whoever_loses_claps_and_a_person_is_hugged_and_shown_their_best_moment(kinds, hugs):
    tab = at_table(played(last_move(kinds)))
    ending, steps = tab.text("dialog"), str(podium(texts("en"), tab.match))
    assert tab.sounds[-1] == ("WIN" if kinds[0] == "p" else "CONSOLE")
    assert re.findall(r"#limbs-(\w+)", steps) == ["clap", "cheer"]
    assert ("mood-sad" in ending + tab.html, ending.count("portrait hug")) == (False, hugs)
    assert ending.count('class="board"') == kinds.count("p")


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
