"""The cues and animations of each race event, and that each piece keeps its identity."""

import pytest

from game.race.board import CLASSIC
from game.race.record import Play, Roll, Stop, apply
from game.race.ui import motion
from game.race.ui.cues import Hop, Moment, NoMove, SentHome, Tumble, cues
from game.race.ui.layout import CENTRE, point
from game.race.ui.pieces import Piece, fresh_lineup, lineup_at
from tests.helpers.fakes import at_table
from tests.helpers.games import played, random_match
from tests.helpers.positions import TWO_OUT, choice, last_move, race

CAPTURE = {**TWO_OUT, 2: [-1, -1, -1, 28]}


def cues_of(match, event):
    return cues(fresh_lineup(match.state), match.state, event, apply(match.state, event))


def test_a_roll_tumbles_and_says_if_it_gives_no_move():
    assert cues_of(race(), Roll(6)) == [Tumble(0, 6), Moment("six", 0, CENTRE)]
    assert cues_of(race(), Roll(2)) == [Tumble(0, 2, idle=True)]
    assert cues_of(race(start={0: [-1, -1, -1, 39]}), Roll(5)) == [Tumble(0, 5), NoMove(0)]


def test_a_piece_hops_over_each_square():
    squares = tuple(point(CLASSIC, 0, progress) for progress in (5, 6, 7, 8))
    assert cues_of(choice(), Play(5)) == [Hop(Piece(0, 2, 5), squares, "advance")]


def test_a_captured_piece_goes_to_the_first_free_place_at_home():
    hop, _, flight = cues_of(race(start=CAPTURE, roll=3), Play(5))
    assert (hop.kind, flight) == (
        "capture",
        SentHome(Piece(2, 3, -1, slot=3), point(CLASSIC, 0, 8)),
    )


def test_entering_is_one_leap_from_home():
    hop, _ = cues_of(race(roll=6), Play(-1))
    assert (hop.kind, hop.squares) == ("enter", (point(CLASSIC, 0, -1, 3), point(CLASSIC, 0, 0)))


@pytest.mark.parametrize(
    ("start", "roll", "kind", "face"),
    [
        ({0: [-1, -1, -1, 5], 2: [-1, -1, -1, 28]}, 3, "capture", "ouch"),
        ({}, 6, "enter", "cheering"),
        ({0: [-1, -1, -1, 38]}, 3, "goal", "cheering"),
        ({0: [-1, -1, -1, 5], 2: [-1, -1, -1, 29]}, 3, "escape", "worried"),
    ],
)
def test_each_moment_has_its_motion_sound_face_and_buzz(start, roll, kind, face):
    tab = at_table(race(start=start, roll=roll), auto_single_move=False)
    tab.click("move")
    tab.wait(0)
    hops, buzzes = len(tab.page.animations), len(tab.device.buzzes)
    tab.wait(2, until=lambda: f"callout-{kind}" in tab.html)
    assert f"#mood-{face}" in tab.html.partition('class="players"')[2]
    assert len(tab.page.animations) > hops
    assert kind.upper() in tab.sounds
    tab.wait(0)
    assert tab.device.buzzes[buzzes:] == [motion.MOMENTS[kind][2].value]
    tab.wait(2)
    assert "callout" not in tab.html


def test_a_six_has_its_moment_too_and_the_buzz_can_be_switched_off():
    for buzz in True, False:
        tab = at_table(race(start=TWO_OUT), rolls=[6], buzz=buzz)
        tab.click("throw")
        tab.wait(0.3)
        assert ("callout-six" in tab.html, "SIX" in tab.sounds) == (True, True)
        assert bool(tab.device.buzzes) == buzz


def test_a_phone_does_not_buzz_for_what_bots_do_to_each_other():
    tab = at_table(race("npn-", {0: [-1, -1, -1, 5], 2: [-1, -1, -1, 28]}, 3))
    tab.wait(3)
    assert ("CAPTURE" in tab.sounds, tab.device.buzzes) == (True, [])


def test_stopping_a_game_has_no_cues():
    assert cues_of(played(last_move("ppp-", play_for_places=True), events=2), Stop()) == []


@pytest.mark.parametrize(("speed", "pace"), [("slow", 1.8), ("normal", 1), ("fast", 0.5)])
def test_a_captured_piece_waits_until_it_is_hit_at_any_speed(speed, pace):
    tab = at_table(race(start=CAPTURE, roll=3), speed=speed)
    tab.click("move")
    hops = pytest.approx(3 * motion.HOP * pace)
    travels = [it for it in tab.page.animations if it[0].endswith("]")]
    assert [(piece, seconds, delay) for piece, _, seconds, delay in travels] == [
        ('[data-piece="0.2"]', hops, 0),
        ('[data-piece="2.3"]', motion.FLIGHT * pace, hops),
    ]
    assert tab.sounds == ["HOP", "HOP", "HOP", "CAPTURE"]


@pytest.mark.parametrize("seed", range(3))
def test_an_event_changes_only_the_pieces_that_it_moves_and_none_shares_a_place(seed):
    match = random_match("race", seed, limit=200)
    before = lineup_at(match, 0)
    for index, event in enumerate(match.events, 1):
        after, state = lineup_at(match, index), match.states[index]
        seen = cues(before, match.states[index - 1], event, state)
        moved = {cue.piece[:2] for cue in seen if isinstance(cue, Hop | SentHome)}
        assert {piece[:2] for piece in set(after) - set(before)} == moved
        assert {piece.point for piece in after} == {piece.point for piece in fresh_lineup(state)}
        before = after
