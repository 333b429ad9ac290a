"""The sheet in which another of the family takes a turn at the puzzles."""

from datetime import date

from game.app.overlays import Dialog
from game.core.fields import without_surrogates
from game.core.names import tidied
from game.core.settings import NAME_LENGTH
from game.features.puzzles.actions import Action
from game.features.puzzles.late import views
from game.features.puzzles.marks import marks_of
from game.features.puzzles.solvers import Solver, Solvers
from game.i18n.texts import Sentence, Texts, sentence
from game.play.clock import Job
from game.storage.settings import fits_a_name
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element


class SolverSheet:
    def __init__(
        self, solvers: Solvers, current: Solver, dialog: Dialog, day: date | None, then: Job
    ) -> None:
        """`then` is called once someone has been chosen."""
        self.solvers, self.dialog, self.day, self.then = solvers, dialog, day, then
        self.everyone, self.current = solvers.everyone(), current
        self.typed = ""
        self.remark: Sentence | None = None

    def open(self) -> None:
        self.dialog.open(self.view, {Action.SOLVER: self.pick, PageAction.TYPE: self.type})

    def view(self, t: Texts) -> Element:
        day, answers = self.day, self.solvers.answers
        rows = [(it, marks_of(answers(it), day) if day else []) for it in self.everyone]
        return views.solvers(t, rows, self.current, t(self.remark) if self.remark else "")

    def type(self, tap: Tap) -> None:
        self.typed = tidied(without_surrogates(tap.data["value"]))

    def pick(self, tap: Tap) -> None:
        if "index" in tap.data:
            self.choose(self.everyone[int(tap.data["index"])])
        elif self.typed and fits_a_name(self.typed):
            self.choose(self.solvers.newcomer(self.typed))
        else:
            key = "profile.long_name" if self.typed else "profile.no_name"
            self.remark = sentence(key, limit=NAME_LENGTH)
            self.dialog.redraw()

    def choose(self, solver: Solver) -> None:
        self.solvers.choose(solver)
        self.then()
