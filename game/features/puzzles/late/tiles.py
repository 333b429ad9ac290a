"""Shows a day's five marks as pictures, and says them in words."""

from collections.abc import Sequence

from game.features.puzzles.marks import Mark, is_begun
from game.features.puzzles.names import NUMBERS
from game.i18n.texts import Sentence, Texts, sentence
from game.ui.art import icon, inline
from game.ui.markup import Element, h

STATES = {None: "open", True: "right", False: "wrong"}


def in_words(marks: Sequence[Mark]) -> Sentence:
    if not is_begun(marks):
        return sentence("puzzle.mark.open")
    return sentence("puzzle.score", right=marks.count(True), count=len(marks) - marks.count(None))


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
