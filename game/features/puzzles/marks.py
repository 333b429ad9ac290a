"""A day's five marks: whether each first answer was right, as pictures, words and squares."""

from collections.abc import Sequence
from datetime import date

from game.features.puzzles.names import NUMBERS
from game.i18n.texts import Sentence, Texts, sentence
from game.storage.ledger.answers import Answers
from game.ui.art import icon, inline
from game.ui.markup import Element, h

Mark = bool | None  # None for a puzzle that is not answered
STATES = {None: "open", True: "right", False: "wrong"}
SQUARES = {True: "🟩", False: "⬜", None: "▫️"}  # far apart in lightness, for the colour-blind


def marks_of(answers: Answers, day: date) -> list[Mark]:
    return [it.is_right if (it := answers.to(str(day), n)) else None for n in NUMBERS]


def is_begun(marks: Sequence[Mark]) -> bool:
    return any(it is not None for it in marks)


def next_open(marks: Sequence[Mark], after: int = 0) -> int | None:
    """Return the number of the first unanswered puzzle after one, going round if need be."""
    return next((n for n in (*NUMBERS[after:], *NUMBERS[:after]) if marks[n - 1] is None), None)


def in_words(marks: Sequence[Mark]) -> Sentence:
    if not is_begun(marks):
        return sentence("puzzle.mark.open")
    return sentence("puzzle.score", right=marks.count(True), count=len(marks) - marks.count(None))


def as_squares(marks: Sequence[Mark]) -> str:
    return "".join(SQUARES[it] for it in marks) + f" {marks.count(True)}/{len(marks)}"


def sign(mark: bool) -> Element:
    return inline("star", "star") if mark else icon("close")


def tile(number: int, mark: Mark) -> Element:
    """Return a square with a puzzle's mark, or with its number until it has one."""
    return h.span(str(number) if mark is None else sign(mark), cls=f"tile {STATES[mark]}")


def tiles(t: Texts, marks: Sequence[Mark]) -> Element:
    return h.span(
        *map(tile, NUMBERS, marks), cls="tiles", role="img", aria_label=t(in_words(marks))
    )


def small_marks(marks: Sequence[Mark]) -> Element:
    """Return the marks at their smallest: a block, a cross or a dot for each."""
    shapes = {True: "M{} 1h7v8h-7z", False: "M{} 2l7 6m0-6l-7 6", None: "M{} 5m3.5 0h.1"}
    paths = (h.path(d=shapes[it].format(1 + 9 * n), cls=STATES[it]) for n, it in enumerate(marks))
    return h.svg(*paths, cls="small-marks", viewBox=f"0 0 {9 * len(marks)} 10", aria_hidden="true")
