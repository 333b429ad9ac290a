"""What holds at every moment of a race, under each of the 16 combinations of rules."""

from itertools import pairwise, product
from random import Random

import pytest

from game.race.board import HOME
from game.race.rules import Rules
from tests.helpers import positions
from tests.helpers.games import played, random_match
from tests.helpers.positions import QUICK_LARGE

COMBINATIONS = [Rules(*flags) for flags in product((False, True), repeat=4)]


@pytest.fixture(scope="module", params=COMBINATIONS, ids=lambda r: "".join(f"{f:d}" for f in r))
def games(request):
    """The states of whole games of two, three and four, and of a short one on the large board."""
    seed, rules = 3 * COMBINATIONS.index(request.param), request.param._asdict()
    large = played(positions.race("pppppp", QUICK_LARGE, **rules), rng=Random(seed))
    return [*(random_match("race", seed + n, rules=rules).states for n in range(3)), large.states]


def moments(games):
    return [race for states in games for race in states]


def spot(race, seat, progress):
    """A square of the board. Each home and each goal lane is apart from all others."""
    side, track = {4: (10, 40), 6: (8, 48)}[race.board.arms]
    return (side * seat + progress) % track if HOME < progress < track else (seat, progress)


def test_every_game_ends_with_the_first_finisher_alone_in_first_place(games):
    for *_, end in games:
        assert end.over
        assert [seat for seat, place in end.places().items() if place == 1] == [end.finished[0]]


def test_everyone_has_four_pieces_and_no_two_share_a_square(games):
    for race in moments(games):
        assert all(
            len(own) == 4 and HOME <= min(own) <= max(own) < race.board.goal + 4
            for own in race.pieces.values()
        )
        spots = [spot(race, seat, p) for seat, own in race.pieces.items() for p in own if p != HOME]
        assert len(spots) == len(set(spots))


def test_no_square_carries_two_letters(games):
    for race in moments(games):
        ends = [
            spot(race, race.turn, end) for move in race.moves for end in (move.origin, move.target)
        ]
        assert len(ends) == len(set(ends))


def test_moves_are_lettered_from_the_piece_that_is_furthest_along(games):
    for race in moments(games):
        assert all(a.origin > b.origin for a, b in pairwise(race.moves))


def test_a_move_changes_only_its_own_piece_and_the_one_that_it_captures(games):
    for race in moments(games):
        for move in race.moves:
            expected = {seat: list(own) for seat, own in race.pieces.items()}
            expected[race.turn][expected[race.turn].index(move.origin)] = move.target
            for seat, own in race.pieces.items():
                for index, progress in enumerate(own):
                    if spot(race, seat, progress) == spot(race, race.turn, move.target):
                        assert seat == move.captures != race.turn
                        expected[seat][index] = HOME
            assert race.play(move).pieces == {s: tuple(sorted(own)) for s, own in expected.items()}


def test_a_turn_has_three_tries_exactly_when_no_roll_below_six_moves_anything(games):
    for states in games:
        for before, race in pairwise(states):
            if not race.over and race.turn != before.turn:
                can_move = any(race.roll(face).moves for face in range(1, 6))
                assert race.tries_left == (1 if can_move else 3)


def test_a_player_who_has_finished_never_has_the_turn(games):
    assert all(race.turn not in race.finished for race in moments(games))
