"""The figures and the tips that the ending of a trail game gives for each player."""

import pytest

from game.trail.analysis.debrief import Figures, figures, tip
from game.trail.record import Lay
from tests.helpers.fakes import at_table
from tests.helpers.games import played
from tests.helpers.positions import dealt, trail, two_wrong_paths


def test_the_figures_count_moves_the_path_that_scored_and_the_cards_passed_on():
    match = dealt(dealt(trail(top="U R G D G L", started=True), 0, 3), 2, 3)
    for lay in (
        (0, "U", (5, 8), "U"),
        (2, "D", (5, 2), "D"),
        (0, "R", (5, 7), "R"),
        (0, "G", (6, 7), None),
    ):
        match.add(Lay(*lay))
    assert (everyone := figures(match)) == {0: (6, 3, 0, 0, 0, 0), 2: (4, 1, 2, 0, 1, 0)}
    assert [tip(match, everyone, seat) for seat in (0, 2)] == [("longer", 5), ("call", 1)]


def test_a_lost_path_is_not_the_longest_and_comes_first_among_tips():
    everyone = figures(match := two_wrong_paths())
    assert (everyone[0].longest_path, tip(match, everyone, 0)) == (0, ("follow", 1))


@pytest.mark.parametrize(
    ("own", "name"),
    [({"given_away": 4}, "lay"), ({"bananas": 0}, "bananas"), ({"speed": 5}, "quicker")],
)
def test_a_tip_follows_from_a_figure(own, name):
    rival = Figures(10, 3, 0, 0, 0, 1)
    assert tip(two_wrong_paths(), {0: rival._replace(**own), 1: rival}, 0)[0] == name


def test_the_ending_has_figures_for_all_and_a_tip_for_each_person_and_plays_back():
    tab = at_table(match := played(trail("ppn-", "U G U G U G U G")))
    assert tab.text("dialog").count("data-tip") == 2
    assert "Cards given away" in tab.text("dialog")
    tab.click("watch", "play")
    tab.wait(999)
    assert (tab.screen.step, bool(tab.page.flights)) == (len(match.events), True)
