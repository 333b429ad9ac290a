"""The race's public API and its record."""

import pytest

from game.race import Race, Rules
from game.records.record import replay
from tests.helpers.games import record, refused

HOME = [-1, -1, -1, -1]
EXAMPLE = record(
    "race",
    rules={"forced_capture": False},
    first=0,
    start={"0": [-1, -1, 5, 41], "2": HOME},
    events=[["roll", 6], ["move", -1], ["roll", 3], ["move", 0]],
)
FOR_PLACES = record(
    "race", (0, 1, 2), rules={"play_for_places": True}, first=0, start={"0": [39, 41, 42, 43]}
)


def test_the_public_api_works_as_documented():
    before = Race.new(seats=[0, 2], rules=Rules(no_goal_jump=True), first=0)
    race = before.roll(6)
    move = race.moves[0]
    assert (move.origin, move.target, move.captures) == (-1, 0, None)
    race = race.play(move)
    assert (race.turn, race.pieces[0], race.places()) == (0, (-1, -1, -1, 0), {0: 1, 2: 2})
    assert (before.moves, list(before.pieces[0])) == ((), HOME)


def test_the_example_record_has_the_example_summary():
    assert replay(EXAMPLE).summary() == {
        "over": False,
        "turn": 2,
        "pieces": {"0": [-1, 3, 5, 41], "2": HOME},
        "moves": [],
        "places": {"0": 1, "2": 2},
    }


def test_the_summary_lists_the_moves_that_are_due_in_letter_order():
    due = {
        **EXAMPLE,
        "start": {"0": [5, -1, 9, -1], "2": [28, -1, -1, -1]},
        "events": [["roll", 3]],
    }
    assert replay(due).summary()["moves"] == [[9, 12, None], [5, 8, 2]]


def test_a_seat_missing_from_the_start_is_all_at_home():
    assert replay(FOR_PLACES).summary()["pieces"]["1"] == HOME


def test_stop_ends_a_game_for_places_even_while_a_move_is_due():
    events = [["roll", 1], ["move", 39], ["roll", 6], ["stop"]]
    summary = replay({**FOR_PLACES, "events": events}).summary()
    assert (summary["over"], summary["turn"], summary["moves"]) == (True, None, [])


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ({"1": HOME}, "start_not_seated"),
        ({"00": HOME}, "start_not_seated"),
        ({"0": [-1, -1, -1]}, "start_pieces"),
        ({"0": [-2, -1, -1, -1]}, "start_pieces"),
        ({"0": [44, -1, -1, -1]}, "start_pieces"),
        ({"0": [True, -1, -1, -1]}, "start_pieces"),
        ({"0": [5.0, -1, -1, -1]}, "start_pieces"),
        ({"0": [[5], -1, -1, -1]}, "start_pieces"),
        ({"0": [40, 41, 42, 43]}, "start_finished"),
        ({"0": [5, 5, -1, -1]}, "start_shared_square"),
        ({"0": [41, 41, -1, -1]}, "start_shared_square"),
        ({"0": [25, -1, -1, -1], "2": [5, -1, -1, -1]}, "start_shared_square"),
        ({"0": "home"}, "not_list"),
        ([HOME, HOME], "not_object"),
    ],
)
def test_an_impossible_start_is_refused(start, name):
    with refused(name):
        replay(record("race", start=start))


@pytest.mark.parametrize(
    ("first", "name"), [(1, "first_not_seated"), (False, "not_number"), (None, "not_number")]
)
def test_a_first_player_who_is_not_seated_is_refused(first, name):
    with refused(name):
        replay(record("race", first=first))


@pytest.mark.parametrize(
    ("events", "name"),
    [
        *[([["roll", face]], "no_such_face") for face in (0, 7, True, 6.0, float("nan"), "6", [6])],
        *[([["roll", 6], ["move", origin]], "not_number") for origin in (-1.0, True, None, {})],
        *[([odd], "no_such_event") for odd in ([], ["roll"], ["roll", 1, 1], ["stop", 0], "stop")],
        ([["move", -1]], "roll_due"),
        ([["roll", 6], ["roll", 6]], "move_due"),
        ([["roll", 6], ["move", 0]], "no_piece_there"),
        ([["stop"]], "nobody_finished"),
    ],
)
def test_an_illegal_event_is_refused_with_its_index(events, name):
    with refused(name, event=len(events)):
        replay(record("race", events=[["roll", 1], *events, ["roll", 1]]))


@pytest.mark.parametrize("event", [["roll", 1], ["move", -1], ["stop"]])
def test_an_event_after_the_end_is_refused(event):
    with refused("game_over", event=2):
        replay({**FOR_PLACES, "rules": {}, "events": [["roll", 1], ["move", 39], event]})
