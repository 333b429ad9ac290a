"""The cues of the trail game's countdown and scoring, and that each card keeps its identity."""

from random import Random

from game.trail.record import Draw, Lay
from game.trail.ui.cards import Tracker
from game.trail.ui.cues import TICKS, Beat, countdown, scoring_scenes
from tests.helpers.games import random_match
from tests.helpers.positions import holding

UP, CALL = Lay(0, "U", (5, 8), "U"), Lay(0, "G", (5, 7), None)


def after(match, *events):
    for event in events:
        match.add(event)
    return match


def test_the_countdown_in_calm_mode_is_only_the_shout():
    assert [cue.number for cue in countdown(calm=False)] == [3, 2, 1, 0]
    assert [cue.number for cue in countdown(calm=True)] == [1, 0]


def test_a_right_path_is_walked_then_hands_pass_scores_rise_and_priscilla_is_caught():
    scenes = [*scoring_scenes(after(holding("U G L"), UP, CALL))]
    assert [scene.beat.name for scene in scenes] == [
        *("CALL", "STEP", "STEP", "RIGHT", "PASS", *["COUNT"] * TICKS, "CAPTURE", "END")
    ]
    assert (scenes[0].scores, scenes[-1].scores) == ({0: 0, 2: 0}, {0: 6, 2: 1})
    assert scenes[2].verdicts == {(5, 8): True, (5, 7): True}


def test_the_walk_stops_at_the_first_mistake_and_the_path_is_then_discarded():
    astray, call = Lay(0, "U", (4, 8), "U"), Lay(0, "G", (4, 7), None)
    _, step, wrong, count, *_, end = scoring_scenes(after(holding("U U G"), UP, astray, call))
    assert (step.beat, wrong.beat, count.beat) == (Beat.STEP, Beat.WRONG, Beat.COUNT)
    assert (wrong.discarded, count.discarded) == ((), (0,))
    assert (end.caption.key, end.verdicts) == (
        "trail.wrong.off_arrow",
        {(5, 8): True, (4, 8): False},
    )


def test_of_equal_cards_the_first_drawn_is_the_first_laid():
    match = after(holding("U L U"), Draw(2, 0), UP, Lay(0, "U", (5, 7), "U"))
    assert Tracker(match).on_the_table(len(match.events)) == (((5, 8), (0, 64)), ((5, 7), (0, 62)))


def test_a_card_is_the_one_that_was_dealt_there_and_is_laid_only_once_in_a_game():
    for seed in range(6):
        match, known = random_match("trail", seed), []
        for index, event in enumerate(match.events, 1):
            if isinstance(event, Lay):
                pile, beneath = identity = dict(Tracker(match).on_the_table(index))[event.cell]
                assert match.states[0].piles[pile][-1 - beneath] == event.card
                known.append(identity)
        assert len(set(known)) == len(known) > 3


def test_a_tracker_that_follows_a_match_back_and_forth_agrees_with_a_new_one():
    rng, match = Random(1), random_match("trail", 1)
    tracker, rounds = Tracker(match), set()
    for _ in range(200):
        if rng.random() < 0.1 or match.state.over:
            match.rewind(max(len(match.events) - rng.randrange(12), 0))
        for _ in range(rng.randrange(12)):
            if options := match.rulebook.options(match.state):
                match.add(rng.choice(options))
        index = len(match.events) if rng.random() < 0.8 else rng.randrange(len(match.events))
        cards = tracker.on_the_table(index)
        assert cards == Tracker(match).on_the_table(index)
        if (trail := match.states[index]).in_round and match.events[index - 1].kind != "ready":
            laid = {it.cell for seat_state in trail.seat_states.values() for it in seat_state.path}
            assert dict(cards).keys() == laid
            rounds.add(trail.rounds)
    assert len(rounds) > 1
