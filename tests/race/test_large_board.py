"""The race's large board for up to six players: its rules, record, drawing, bots and screens."""

import json
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from game.core import assets
from game.race import Move, Race, Rules
from game.race.board import BOARDS, HOME, LARGE
from game.race.bots import choose
from game.race.bots.value_net import WEIGHTS
from game.race.ui.layout import CENTRE, point
from game.records.links import short_fragment
from game.records.reading import read
from game.records.record import replay
from game.seats import LEVELS, SEATS
from simulation.race import choices
from tests.helpers.fakes import Tab, at_table
from tests.helpers.family import results
from tests.helpers.games import played, record, refused
from tests.helpers.positions import QUICK_LARGE, race

FIVE = {f"seat_{seat}": "person" for seat in range(5)}
OPEN = {0: [-1, -1, 5, 44], 5: [-1, -1, -1, 16]}  # with a 3, B captures


def large(pieces, first=0, **rules):
    return Race.new(SEATS, Rules(**rules), first, pieces, arms=6)


def test_seats_start_eight_squares_apart_on_a_track_of_48():
    assert [LARGE.square(seat, 0) for seat in SEATS] == [0, 8, 16, 24, 32, 40]
    assert [LARGE.square(5, 7), LARGE.square(5, 8), LARGE.square(5, 47)] == [47, 0, 39]


def test_the_goal_lane_is_48_to_51():
    assert large({0: [-1, 41, 46, 47]}).roll(5).moves == (Move(46, 51),)
    last = large({0: [47, 49, 50, 51]}).roll(1)
    assert last.play(Move(47, 48)).places()[0] == 1
    assert large({0: [40, 41, 42, 43]}).tries_left == 1  # which would have won on four arms
    assert large({0: [-1, -1, 50, 51]}).tries_left == 3


def test_a_capture_crosses_the_end_of_the_track():
    rolled = large({5: [-1, -1, -1, 6], 0: [-1, -1, -1, 2]}, first=5).roll(4)
    assert rolled.moves == (Move(6, 10, captures=0),)
    after = rolled.play(rolled.moves[0])
    assert (after.pieces[0], after.turn) == ((HOME,) * 4, 0)


@pytest.mark.parametrize(
    ("seats", "more", "name"),
    [
        (range(5), {}, "player_count"),
        ([0, 4], {}, "no_such_seat"),
        ([0, 6], {"arms": 6}, "no_such_seat"),
        (range(7), {"arms": 6}, "player_count"),
        ([0, 1], {"arms": 6, "pieces": {0: [-1, -1, -1, 52]}}, "start_pieces"),
        *(([0, 1], {"arms": arms}, "no_such_board") for arms in (5, 0, 6.0, "6", True, None)),
    ],
)
def test_a_table_that_does_not_fit_its_board_is_refused(seats, more, name):
    with refused(name):
        Race.new(seats, **more)


def test_only_the_large_board_is_named_in_a_record_and_needs_version_2():
    six, four = (replay(record("race", version=2, arms=arms)) for arms in (6, 4))
    assert (json.loads(six.text())["version"], json.loads(six.text())["arms"]) == (2, 6)
    ignored = replay(record("race", version=1, arms="x"))
    assert four.text() == replay(record("race")).text() == ignored.text()
    with refused("needs_version"):
        replay(record("race", version=1, arms=6))


def test_the_trail_game_stays_at_four():
    with refused("player_count"):
        replay(record("trail", SEATS[:5], version=2, arms=6))


def test_a_whole_game_of_six_is_its_record_and_its_link():
    match = played(race("pnhepc"))
    assert match.state.over
    assert read(match.text()).states == read(short_fragment(match)).states == match.states


@pytest.mark.parametrize("level", LEVELS)
def test_each_bot_plays_a_legal_move(level):
    rng = Random(1)
    assert all(choose(it, level, rng) in it.moves for it in choices(20, rng, board=LARGE))


def test_hard_brings_a_chased_piece_into_the_goal_lane():
    rolled = large({0: [-1, -1, 3, 46], 5: [-1, -1, -1, 3]}).roll(4)
    assert choose(rolled, "hard", Random(1)) == Move(46, 50)


def squares(board):
    """Those that one player's letters can stand at."""
    on_the_way = [point(board, 0, progress) for progress in range(board.lane.stop)]
    return [*on_the_way, *(point(board, 0, HOME, slot) for slot in range(4))]


@pytest.mark.parametrize("board", BOARDS)
def test_squares_follow_each_other_and_none_lies_on_another_or_on_the_die(board):
    way = squares(board)[:-4]
    assert all(90 <= dist(*pair) <= 110 for pair in pairwise(way))
    lanes = (point(board, seat, it) for seat in range(1, board.arms) for it in board.lane)
    assert min(dist(*pair) for pair in combinations([*way, *lanes, CENTRE], 2)) >= 90


@pytest.mark.parametrize(("fields", "arms"), [(FIVE | {"seat_4": "empty"}, 4), (FIVE, 6)])
def test_a_fifth_player_brings_the_large_board(fields, arms):
    tab = Tab(typed=fields | {"quick": True})
    tab.click("start")
    last = 51 if arms == 6 else 43
    assert tab.match.state.board.arms == arms
    assert set(tab.match.state.pieces.values()) == {(-1, 0, last - 1, last)}


def test_in_the_trail_game_a_fifth_player_sits_out_and_keeps_their_seat():
    tab = Tab(typed=FIVE | {"game": "trail"})
    tab.click("start")
    assert (list(tab.match.players), tab.page.form["seat_4"]) == ([0, 1, 2, 3], "person")


def test_an_embed_can_seat_six():
    tab = Tab(players="person:Ana,easy,casual,normal,hard,person")
    assert [it.name for it in tab.match.players.values()][::5] == ["Ana", "Cloud"]


def test_hints_danger_undo_and_narration_work_on_the_large_board():
    tab = at_table(race("pnnnnn", OPEN, 3, forced_capture=False), show_danger=True)
    tab.click("hint")
    assert ("hinted" in tab.html, tab.html.count('class="risk"')) == (True, 2)
    tab.press("p")
    assert "Nube: 8, home, home, home." in tab.heard
    tab.tap("spot", at="{},{}".format(*point(LARGE, 0, 8)))
    assert tab.match.state.pieces[5] == (HOME,) * 4
    tab.click("undo")
    assert tab.match.state.pieces[5] == (-1, -1, -1, 16)


def test_a_game_of_six_ends_on_a_podium_and_is_reviewed_and_remembered():
    tab = at_table(race("hnecnh", QUICK_LARGE), instant=True)
    tab.wait(999, until=lambda: tab.celebrated)
    assert tab.text("dialog").count("data-place") == 6
    tab.click("watch")
    tab.wait(999, until=lambda: "data-review" in tab.html)
    assert tab.html.count('class="chance"') == 6
    assert read(results(tab)[0].outcome.link).state == tab.match.state


def test_the_large_weights_are_fetched_with_the_rest():
    assert WEIGHTS[LARGE] in Tab().app.downloader.asked


@pytest.fixture
def download_fails(monkeypatch):
    monkeypatch.setattr(assets, "is_available", lambda name: name != WEIGHTS[LARGE])
    monkeypatch.setattr(assets, "_failed", {WEIGHTS[LARGE]})
    return monkeypatch


def test_without_its_weights_hard_waits_and_says_why_and_never_plays_as_another(download_fails):
    tab = at_table(race("hpnnnn", OPEN, 3, forced_capture=False))
    tab.wait(60)
    assert ("could not be downloaded" in tab.html, len(tab.match.events)) == (True, 1)
    download_fails.undo()
    tab.wait(0.25)
    assert len(tab.match.events) == 2


@pytest.mark.parametrize("screen", ["watch", "moments"])
def test_without_the_weights_the_review_says_why_and_goes_on_when_they_come(download_fails, screen):
    tab = at_table(played(race("pnnnnn", QUICK_LARGE)))
    tab.tap(screen)
    tab.wait(5)
    assert ("could not be downloaded" in tab.html, "Studying" in tab.html) == (True, False)
    download_fails.undo()
    tab.wait(5)
    assert "could not be downloaded" not in tab.html
