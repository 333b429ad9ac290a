"""Whatever a program passes, the public functions answer or raise `ValueError`."""

import random

import pytest

from game.race import Move, Race, Rules
from game.race.bots import choose
from game.records.reading import read

ROLLED = Race.new([0, 2], pieces={0: [-1, -1, 5, 12]}).roll(3)
LOOP = []
LOOP.append(LOOP)
CALLS = {
    "seats": Race.new,
    "a seat": lambda it: Race.new([0, it]),
    "rules": lambda it: Race.new([0, 2], rules=it),
    "first": lambda it: Race.new([0, 2], first=[it]),
    "pieces": lambda it: Race.new([0, 2], pieces=it or 1),
    "a seat's pieces": lambda it: Race.new([0, 2], pieces={0: it}),
    "a progress": lambda it: Race.new([0, 2], pieces={0: [-1, -1, -1, it]}),
    "face": Race.new([0, 2]).roll,
    "move": ROLLED.play,
    "a move with no roll": Race.new([0, 2]).play,
    "origin": lambda it: ROLLED.play(Move(it, 8)),
    "race": lambda it: choose(it, "easy", random.Random(1)),
    "level": lambda it: choose(ROLLED, it, random.Random(1)),
    "rng": lambda it: choose(ROLLED, "easy", it),
    "source": read,
}


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("wrong", [None, "A", 99, 1.5, (5, 8, None), {"a": 1}, object(), LOOP])
def test_a_wrong_argument_raises_a_value_error(call, wrong):
    with pytest.raises(ValueError, match=r"\w"):
        CALLS[call](wrong)


def test_the_error_names_the_argument():
    with pytest.raises(ValueError, match="where=rules, kind=Rules, found=null"):
        Race.new([0, 2], rules=None)


def test_a_move_given_in_floats_leaves_the_pieces_as_integers():
    assert repr(ROLLED.play(Move(5.0, 8.0)).pieces[0]) == "(-1, -1, 8, 12)"


def test_any_kind_of_collection_and_the_random_module_are_accepted():
    race = Race.new(iter({2, 0}), Rules(), 0, {0: range(4)}).roll(4)
    assert choose(race, "easy", random) in race.moves
