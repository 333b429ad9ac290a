"""One test for each sentence of the trail game's rules."""

import random
from collections import Counter

import pytest

from game.trail.record import shuffled_piles
from game.trail.rules import Rules, Trail
from tests.helpers.games import refused
from tests.helpers.positions import SPIRAL, WHOLE_DECK, round_with, walk, with_score_pile

NEW = Trail.new([0, 2], [WHOLE_DECK[:30], WHOLE_DECK[30:]])


def mistakes(trail, seat=0):
    return trail.seat_states[seat].path[-1].mistakes


def score_piles(trail):
    return {
        seat: " ".join(sorted(seat_state.score_pile))
        for seat, seat_state in trail.seat_states.items()
    }


# Cards


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_65_cards_are_split_into_a_pile_for_each_player(players):
    piles = shuffled_piles(players, random.Random(1))
    assert len(piles) == players
    assert max(map(len, piles)) - min(map(len, piles)) <= 1
    assert Counter(card for pile in piles for card in pile) == Counter(
        L=11, R=11, U=11, D=11, LR=8, UD=8, G=5
    )


def test_anyone_draws_the_top_card_of_any_pile():
    trail = NEW.ready(0).ready(2).draw(0, 1).draw(2, 0)
    assert (trail.seat_states[0].hand, trail.seat_states[2].hand) == (("U",), ("L",))
    assert trail.piles == (NEW.piles[0][1:], NEW.piles[1][1:])


def test_the_piles_are_not_refilled_or_reshuffled_between_rounds():
    assert walk(round_with({0: "U G", 2: "L"}, "D G R"), 0, "U G").piles == (("D", "G", "R"), ())


# Table


def test_a_players_next_cell_is_at_first_their_start_cell():
    seat_states = round_with(dict.fromkeys(range(4), "")).seat_states
    assert [seat_state.next_cell for seat_state in seat_states.values()] == [
        (5, 8),
        (2, 5),
        (5, 2),
        (8, 5),
    ]


@pytest.mark.parametrize(
    ("card", "cell"), [("U", (2, 4)), ("D", (2, 6)), ("L", (1, 5)), ("R", (3, 5))]
)
def test_directions_are_the_tables_and_the_last_card_points_at_the_next_cell(card, cell):
    assert walk(round_with({0: "", 1: card}), 1, card).seat_states[1].next_cell == cell


def test_the_table_has_eleven_by_eleven_cells():
    assert sum(NEW.is_free((x, y), 0) for x in range(-2, 14) for y in range(-2, 14)) == 11 * 11 - 1
    assert NEW.is_free((0, 0), 0)
    assert NEW.is_free((10, 10), 0)


def test_a_next_cell_is_free_for_its_owner_alone():
    assert [NEW.is_free((5, 2), seat) for seat in (0, 2)] == [False, True]


def test_nobody_else_may_lay_a_card_on_a_next_cell():
    trail = walk(walk(round_with({0: "U U U U L U", 2: "D"}), 2, "D"), 0, "U U U U L")
    with refused("cell_not_free"):
        trail.lay(0, "U", (5, 3), "U")


def test_the_start_cell_of_an_empty_seat_is_free():
    assert NEW.is_free((2, 5), 0)


# A round


def test_by_default_every_setting_is_off():
    assert NEW.rules == Rules(guided=False, check_all=False)


def test_a_round_starts_when_every_player_is_ready():
    assert [t.in_round for t in (NEW, NEW.ready(2), NEW.ready(2).ready(0))] == [False, False, True]


def test_a_hand_has_no_limit_and_a_card_that_could_be_laid_may_be_kept():
    trail = NEW.ready(0).ready(2)
    for _ in range(35):
        trail = trail.draw(0, 1)
    assert len(trail.seat_states[0].hand) == 35
    assert trail.in_round


@pytest.mark.parametrize(("heading", "cell"), [("L", (4, 8)), ("R", (6, 8))])
def test_the_heading_of_a_two_way_card_is_chosen_as_it_is_laid(heading, cell):
    assert (
        round_with({0: "LR", 2: ""}).lay(0, "LR", (5, 8), heading).seat_states[0].next_cell == cell
    )


def test_a_laid_card_leaves_the_hand():
    assert walk(round_with({0: "U U L", 2: ""}), 0, "U").seat_states[0].hand == ("L", "U")


def test_a_gorilla_needs_a_direction_card_before_it():
    with refused("gorilla_first"):
        walk(round_with({0: "G", 2: ""}), 0, "G")


def test_a_gorilla_ends_the_round_at_once_and_its_player_is_the_caller():
    trail = walk(round_with({0: "U", 2: "D G"}), 2, "D G")
    assert (trail.in_round, trail.rounds, trail.last_round.caller) == (False, 1, 2)


def test_a_gorilla_may_be_kept_in_the_hand():
    assert walk(round_with({0: "U U G", 2: ""}), 0, "U U").draw(0, 0).in_round


@pytest.mark.parametrize(
    ("card", "cell", "heading", "name"),
    [
        ("R", (5, 6), "R", "not_in_hand"),
        ("L", (5, 6), "U", "no_such_heading"),
        ("L", (5, 6), None, "no_such_heading"),
        ("UD", (5, 6), "UD", "no_such_heading"),
        ("G", (5, 6), "U", "no_such_heading"),
        ("L", (5, 7), "L", "cell_not_free"),
        ("L", (5, 8), "L", "cell_not_free"),
        ("L", (5, 11), "L", "cell_not_free"),
        ("L", (4, 6), "L", "not_adjacent"),  # only a corner is shared
        ("L", (4, 8), "L", "not_adjacent"),  # at the start of the path
    ],
)
def test_some_lays_are_always_refused(card, cell, heading, name):
    with refused(name):
        walk(round_with({0: "U U L UD G", 2: ""}), 0, "U U").lay(0, card, cell, heading)


def test_a_first_card_goes_on_the_start_cell():
    with refused("not_start_cell"):
        round_with({0: "U", 2: ""}).lay(0, "U", (5, 7), "U")


def test_no_action_is_taken_outside_a_round():
    with refused("outside_round"):
        NEW.ready(0).draw(0, 0)
    with refused("outside_round"):
        walk(walk(round_with({0: "U G", 2: "D"}), 0, "U G"), 2, "D")


# Mistakes


def test_a_card_beside_the_next_cell_is_off_the_arrow_and_leads_on_from_there():
    trail = walk(round_with({0: "U L", 2: ""}), 0, "U").lay(0, "L", (4, 8), "L")
    assert (mistakes(trail), trail.seat_states[0].next_cell) == (("off_arrow",), (3, 8))


def test_a_gorilla_too_must_follow_the_arrow():
    trail = walk(round_with({0: "U G", 2: ""}), 0, "U").lay(0, "G", (4, 8), None)
    assert mistakes(trail.last_round) == ("off_arrow",)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [("U D", ""), ("U L D R", ""), ("D D D", ""), ("U U U U U U", "L"), ("U U U U U U", "")],
    ids=["back", "crossing", "off the table", "another path", "another's next cell"],
)
def test_pointing_at_a_cell_that_is_not_free_is_a_dead_end_and_leaves_no_next_cell(mine, theirs):
    trail = walk(walk(round_with({0: mine, 2: theirs}), 2, theirs), 0, mine)
    assert (mistakes(trail), trail.seat_states[0].next_cell) == (("dead_end",), None)


def test_after_a_dead_end_a_card_is_off_the_arrow_but_gives_a_next_cell_again():
    trail = walk(round_with({0: "U D L L", 2: ""}), 0, "U D").lay(0, "L", (4, 7), "L")
    assert (mistakes(trail), mistakes(walk(trail, 0, "L"))) == (("off_arrow",), ())


def test_one_card_can_be_both_mistakes():
    trail = walk(round_with({0: "U R", 2: ""}), 0, "U").lay(0, "R", (4, 8), "R")
    assert mistakes(trail) == ("off_arrow", "dead_end")


def test_guided_refuses_a_mistake():
    trail = walk(round_with({0: "U D", 2: ""}, guided=True), 0, "U")
    with refused("dead_end"):
        walk(trail, 0, "D")
    with refused("off_arrow"):
        trail.lay(0, "D", (4, 8), "D")


def test_paths_may_run_side_by_side():
    trail = walk(round_with({0: "U U U U", 2: "L D D D D"}), 0, "U U U U")
    assert not walk(trail, 2, "L D D D D").seat_states[2].went_wrong


# Empty piles


def test_the_round_ends_with_no_caller_when_the_last_card_that_fits_is_laid():
    trail = walk(round_with({0: "U D", 2: ""}, pile=""), 0, "U")
    assert (trail.rounds, trail.last_round.caller) == (1, None)


def test_the_round_ends_with_no_caller_after_a_draw_too():
    assert walk(round_with({0: "U", 2: ""}, pile="D"), 0, "U").draw(0, 0).rounds == 1


def test_the_round_goes_on_while_anyone_can_lay_without_a_mistake():
    assert walk(round_with({0: "U", 2: "L"}, pile=""), 0, "U").in_round


def test_a_gorilla_that_could_be_laid_keeps_the_round_going():
    assert walk(round_with({0: f"{SPIRAL} G", 2: ""}, pile=""), 0, SPIRAL).in_round


def test_a_gorilla_with_no_path_does_not_keep_the_round_going():
    assert round_with({0: "", 2: ""}, pile="G").draw(0, 0).rounds == 1


def test_a_player_with_an_earlier_mistake_can_still_keep_the_round_going():
    assert walk(round_with({0: "U L L", 2: ""}, pile=""), 0, "U").lay(0, "L", (4, 8), "L").in_round


def test_a_player_who_is_boxed_in_does_not_hold_up_the_end():
    trail = walk(round_with({0: f"{SPIRAL} U G L", 2: ""}, pile=""), 0, f"{SPIRAL} U")
    assert (trail.over, trail.last_round.caller) == (True, None)


# After a round


def test_the_callers_path_is_discarded_for_any_mistake_and_its_gorilla_is_not_captured():
    trail = walk(round_with({0: "U L G", 2: ""}), 0, "U").lay(0, "L", (4, 8), "L")
    trail = walk(trail, 0, "G")
    assert (trail.discards, trail.captured, trail.scores()) == (("U", "L", "G"), 0, {0: 0, 2: 0})


def test_only_the_callers_path_is_checked():
    trail = walk(walk(round_with({0: "U G", 2: "D U"}), 2, "D U"), 0, "U G")
    assert score_piles(trail) == {0: "G U", 2: "D U"}


def test_check_all_discards_every_path_with_a_mistake():
    trail = walk(walk(round_with({0: "U G", 2: "D U"}, check_all=True), 2, "D U"), 0, "U G")
    assert (score_piles(trail), trail.discards) == ({0: "G U", 2: ""}, ("D", "U"))


@pytest.mark.parametrize(("check_all", "discards"), [(False, ()), (True, ("U", "D"))])
def test_with_no_caller_only_check_all_checks_anything(check_all, discards):
    trail = round_with({0: "U D", 2: "L"}, pile="", check_all=check_all)
    assert walk(walk(trail, 0, "U D"), 2, "L").discards == discards


def test_hands_pass_to_the_next_player_clockwise_and_join_the_path_in_the_score_pile():
    trail = walk(round_with({0: "U G L", 1: "R G", 3: "D"}), 0, "U G")
    assert (score_piles(trail), trail.captured) == ({0: "D G U", 1: "L", 3: "G R"}, 2)


def test_a_caller_who_went_wrong_still_passes_and_receives():
    trail = walk(round_with({0: "U G L", 2: "R"}), 0, "U").lay(0, "G", (4, 8), None)
    assert score_piles(trail) == {0: "R", 2: "L"}


def test_the_table_is_cleared_for_the_next_round():
    trail = walk(walk(round_with({0: "U G L", 2: "D R"}), 2, "D"), 0, "U G")
    assert {s: c._replace(score_pile=()) for s, c in trail.seat_states.items()} == NEW.seat_states


# End


@pytest.mark.parametrize(("before", "over"), [("G G", False), ("G G G", True)])
def test_the_game_ends_after_the_round_in_which_the_fourth_gorilla_is_captured(before, over):
    assert walk(with_score_pile(round_with({0: "U G", 2: ""}), 2, before), 0, "U G").over is over


def test_a_discarded_gorilla_does_not_count_towards_the_four():
    trail = walk(with_score_pile(round_with({0: "U G", 2: ""}), 2, "G G G"), 0, "U")
    assert not trail.lay(0, "G", (4, 8), None).over


def test_the_game_ends_after_a_round_that_leaves_no_gorilla_in_the_piles():
    trail = walk(round_with({0: "U G", 2: ""}, pile="L R"), 0, "U")
    assert (trail.over, walk(trail, 0, "G").over) == (False, True)


def test_no_round_follows_the_end():
    with refused("game_over"):
        walk(round_with({0: "U G", 2: ""}, pile="L"), 0, "U G").ready(0)


def test_a_direction_card_scores_one_and_a_gorilla_five():
    assert with_score_pile(NEW, 2, "L UD G").scores() == {0: 0, 2: 7}


def test_most_points_win_and_equal_points_share_a_place():
    trail = with_score_pile(round_with({0: "", 1: "", 2: ""}), 1, "G")
    assert with_score_pile(trail, 2, "L L L L L").places() == {1: 1, 2: 1, 0: 3}
