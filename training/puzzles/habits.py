"""Ways to answer a puzzle without thinking. None of them may solve many."""

from collections.abc import Callable, Sequence

from game.race.analysis.danger import capture_chance, danger
from game.race.rules import Move, Race, owner

Habit = Callable[[Race], Move]


def captures(race: Race) -> list[Move]:
    return [move for move in race.moves if move.captures is not None]


def arrivals(race: Race) -> list[Move]:
    return [move for move in race.moves if race.arrives(move)]


def safest(race: Race, moves: Sequence[Move]) -> Move:
    """Return the first of the moves that end in the least danger."""
    return min(moves, key=lambda move: danger(race, move))


def most_threatened(race: Race) -> Move:
    """Return the move of the piece that is in the most danger where it stands."""
    return max(race.moves, key=lambda move: capture_chance(race, owner(race), move.origin))


def letter(index: int) -> Habit:
    """Return the habit of playing one letter, or the last if there are too few moves."""
    return lambda race: race.moves[min(index, len(race.moves) - 1)]


# The first move is that of the piece in front. The habits that are slow to work out come last.
HABITS: dict[str, Habit] = {
    "always A": letter(0),
    "always B": letter(1),
    "always C, or else the last": letter(2),
    "always the last": letter(3),
    "capture, or else A": lambda race: (captures(race) or race.moves)[0],
    "capture, or else the last": lambda race: (captures(race) or race.moves)[-1],
    "the goal, or else the piece in front": lambda race: (arrivals(race) or race.moves)[0],
    "the least danger": lambda race: safest(race, race.moves),
    "capture, or else the least danger": lambda race: safest(race, captures(race) or race.moves),
    "the piece in the most danger": most_threatened,
    "capture, or else that piece": lambda race: [*captures(race), most_threatened(race)][0],
}
