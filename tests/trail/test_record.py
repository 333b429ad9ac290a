"""The trail game's record: its summary, and the deals and events that are refused."""

import pytest

from game.records.record import replay
from game.trail.rules import without
from tests.helpers.games import record, refused
from tests.helpers.positions import WHOLE_DECK

REST = list(without(without(tuple(WHOLE_DECK), "U"), "G"))
PILES = [["U", "G", *REST[:31]], REST[31:]]
OPENING = [["ready", 0], ["ready", 2], ["draw", 0, 0]]


def test_the_example_record_has_the_example_summary():
    events = [*OPENING, ["lay", 0, "U", [5, 8], "U"], ["draw", 0, 0], ["lay", 0, "G", [5, 7], None]]
    assert replay(
        record("trail", rules={"guided": True}, piles=PILES, events=events)
    ).summary() == {
        "over": False,
        "rounds": 1,
        "captured": 1,
        "discarded": 0,
        "piles": [31, 32],
        "hands": {"0": [], "2": []},
        "scores": {"0": 6, "2": 0},
        "places": {"0": 1, "2": 2},
    }


def test_in_mid_round_hands_are_sorted_as_text_and_a_path_scores_nothing():
    events = [*OPENING, ["lay", 0, "U", [5, 8], "U"], ["draw", 0, 1], *[["draw", 0, 0]] * 2]
    summary = replay(record("trail", piles=PILES, events=events)).summary()
    assert (summary["hands"], summary["scores"]) == (
        {"0": ["G", "L", "U"], "2": []},
        {"0": 0, "2": 0},
    )


def test_piles_may_be_of_any_size_but_an_empty_one_gives_no_card():
    with refused("empty_pile", event=2):
        replay(record("trail", piles=[[], WHOLE_DECK], events=OPENING))


@pytest.mark.parametrize(
    ("piles", "name"),
    [
        ([WHOLE_DECK], "pile_count"),
        ([WHOLE_DECK, [], []], "pile_count"),
        ([WHOLE_DECK[1:], []], "wrong_deck"),
        ([WHOLE_DECK, ["G"]], "wrong_deck"),
        ([WHOLE_DECK[1:], ["R"]], "wrong_deck"),
        ([WHOLE_DECK, ["RL"]], "no_such_card"),
        ([WHOLE_DECK, [["L"]]], "not_text"),
        ([WHOLE_DECK[1:], "L"], "not_list"),
        ({"0": WHOLE_DECK, "2": []}, "not_list"),
    ],
)
def test_a_wrong_deck_is_refused(piles, name):
    with refused(name):
        replay(record("trail", piles=piles))


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (["ready", 0], "already_ready"),
        (["ready", 1], "not_seated"),
        (["ready", False], "not_number"),
        (["draw", 0, 2], "no_such_pile"),
        (["draw", 0, -1], "no_such_pile"),
        (["draw", 0, True], "not_number"),
        (["draw", [0], 0], "not_number"),
        (["lay", 2, "U", [5, 2], "U"], "not_in_hand"),
        (["lay", 0, ["U"], [5, 8], "U"], "not_text"),
        (["lay", 0, "U", [5.0, 8], "U"], "not_number"),
        (["lay", 0, "U", [5, 8], ["U"]], "no_such_heading"),
        (["lay", 0, "U", [5, 8], ""], "no_such_heading"),
        (["lay", 0, "U", [5, 7], "U"], "not_start_cell"),
        (["lay", 0, "U", "58", "U"], "no_such_event"),
        (["lay", 0, "U", [5, 8]], "no_such_event"),
        (["roll", 6], "no_such_event"),
    ],
)
def test_an_illegal_event_is_refused_with_its_index(event, name):
    with refused(name, event=3):
        replay(record("trail", piles=PILES, events=[*OPENING, event]))
