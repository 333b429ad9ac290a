"""The screen of one puzzle, which stores the first answer that is given."""

from datetime import date, timedelta

from game import catalog
from game.app.places import AtPuzzle
from game.features.puzzles.actions import Action
from game.features.puzzles.late import views
from game.features.puzzles.marks import Mark, is_begun, marks_of
from game.features.puzzles.names import number_named, puzzle_named, title_of
from game.features.puzzles.solvers import Solver, Solvers
from game.play.capabilities import Question
from game.play.display import Display
from game.play.question_screen import QuestionScreen, asked, frame
from game.storage.ledger.answers import Answer, Answers
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element, h
from game.ui.widgets import tool


class PuzzleScreen(QuestionScreen):
    def __init__(
        self, place: AtPuzzle, today: date, solver: Solver, solvers: Solvers, display: Display
    ) -> None:
        self.which, self.number = puzzle_named(place.name), number_named(str(place.number))
        self.today, self.solvers, self.display = today, solvers, display
        self.solver = solver
        self.ask()
        if earlier := self.answers.to(str(self.which), self.number):
            self.asked.recall(earlier.letter)
            self.is_stored = True

    @property
    def question(self) -> Question:
        return self.asked

    @property
    def answers(self) -> Answers:
        return self.solvers.answers(self.solver)

    def ask(self) -> None:
        """Set the puzzle up with no answer."""
        book, face = catalog.PUZZLES, self.solver.player.face
        if isinstance(self.which, int):
            self.asked = book.extra(self.which, face, self.display)
        else:
            self.asked = book.of_day(self.which, self.number, face, self.display)
        self.match, self.is_stored = self.asked.match, False

    def view(self) -> Element:
        t, which, answers = self.display.t, self.which, self.answers
        if isinstance(which, int):
            tools, onward = [], views.another(t)
        else:
            marks = marks_of(answers, which)
            tools = [views.steps(t, marks, self.number), self.yesterday(answers, marks)]
            onward = views.onward(t, marks, self.number)
        strip = h.div(views.solver_button(t, self.solver), *tools, cls="puzzle-strip")
        return frame(
            t,
            [title_of(t, which)],
            tool(t("puzzle.calendar"), Action.CALENDAR),
            *asked(t, self.asked, views.try_again(t), onward, above=strip),
            data_puzzle=str(which),
        )

    def yesterday(self, answers: Answers, marks: list[Mark]) -> Element | None:
        """Return the way back to yesterday, if it is unfinished or today is not yet begun."""
        day = self.today - timedelta(1)
        earlier = marks_of(answers, day)
        is_wanted = is_begun(earlier) and (None in earlier or not is_begun(marks))
        is_today = self.which == self.today
        return views.yesterday(self.display.t, day, earlier) if is_today and is_wanted else None

    def tap(self, tap: Tap) -> None:
        if tap.action == Action.TRY_AGAIN:
            self.ask()
            self.display.guard_taps()
            self.display.redraw()
            self.display.say(*self.asked.words(), now=True)
        else:
            super().tap(tap)
            self.store_answer()

    def press(self, key: Key) -> bool:
        meant = super().press(key)
        self.store_answer()
        return meant

    def store_answer(self) -> None:
        if not self.is_stored and (letter := self.asked.answer_letter):
            self.is_stored = True
            answer = Answer(letter, bool(self.asked.right))
            self.solvers.store_answer(self.solver, str(self.which), self.number, answer)
