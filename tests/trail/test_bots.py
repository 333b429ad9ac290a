"""The trail bots: legal, fair, never stuck, and as strong as their levels say."""

import random
import statistics
from itertools import islice

import pytest

from game.seats import LEVELS
from game.trail.bots.levels import decide, reaction
from game.trail.record import Draw, Lay, apply, options
from simulation.trail import Bot, calm_round, play, timed_round
from tests.helpers.games import random_match
from tests.helpers.positions import SPIRAL, round_with, walk, with_score_pile

DRAW = Draw(0, 0)
CALL = Lay(0, "G", (5, 7), None)


@pytest.fixture(scope="module")
def positions():
    """Every third moment of careless games, under all rules."""
    return [trail for seed in range(18) for trail in random_match("trail", seed).states[::3]]


def choices(trail, level, times=200):
    rng = random.Random(1)
    return [decide(trail, 0, level, rng) for _ in range(times)]


def hard(trail):
    return decide(trail, 0, "hard", random.Random(1))


def reshuffled(trail, rng):
    cards = [card for pile in trail.piles for card in pile]
    dealt = iter(rng.sample(cards, len(cards)))
    return trail._replace(piles=tuple(tuple(islice(dealt, len(pile))) for pile in trail.piles))


@pytest.mark.parametrize("level", LEVELS)
def test_a_decision_is_a_legal_draw_or_lay_of_the_bots_own_seat(positions, level):
    rng = random.Random(1)
    for trail in positions:
        legal = options(trail)
        for seat in trail.seats:
            if event := decide(trail, seat, level, rng):
                assert event in legal
                assert (event.kind, event.seat) in (("draw", seat), ("lay", seat))


@pytest.mark.parametrize("level", LEVELS)
def test_no_decision_depends_on_a_face_down_card(positions, level):
    for seed, trail in enumerate(positions):
        other = reshuffled(trail, random.Random(seed))
        for seat in trail.seats:
            first, second = (decide(t, seat, level, random.Random(seed)) for t in (trail, other))
            assert first == second


@pytest.mark.parametrize("level", LEVELS)
def test_with_empty_piles_a_bot_that_can_lay_rightly_acts(positions, level):
    rng = random.Random(1)
    for trail in positions:
        bare = trail._replace(piles=((),) * len(trail.piles))
        for seat in filter(bare.can_lay_rightly, bare.seats):
            assert decide(bare, seat, level, rng)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_never_all_wait(positions, level):
    rng = random.Random(1)
    for trail in positions:
        if trail.in_round:
            assert any(decide(trail, seat, level, rng) for seat in trail.seats)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("path", ["U", SPIRAL, f"{SPIRAL} U"], ids=["free", "cornered", "boxed in"])
def test_a_bot_ends_the_round_though_the_person_sits_on_a_gorilla(level, path):
    trail = walk(round_with({0: f"{path} G", 2: ""}, pile="L L G U"), 0, path)
    rng = random.Random(1)
    for _ in range(500):
        if event := decide(trail, 2, level, rng):
            trail = apply(trail, event)
    assert trail.rounds == 1


def test_easy_sometimes_errs_and_normal_and_hard_never_do():
    trail = walk(round_with({0: "U U D", 2: ""}), 0, "U")
    right = Lay(0, "U", (5, 7), "U")
    assert 170 < choices(trail, "easy").count(right) < 200
    assert choices(trail, "normal") == choices(trail, "hard") == [right] * 200


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_finds_a_way_on_after_a_dead_end(level):
    trail = walk(round_with({0: "U D L", 2: ""}), 0, "U D")
    assert all(apply(trail, event).seat_states[0].next_cell for event in choices(trail, level, 20))


def test_hard_empties_its_hand_before_it_calls_and_normal_does_not():
    trail = walk(round_with({0: "U U G", 2: ""}), 0, "U")
    assert (hard(trail), choices(trail, "normal", 1)) == (Lay(0, "U", (5, 7), "U"), [CALL])


def test_hard_calls_at_once_if_a_rival_could():
    assert hard(walk(walk(round_with({0: "U U G", 2: "D G"}), 2, "D"), 0, "U")) == CALL


def test_hard_holds_a_gorilla_that_would_end_the_game_in_defeat():
    trail = walk(round_with({0: "U G", 2: ""}), 0, "U")
    assert hard(with_score_pile(trail, 2, "G G G")) == DRAW


def test_hard_calls_at_once_if_that_wins_the_game():
    trail = walk(round_with({0: "U U G", 2: ""}), 0, "U")
    assert hard(with_score_pile(trail, 0, "G G G")) == CALL


def test_hard_stops_drawing_when_a_rival_is_about_to_call():
    assert choices(walk(round_with({0: "", 2: "D G"}), 2, "D"), "hard").count(None) > 170


def test_hard_draws_again_if_that_rival_plays_on_instead():
    assert hard(walk(round_with({0: "", 2: "D D D G"}), 2, "D D D")) == DRAW


def test_hard_turns_so_that_the_rest_of_its_hand_fits():
    trail = walk(round_with({0: "U U D LR", 2: ""}), 0, "U")
    for _ in range(3):
        trail = apply(trail, hard(trail))
    assert (trail.seat_states[0].hand, trail.seat_states[0].went_wrong) == ((), False)


@pytest.mark.parametrize("event", [None, DRAW, CALL, Lay(0, "U", (5, 8), "U")])
def test_reactions_vary_are_human_and_quicken_with_the_level(event):
    rng = random.Random(1)
    easy, casual, normal, quick = ([reaction(it, event, rng) for _ in range(200)] for it in LEVELS)
    assert sum(easy) > sum(casual) > sum(normal)
    assert statistics.mean(easy) > 2 * statistics.mean(normal) > 2 * statistics.mean(quick)
    assert 0.25 < min(quick) < 0.6 * max(quick)


@pytest.mark.parametrize(
    ("one", "rival", "play_round", "games", "lead"),
    [
        (Bot("casual", "casual"), Bot("easy", "easy"), timed_round, 20, 10),
        (Bot("normal", "normal"), Bot("casual", "casual"), timed_round, 20, 10),
        (Bot("hard", "hard"), Bot("normal", "normal"), timed_round, 40, 5),
        (Bot("hard", "normal"), Bot("normal", "normal"), calm_round, 300, 0),
    ],
)
def test_the_higher_level_scores_more(one, rival, play_round, games, lead):
    ends = [play({0: one, 2: rival}, play_round, random.Random(seed)) for seed in range(games)]
    assert statistics.mean(end.scores()[0] - end.scores()[2] for end in ends) > lead
