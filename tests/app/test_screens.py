"""Tests that every position of a game can be shown, and that names stay plain text in it."""

import pytest

from game import catalog
from game.features.ending.standings import standings
from game.features.review.viewer_view import usual_extras, viewer
from game.i18n.texts import LANGUAGES, texts
from tests.helpers import positions
from tests.helpers.fakes import Tab, at_table
from tests.helpers.family import backup, history, preview, profile, sit_down
from tests.helpers.games import played
from tests.helpers.positions import QUICK

HOSTILE = ('<evil a="{x}">', "'&evil;", "🦍", "مرحبا")


def finished(game):
    if game == "race":
        return played(positions.race("pnep", QUICK, names=HOSTILE))
    return played(positions.trail("pnep", "U G U G", names=HOSTILE, check_all=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", catalog.TABLE_GAMES)
def test_names_stay_text_on_every_screen(game, language):
    match, t = finished(game), texts(language)
    review = catalog.TABLE_GAMES[game].review
    study = review and review.study(match)
    assert not study or any(study.step() for _ in match.states)
    views = [standings(t, at_table(match).table)]
    views += [
        viewer(t, match, index, study, usual_extras(t), playing=False)
        for index in range(len(match.events), -1, -7)
    ]
    for index in range(len(match.events), -1, -7):
        match.rewind(index)
        views.append(at_table(positions.copy(match), lang=language).screen.view())
    assert "&lt;evil" in str(views[0])
    for view in views:
        assert "<evil" not in str(view)
        assert "&evil;" not in str(view)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", catalog.TABLE_GAMES)
def test_names_stay_text_in_the_history_and_in_a_restore(game, language):
    match, tab = finished(game), Tab(typed={"lang": language})
    sit_down(tab, match.until(9))
    sit_down(tab, match.until(len(match.events) - 1))
    tab.match.add(match.events[-1])
    tab.app.run(tab.app.autosaver.save, tab.table)
    history(tab).wait(9)
    sheets = [tab.text("dialog"), preview(Tab(), backup(tab))]
    for action in None, "join-people", "profile":
        tab.click(action) if action else profile(tab, HOSTILE[0])
        sheets.append(tab.text("dialog"))
    tab.click("close", "forget", "confirm")
    for sheet in *sheets, tab.text("dialog"):
        assert ("&lt;evil" in sheet, "<evil" in sheet, "&evil;" in sheet) == (True, False, False)


def test_equal_players_share_a_row_number_in_the_ranking():
    start = {0: [39, 41, 42, 43], 1: [-1, -1, -1, 4], 2: [-1, -1, -1, 4]}
    match = played(positions.race("pppp", start, roll=1))
    html = str(standings(texts("en"), at_table(match).table))
    for place, seat in (1, 0), (2, 1), (2, 2), (4, 3):
        assert f'data-place="{place}" data-seat="{seat}"' in html


@pytest.mark.parametrize("game", catalog.TABLE_GAMES)
def test_the_viewer_steps_both_ways_and_stops_at_the_ends(game):
    match = finished(game)
    tab, last, visited = at_table(match), len(match.events), []
    tab.click("watch")
    for action in "forward", "back", "first", "back", "forward", "last":
        tab.click(action)
        visited.append(tab.screen.step)
    assert visited == [last, last - 1, 0, 0, 1, last]
    tab.press("p")
    assert "🦍" in tab.heard
