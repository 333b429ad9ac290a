"""The screen of one puzzle, which stores the first answer that is given."""

from datetime import date

from game import catalog
from game.features.puzzles.actions import Action
from game.features.puzzles.calendar import difficulty
from game.i18n.texts import Texts
from game.play.capabilities import Question
from game.play.display import Display
from game.play.question_screen import QuestionScreen, asked, frame
from game.refusal import Refusal, brief
from game.storage import solved
from game.storage.documents import Documents
from game.ui.actions import Tap
from game.ui.dates import day_name
from game.ui.keys import Key
from game.ui.markup import Element, h
from game.ui.widgets import button, tool


def puzzle_named(name: str) -> date | int:
    """Return the day or the extra puzzle's number that a name stands for, or refuse it."""
    try:
        if not (name.isascii() and name.isdigit() and len(name) < 5):
            return date.fromisoformat(name)
    except ValueError:
        raise Refusal("no_such_day", found=brief(name)) from None
    if not 1 <= int(name) <= catalog.PUZZLES.extras:
        raise Refusal("no_such_day", found=brief(name))
    return int(name)


class PuzzleScreen(QuestionScreen):
    def __init__(self, name: str, display: Display, documents: Documents) -> None:
        self.display, self.documents, self.which = display, documents, puzzle_named(name)
        book, which = catalog.PUZZLES, self.which
        self.asked = (
            book.extra(which, display) if isinstance(which, int) else book.of_day(which, display)
        )
        self.match = self.asked.match

    @property
    def question(self) -> Question:
        return self.asked

    def view(self) -> Element:
        return puzzle(self.display.t, self.asked, self.which)

    def tap(self, tap: Tap) -> None:
        super().tap(tap)
        self.store_answer()

    def press(self, key: Key) -> bool:
        meant = super().press(key)
        self.store_answer()
        return meant

    def store_answer(self) -> None:
        if self.asked.right is not None:
            solved.add(self.documents, {str(self.which): self.asked.right})


def puzzle(t: Texts, question: Question, which: date | int) -> Element:
    title = h.span(puzzle_title(t, which)), difficulty(t, which)
    next_buttons = (
        button(t("share"), Action.SHARE_RESULT, sign="share"),
        button(t("puzzle.another"), Action.ANOTHER_PUZZLE, sign="plus", cls="button primary"),
    )
    calendar = tool(t("puzzle.calendar"), Action.CALENDAR)
    return frame(t, title, calendar, *asked(t, question, *next_buttons), data_puzzle=str(which))


def puzzle_title(t: Texts, which: date | int) -> str:
    if isinstance(which, int):
        return t("puzzle.extra", number=which)
    return t("puzzle.of_day", day=day_name(t, which))
