"""Reads the race's puzzles: five for each day, and extra ones on request.

`python -m training.puzzles` finds the daily ones, and checks all.
"""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.race.rules import Move, Race, Rules
from game.seats import FOUR_SEATS

# Links and stored answers name the lines of both files, so a released line must not change.
DAILY_FILE = Path(__file__).with_name("daily.txt")  # day by day, each from easy to hard
EXTRAS_FILE = Path(__file__).with_name("extras.txt")
DAYS, PER_DAY, EXTRAS = 400, 5, 280
EMPTY_SEAT = "."
RULES = Rules(forced_capture=False)  # or no capture could be a temptation


class Puzzle(NamedTuple):
    """A position in which seat 0 has rolled, and one move is clearly the best."""

    race: Race
    wins: tuple[int, ...]  # for each move, the percentage of simulated games that it won

    @property
    def chances(self) -> dict[Move, float]:
        return {move: won / 100 for move, won in zip(self.race.moves, self.wins, strict=True)}

    @property
    def best(self) -> int:
        """The index of the best move."""
        return self.wins.index(max(self.wins))

    def line(self) -> str:
        """Return the puzzle's line in the file: the roll, the wins, and each seat's pieces."""
        lists = self.wins, *map(self.race.pieces.get, FOUR_SEATS)
        words = (",".join(map(str, numbers)) if numbers else EMPTY_SEAT for numbers in lists)
        return " ".join([str(self.race.die), *words])


def read(line: str) -> Puzzle:
    (roll,), wins, *seats = (
        () if word == EMPTY_SEAT else tuple(map(int, word.split(","))) for word in line.split()
    )
    pieces = {seat: own for seat, own in enumerate(seats) if own}
    return Puzzle(Race.new(pieces, RULES, pieces=pieces).roll(roll), wins)


@cache
def lines_of(file: Path) -> list[str]:
    return file.read_text("utf-8").splitlines()


def of_day(day: date, number: int) -> Puzzle:
    """Return one of a day's puzzles. They are numbered from 1."""
    return read(lines_of(DAILY_FILE)[day.toordinal() % DAYS * PER_DAY + number - 1])


def extra(number: int) -> Puzzle:
    """Return an extra puzzle, which is no day's. They are numbered from 1."""
    return read(lines_of(EXTRAS_FILE)[number - 1])
