"""The five lessons. Their words are the texts `workshop.lesson.N`."""

from typing import NamedTuple

from game.workshop.arena.contest import Contest

STARTER = """\
def choose(race):
    return race.moves[-1]
"""
CAPTURES_NEXT = """\
def captures_next(race, move):
    after = race.play(move)
    if after.over:
        return 0
    again = Race.new(
        race.seats,
        first=race.turn,
        pieces=after.pieces,
    )
    count = 0
    for face in range(1, 7):
        for m in again.roll(face).moves:
            if m.captures is not None:
                count += 1
                break
    return count
"""


class Lesson(NamedTuple):
    number: int
    example: str  # which shows the new idea, and is not the whole answer
    solution: str
    wins: int  # that the task asks for; well above the lesson before, and below the solution


TASK = Contest(against="normal", players=2, games=400, seed=6)

LESSONS = (
    Lesson(
        1,
        example="""\
import random

print(random.choice(["a", "b", "c"]))
""",
        solution="""\
import random


def choose(race):
    return random.choice(race.moves)
""",
        wins=68,
    ),
    Lesson(
        2,
        example="""\
for move in race.moves:
    if move.origin >= 25:
        print(move)
""",
        solution="""\
import random


def choose(race):
    for move in race.moves:
        if move.origin >= 25:
            return move
    return random.choice(race.moves)
""",
        wins=110,
    ),
    Lesson(
        3,
        example="""\
def choose(race):
    def points(move):
        return -move.origin

    return max(race.moves, key=points)
""",
        solution="""\
def choose(race):
    def points(move):
        return move.origin

    return max(race.moves, key=points)
""",
        wins=142,
    ),
    Lesson(
        4,
        example="""\
from game.race import danger

def choose(race):
    def points(move):
        print(danger(race, move))
        return move.origin

    return max(race.moves, key=points)
""",
        solution="""\
from game.race import danger


def choose(race):
    def points(move):
        return move.origin - 100 * danger(race, move)

    return max(race.moves, key=points)
""",
        wins=175,
    ),
    Lesson(
        5,
        example=f"from game.race import Race\n\n{CAPTURES_NEXT}",
        solution=f"""\
from game.race import Race, danger


{CAPTURES_NEXT}

def choose(race):
    def points(move):
        risk = 300 * danger(race, move)
        hunt = 20 * captures_next(race, move)
        return move.origin - risk + hunt

    return max(race.moves, key=points)
""",
        wins=201,
    ),
)
