"""A day's five marks: whether each first answer was right."""

from collections.abc import Sequence
from datetime import date

from game.features.puzzles.names import NUMBERS
from game.storage.ledger.answers import Answers

Mark = bool | None  # None for a puzzle that is not answered
SQUARES = {True: "🟩", False: "⬜", None: "▫️"}  # far apart in lightness, for the colour-blind


def marks_of(answers: Answers, day: date) -> list[Mark]:
    return [it.is_right if (it := answers.to(str(day), n)) else None for n in NUMBERS]


def is_begun(marks: Sequence[Mark]) -> bool:
    return any(it is not None for it in marks)


def next_open(marks: Sequence[Mark], after: int = 0) -> int | None:
    """Return the number of the first unanswered puzzle after one, going round if need be."""
    return next((n for n in (*NUMBERS[after:], *NUMBERS[:after]) if marks[n - 1] is None), None)


def as_squares(marks: Sequence[Mark]) -> str:
    return "".join(SQUARES[it] for it in marks) + f" {marks.count(True)}/{len(marks)}"
