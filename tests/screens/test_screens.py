"""Every moment of a game can be shown and told, and a name stays text in all of them."""

import pytest

from game import catalog
from game.screens.history import history_sheet
from game.screens.ranking import standings
from game.screens.viewer import viewer
from game.storage import history
from game.storage.shelf import Shelf
from game.texts import LANGUAGES, texts
from game.viewer import Viewer
from tests.helpers import positions
from tests.helpers.fakes import FakeHost, MemoryStore

HOSTILE = ('<evil a="{x}">', "'&evil;", "🦍", "مرحبا")
QUICK = {seat: [-1, 0, 42, 43] for seat in range(4)}


def finished(game):
    if game == "race":
        return positions.played(positions.race("pnep", QUICK, names=HOSTILE))
    return positions.played(positions.trail("pnep", "U G U G", names=HOSTILE, check_all=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", catalog.GAMES)
def test_names_stay_text_on_every_screen(game, language):
    match, t, shelf = finished(game), texts(language), Shelf(MemoryStore(), None, None)
    history.remember(shelf, match, "2031-04-09")
    study = catalog.front(game).study(match)
    while study and not study.step():
        pass
    views = [standings(t, match), history_sheet(t, history.load(shelf), [])]
    views += [viewer(t, match, index, study) for index in range(len(match.events), -1, -7)]
    for index in range(len(match.events), -1, -7):
        match.rewind(index)
        views.append(FakeHost(positions.copy(match), lang=language).view)
    assert all("&lt;evil" in str(view) for view in views[:2])
    for view in views:
        assert "<evil" not in str(view)
        assert "&evil;" not in str(view)


def test_equal_players_share_a_row_number_in_the_ranking():
    start = {0: [39, 41, 42, 43], 1: [-1, -1, -1, 4], 2: [-1, -1, -1, 4]}
    match = positions.played(positions.race("pppp", start, roll=1))
    html = str(standings(texts("en"), match))
    for place, seat in (1, 0), (2, 1), (2, 2), (4, 3):
        assert f'data-place="{place}" data-seat="{seat}"' in html


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_viewer_steps_both_ways_and_stops_at_the_ends(game):
    match = finished(game)
    table, last = Viewer(match, FakeHost(positions.copy(match))), len(match.events)
    visited = []
    for action in "forward", "back", "first", "back", "forward", "last":
        table.act(action, {})
        visited.append(table.index)
    assert visited == [last, last - 1, 0, 0, 1, last]
    assert "🦍" in table.position()
