"""One test for each sentence of the race's rules."""

import copy
import pickle

import pytest

from game.race.board import CLASSIC, HOME
from game.race.rules import Move, Race, Rules
from tests.helpers.games import refused

ALMOST = (39, 41, 42, 43)  # a 1 from finishing


def race(pieces, first=0, **rules):
    """Seats 0 and 2, and any others that are named. Pieces that are left out are at home."""
    filled = {seat: [*own, *[HOME] * (4 - len(own))] for seat, own in pieces.items()}
    return Race.new({0, 2, *pieces}, Rules(**rules), first, filled)


def moves(state):
    return [(move.origin, move.target) for move in state.moves]


def turn(state, face):
    """Roll, and play move A."""
    state = state.roll(face)
    return state.play(state.moves[0])


# Board


@pytest.mark.parametrize("seats", [[], [0], [0, 1, 2, 3, 0]])
def test_two_to_four_play(seats):
    with refused("player_count"):
        Race.new(seats)


def test_each_seat_starts_ten_squares_after_the_last():
    assert [CLASSIC.square(seat, 0) for seat in range(4)] == [0, 10, 20, 30]


def test_the_track_is_a_ring_of_forty_squares():
    assert [CLASSIC.square(3, 9), CLASSIC.square(3, 10), CLASSIC.square(3, 39)] == [39, 0, 29]


def test_each_player_starts_with_four_pieces_at_home():
    assert Race.new([1, 3]).pieces == {1: (-1, -1, -1, -1), 3: (-1, -1, -1, -1)}


def test_by_default_the_duties_are_on_and_the_other_settings_off():
    assert Race.new([0, 2]).rules == Rules(
        forced_entry=True, forced_capture=True, no_goal_jump=False, play_for_places=False
    )


# Possible moves


def test_a_six_enters_and_pieces_at_home_make_one_move():
    assert moves(race({}).roll(6)) == [(HOME, 0)]


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5])
def test_no_other_roll_enters(face):
    assert moves(race({0: [7]}).roll(face)) == [(7, 7 + face)]


def test_a_piece_advances_by_exactly_the_roll_into_and_along_the_goal_lane():
    assert moves(race({0: [5, 39, 40]}).roll(2)) == [(40, 42), (39, 41), (5, 7)]


def test_a_piece_cannot_pass_the_last_goal_square():
    assert moves(race({0: [39, 40]}).roll(4)) == [(39, 43)]


def test_no_move_ends_on_an_own_piece():
    assert moves(race({0: [5, 8]}).roll(3)) == [(8, 11)]


def test_no_piece_enters_onto_an_own_piece():
    assert moves(race({0: [0]}, forced_entry=False).roll(6)) == [(0, 6)]


def test_any_piece_may_be_jumped():
    assert (5, 9) in moves(race({0: [5, 6], 2: [27, 28]}).roll(4))


def test_a_rival_is_not_safe_on_its_own_start_square():
    assert race({0: [17], 2: [0]}).roll(3).moves == (Move(17, 20, captures=2),)


def test_own_pieces_in_the_goal_lane_may_be_jumped_by_default():
    assert moves(race({0: [39, 41]}).roll(3)) == [(39, 42)]


@pytest.mark.parametrize(("own", "face"), [([39, 41], 3), ([40, 41], 3), ([37, 40], 4)])
def test_no_goal_jump_forbids_passing_an_own_piece_in_the_goal_lane(own, face):
    assert moves(race({0: [5, *own]}, no_goal_jump=True).roll(face)) == [(5, 5 + face)]


def test_no_goal_jump_still_allows_jumping_on_the_track():
    assert moves(race({0: [37, 39]}, no_goal_jump=True).roll(4)) == [(39, 43), (37, 41)]


def test_a_captured_rival_goes_home():
    assert turn(race({0: [5], 2: [3, 28]}), 3).pieces == {0: (-1, -1, -1, 8), 2: (-1, -1, -1, 3)}


def test_entering_captures_too():
    assert turn(race({2: [20]}), 6).pieces[2] == (HOME,) * 4


def test_seat_zero_can_be_captured_like_any_other():
    assert race({0: [28], 2: [5, 12]}, first=2).roll(3).moves == (Move(5, 8, captures=0),)


def test_a_piece_in_the_goal_lane_neither_captures_nor_is_captured():
    assert race({0: [38], 2: [21]}).roll(3).moves == (Move(38, 41),)
    assert race({0: [18], 2: [41]}).roll(3).moves == (Move(18, 21),)


# Duties


def test_on_a_six_a_piece_must_enter():
    assert moves(race({0: [10]}).roll(6)) == [(HOME, 0)]


@pytest.mark.parametrize("face", [1, 4, 6])
def test_the_start_square_must_be_cleared_while_a_piece_waits(face):
    assert moves(race({0: [0, 10]}).roll(face)) == [(0, face)]


def test_the_start_square_need_not_be_cleared_once_nobody_waits():
    assert len(race({0: [0, 10, 20, 30]}).roll(1).moves) == 4


def test_a_duty_that_leaves_no_move_passes_to_the_next():
    assert moves(race({0: [0, 3, 10], 2: [33]}).roll(3)) == [(10, 13)]


def test_entering_comes_before_capturing():
    assert moves(race({0: [10], 2: [36]}).roll(6)) == [(HOME, 0)]


def test_clearing_the_start_square_comes_before_capturing():
    assert moves(race({0: [0, 10], 2: [33]}).roll(3)) == [(0, 3)]


def test_a_capture_must_be_played_and_among_several_the_player_chooses():
    assert moves(race({0: [5, 10, 15], 2: [28, 38]}).roll(3)) == [(15, 18), (5, 8)]


def test_without_forced_entry_neither_entering_nor_clearing_is_a_duty():
    assert moves(race({0: [10]}, forced_entry=False).roll(6)) == [(10, 16), (HOME, 0)]
    assert moves(race({0: [0, 10]}, forced_entry=False).roll(2)) == [(10, 12), (0, 2)]


def test_without_forced_capture_a_capture_may_be_passed_up():
    assert moves(race({0: [5, 10], 2: [28]}, forced_capture=False).roll(3)) == [(10, 13), (5, 8)]


def test_a_player_with_a_legal_move_must_play_one():
    with refused("move_due"):
        race({0: [5]}).roll(3).roll(3)


# Turns


def test_turns_go_clockwise_past_empty_seats():
    state = race({0: [1], 2: [1], 3: [1]}, first=2)
    assert [(state := turn(state, 1)).turn for _ in range(4)] == [3, 0, 2, 3]


def test_after_every_six_the_player_rolls_again_with_no_limit():
    state = race({0: [1, 2, 3, 4]})
    assert {(state := turn(state, 6)).turn for _ in range(12)} == {0}


def test_a_six_that_gives_no_move_gives_another_roll():
    state = race({0: ALMOST}).roll(6)
    assert (state.turn, state.moves) == (0, ())


def test_the_fourth_piece_in_the_goal_lane_ends_the_turn_even_on_a_six():
    assert turn(race({0: [34, 41, 42, 43], 1: []}, play_for_places=True), 6).turn == 1


@pytest.mark.parametrize("own", [[], [43], [42, 43], [41, 42, 43]])
def test_a_player_who_needs_a_six_has_three_tries(own):
    state = race({0: own})
    assert [(state := state.roll(5)).turn for _ in range(3)] == [0, 0, 2]


@pytest.mark.parametrize("own", [[42], [41, 43], [40, 42, 43], ALMOST])
def test_a_piece_that_could_still_move_means_one_roll_only(own):
    assert race({0: own}).roll(5).turn == 2


def test_tries_are_judged_when_the_turn_starts():
    assert turn(race({0: [5], 2: [28]}), 3).tries_left == 3


def test_tries_are_judged_afresh_after_a_six_once_its_move_is_played():
    assert turn(race({}), 6).tries_left == 1
    assert turn(race({0: [37]}, forced_entry=False), 6).tries_left == 3


def test_packing_a_piece_without_a_six_gives_no_further_try():
    assert turn(race({0: [42]}), 1).turn == 2


# End and places


def test_the_first_with_four_pieces_in_the_goal_lane_wins_and_the_game_ends():
    state = turn(race({0: ALMOST, 1: [5]}), 1)
    assert (state.over, state.turn, state.places()) == (True, None, {0: 1, 1: 2, 2: 3})


def test_playing_for_places_skips_those_who_have_finished():
    state = turn(race({0: ALMOST, 1: [5], 2: [5]}, play_for_places=True), 1)
    assert turn(turn(state, 1), 1).turn == 1


def test_playing_for_places_ends_when_one_player_is_left():
    assert turn(turn(race({0: ALMOST, 1: ALMOST}, play_for_places=True), 1), 1).over
    assert turn(race({0: ALMOST}, play_for_places=True), 1).over


def test_the_host_may_stop_once_someone_has_finished_even_while_a_move_is_due():
    state = turn(race({0: ALMOST, 1: [5]}, play_for_places=True), 1).roll(2).stop()
    assert (state.over, state.moves, state.places()) == (True, (), {0: 1, 1: 2, 2: 3})


def test_the_host_may_not_stop_sooner():
    with refused("nobody_finished"):
        race({0: ALMOST, 1: []}, play_for_places=True).stop()


def test_those_who_finished_are_placed_in_that_order():
    state = race({0: ALMOST, 1: [], 2: ALMOST}, first=2, play_for_places=True)
    assert turn(turn(state, 1), 1).places() == {2: 1, 0: 2, 1: 3}


def test_pieces_in_the_goal_lane_count_before_advance():
    assert race({0: [36, 37, 38, 39], 2: [40]}).places() == {2: 1, 0: 2}


def test_advance_is_the_sum_of_progress_plus_one():
    assert race({0: [0, 4], 1: [5], 2: [4]}).places() == {0: 1, 1: 1, 2: 3}


def test_equals_share_a_place_and_the_next_is_skipped():
    assert race({0: [9], 1: [5], 2: [5], 3: []}).places() == {0: 1, 1: 2, 2: 2, 3: 4}


# Refusals and values


@pytest.mark.parametrize(
    ("state", "face", "origin", "reason"),
    [
        (race({0: [5]}), 3, 6, "no_piece_there"),
        (race({0: [5]}), 3, HOME, "needs_six"),
        (race({0: [5, 8]}), 3, 5, "own_piece"),
        (race({0: [5, 41]}), 3, 41, "overshoots"),
        (race({0: [5, 39, 41]}, no_goal_jump=True), 3, 39, "goal_jump"),
        (race({0: [5]}), 6, 5, "must_enter"),
        (race({0: [0, 5]}), 3, 5, "must_clear_start"),
        (race({0: [5, 10], 2: [28]}), 3, 10, "must_capture"),
    ],
)
def test_a_piece_that_may_not_move_says_why(state, face, origin, reason):
    with refused(reason):
        state.roll(face).move_from(origin)


def test_a_move_for_another_roll_is_refused():
    state = race({0: [5]})
    with refused("stale_move"):
        state.roll(2).play(state.roll(3).moves[0])


def test_no_move_is_played_before_the_roll():
    with refused("roll_due"):
        race({0: [5]}).play(Move(5, 8))


def test_a_race_can_be_copied_and_sent_to_another_process():
    state = race({0: [5]}).roll(3)
    assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == state
