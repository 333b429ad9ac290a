"""The race bots: what each level does, and that the levels are in order."""

from random import Random

import pytest

from game.race import Move, Race, Rules
from game.race.bots import choose, value_net
from game.seats import LEVELS
from simulation.race import choices, wins

NO_DUTIES = Rules(forced_entry=False, forced_capture=False)


def rolled(face: int, own: list[int], rival: list[int], rules: Rules = NO_DUTIES) -> Race:
    return Race.new([0, 2], rules, pieces={0: own, 2: rival}).roll(face)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_a_legal_move_and_the_same_one_for_the_same_seed(level: str) -> None:
    for seed, race in enumerate(choices(150, Random(1))):
        move = choose(race, level, Random(seed))
        assert move in race.moves
        assert move == choose(race, level, Random(seed))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_brings_a_chased_piece_into_goal(level: str) -> None:
    race = rolled(3, [-1, 5, 38, 43], [-1, -1, 14, 16])
    assert choose(race, level, Random(0)) == Move(38, 41)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_captures_a_piece_that_is_nearly_in_goal(level: str) -> None:
    race = rolled(3, [-1, 2, 15, 25], [38, 41, 42, 43])
    assert choose(race, level, Random(0)) == Move(15, 18, captures=2)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_bot_does_not_stop_in_front_of_rivals(level: str) -> None:
    race = rolled(5, [-1, -1, 5, 27], [-1, 8, 9, 10])  # the rivals stand on 28, 29 and 30
    assert choose(race, level, Random(0)) == Move(5, 10)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_careful_bot_makes_room_in_a_goal_lane_that_cannot_be_jumped(level: str) -> None:
    race = rolled(3, [-1, 5, 30, 40], [-1, -1, -1, 43], Rules(no_goal_jump=True))
    assert choose(race, level, Random(0)) == Move(40, 43)


def test_hard_plays_on_for_the_next_place() -> None:
    pieces = {0: [39, 41, 42, 43], 1: [-1, 2, 5, 25], 2: [38, 41, 42, 43]}
    race = Race.new([0, 1, 2], NO_DUTIES._replace(play_for_places=True), pieces=pieces).roll(1)
    race = race.play(race.moves[0]).roll(3)
    assert choose(race, "hard", Random(0)) == Move(5, 8, captures=2)


@pytest.mark.parametrize("level", ["easy", "casual", "normal"])
def test_only_hard_needs_the_weights(level: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr(value_net, "evaluate")
    for race in choices(20, Random(2)):
        assert choose(race, level, Random(0)) in race.moves


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_better_bots_beat_easy(level: str) -> None:
    assert wins(level, "easy", (0, 2), Rules(), games=100) > 60


def test_casual_is_stronger_than_easy_and_weaker_than_normal() -> None:
    assert wins("casual", "easy", (0, 2), Rules(), games=300) > 165
    assert wins("normal", "casual", (0, 2), Rules(), games=300) > 165


def test_an_unknown_level_is_refused_with_the_known_ones() -> None:
    with pytest.raises(ValueError, match=r"'expert'.*easy, casual, normal, hard"):
        choose(Race.new([0, 2]).roll(6), "expert", Random(0))


@pytest.mark.parametrize("level", LEVELS)
def test_choosing_is_refused_when_no_move_is_due(level: str) -> None:
    with pytest.raises(ValueError, match="a roll is due"):
        choose(Race.new([0, 2]), level, Random(0))
    last = rolled(1, [39, 41, 42, 43], [-1] * 4)
    with pytest.raises(ValueError, match="the game is over"):
        choose(last.play(last.moves[0]), level, Random(0))
