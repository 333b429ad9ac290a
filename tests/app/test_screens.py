"""Every moment of a game can be shown and told, and a name stays text in all of them."""

import pytest

from game import catalog
from game.app.screens.history import history_sheet
from game.app.screens.profile import profile_sheet
from game.app.screens.ranking import standings
from game.app.screens.viewer import viewer
from game.i18n.texts import LANGUAGES, texts
from tests.helpers import positions
from tests.helpers.fakes import Kept, MemoryStore, at_table
from tests.helpers.games import played
from tests.helpers.positions import QUICK

HOSTILE = ('<evil a="{x}">', "'&evil;", "🦍", "مرحبا")


def finished(game):
    if game == "race":
        return played(positions.race("pnep", QUICK, names=HOSTILE))
    return played(positions.trail("pnep", "U G U G", names=HOSTILE, check_all=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", catalog.GAMES)
def test_names_stay_text_on_every_screen(game, language):
    match, t, kept = finished(game), texts(language), Kept(MemoryStore())
    kept.remember(match)
    past = kept.past.load()
    study = catalog.GAMES[game].study
    study = study and study(match)
    assert not study or any(study.step() for _ in match.states)
    views = [standings(t, match), history_sheet(t, past, [], None, None)]
    views += [profile_sheet(t, past, past.profile_of(match.players[0]))]
    views += [
        viewer(t, match, index, study, playing=False) for index in range(len(match.events), -1, -7)
    ]
    for index in range(len(match.events), -1, -7):
        match.rewind(index)
        views.append(at_table(positions.copy(match), lang=language).table.view())
    assert all("&lt;evil" in str(view) for view in views[:3])
    for view in views:
        assert "<evil" not in str(view)
        assert "&evil;" not in str(view)


def test_equal_players_share_a_row_number_in_the_ranking():
    start = {0: [39, 41, 42, 43], 1: [-1, -1, -1, 4], 2: [-1, -1, -1, 4]}
    match = played(positions.race("pppp", start, roll=1))
    html = str(standings(texts("en"), match))
    for place, seat in (1, 0), (2, 1), (2, 2), (4, 3):
        assert f'data-place="{place}" data-seat="{seat}"' in html


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_viewer_steps_both_ways_and_stops_at_the_ends(game):
    match = finished(game)
    tab, last, visited = at_table(match), len(match.events), []
    tab.click("watch")
    for action in "forward", "back", "first", "back", "forward", "last":
        tab.click(action)
        visited.append(tab.table.index)
    assert visited == [last, last - 1, 0, 0, 1, last]
    tab.press("p")
    assert "🦍" in tab.heard
