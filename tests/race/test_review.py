"""The review of a race: chances, luck, choice and turning points."""

from itertools import accumulate, pairwise
from random import Random

import pytest

from game.race import Race, Rules
from game.race.analysis.review import Review, win_chances
from game.race.record import Event, Play, Roll, Stop, apply
from simulation.race import event_between, states

DONE = [41, 42, 43]


def reviewed(start: Race, events: list[Event]) -> Review:
    review = Review(list(accumulate(events, apply, initial=start)), events)
    while not review.step():
        pass
    return review


@pytest.fixture(scope="module")
def game() -> list[Race]:
    start = Race.new([0, 1, 3], Rules(play_for_places=True))
    return list(states(start, {0: "hard", 1: "random", 3: "normal"}, Random(5)))


@pytest.fixture(scope="module")
def review(game: list[Race]) -> Review:
    return reviewed(game[0], [event_between(*pair) for pair in pairwise(game)])


def test_every_state_has_chances_that_sum_to_one(game: list[Race], review: Review) -> None:
    for race, chances in zip(game, review.chances, strict=True):
        assert chances == win_chances(race)
        assert tuple(chances) == race.seats
        assert min(chances.values()) >= 0
        assert sum(chances.values()) == pytest.approx(1)
        assert not race.finished or chances[race.finished[0]] == 1


def test_a_new_game_is_about_even() -> None:
    for seats in [0, 2], [0, 1, 2, 3]:
        even = dict.fromkeys(seats, 1 / len(seats))
        assert win_chances(Race.new(seats)) == pytest.approx(even, abs=0.03)


def test_a_duel_of_last_pieces_has_the_chance_that_arithmetic_gives() -> None:
    race = Race.new([0, 2], pieces={0: [39, *DONE], 2: [39, *DONE]})
    # Each needs a 1, and a 6 rolls again: a turn wins one time in five, and seat 0 goes first.
    assert win_chances(race)[0] == pytest.approx(5 / 9, abs=0.03)


def test_each_failed_try_lowers_the_chance() -> None:
    race = Race.new([0, 2], pieces={0: [-1, *DONE], 2: [20, *DONE]})
    chances = [win_chances(state)[0] for state in accumulate([1, 1, 1], Race.roll, initial=race)]
    assert all(before > after for before, after in pairwise(chances))


def test_hard_loses_nothing_by_choice_and_random_does(review: Review) -> None:
    best, total = review.choices[0]
    assert best == total > 0
    assert review.lost[0] == 0 < review.choice[0]
    best, total = review.choices[1]
    assert 0 < best < total
    assert review.lost[1] > 0


def test_luck_averages_to_nothing_over_the_six_faces() -> None:
    race = Race.new([0, 2], pieces={0: [-1, 3, 15, 30], 2: [-1, 38, 42, 43]})
    luck = {face: reviewed(race, [Roll(face)]).luck for face in range(1, 7)}
    assert sum(each[0] for each in luck.values()) == pytest.approx(0)
    assert max(luck, key=lambda face: luck[face][0]) == 3  # which captures
    assert all(each[2] == 0 for each in luck.values())


def test_a_capture_is_a_turning_point_and_passing_it_up_is_a_mistake() -> None:
    pieces = {0: [15, 30, 42, 43], 2: [38, *DONE]}
    race = Race.new([0, 2], Rules(forced_capture=False), pieces=pieces)
    taken = reviewed(race, [Roll(3), Play(15)])
    assert taken.turning_points == [(2, 0, "capture", taken.chances[2][0] - taken.chances[0][0])]
    missed = reviewed(race, [Roll(3), Play(30)])
    assert missed.turning_points == [(2, 0, "mistake", -missed.lost[0])]
    assert missed.choice[0] == pytest.approx(-missed.lost[0] / 2)
    assert (taken.choices[0], missed.choices[0]) == ((1, 1), (0, 1))


def test_turning_points_are_few_in_order_and_name_who_acted(
    game: list[Race], review: Review
) -> None:
    points = review.turning_points
    assert len(points) == 3
    assert points == sorted(points)
    for index, seat, kind, _ in points:
        assert game[index - 1].turn == seat
        assert bool(game[index - 1].moves) == (kind != "roll")


def test_nothing_counts_once_first_place_is_decided() -> None:
    race = Race.new(
        [0, 1, 2], Rules(play_for_places=True), pieces={0: [39, *DONE], 1: [1, 5, 9, 13]}
    )
    review = reviewed(race, [Roll(1), Play(39), Roll(2), Play(5), Stop()])
    assert [point[:3] for point in review.turning_points] == [(2, 0, "goal")]
    assert (review.luck[1], review.choices[1]) == (0, (0, 0))


def test_a_step_judges_one_state_even_if_the_game_goes_on() -> None:
    played, events = [Race.new([0, 2]), Race.new([0, 2]).roll(6)], [Roll(6)]
    review = Review(played, events)
    played.clear()
    assert review.progress == 0
    assert [(review.step(), review.progress) for _ in range(3)] == [
        (False, 0.5),
        (True, 1),
        (True, 1),
    ]


def test_a_game_with_no_events_has_an_empty_review() -> None:
    review = reviewed(Race.new([0, 2]), [])
    assert (len(review.chances), review.turning_points, review.luck) == (1, [], {0: 0, 2: 0})


def test_states_and_events_must_belong_together() -> None:
    with pytest.raises(ValueError, match="need 2 states"):
        Review([Race.new([0, 2])], [Roll(6)])
