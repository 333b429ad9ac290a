"""Opens the puzzles and their calendar, and shares a day's marks without giving anything away."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.app.late_parts import LateParts
from game.app.overlays import Actions, Dialog, View
from game.app.places import PUZZLE_PARAMETERS, TODAY, AtPuzzle, Place
from game.app.ports import Address, Device
from game.app.router import Router
from game.features.puzzles.actions import Action
from game.features.puzzles.marks import Mark, as_squares, marks_of, next_open
from game.features.puzzles.names import number_named, puzzle_named, title_of
from game.features.puzzles.solvers import Solver, Solvers
from game.i18n.texts import reason_for, sentence
from game.play.clock import Job
from game.play.display import Display
from game.refusal import Refusal
from game.ui.actions import PageAction, Tap
from game.ui.sounds import Sound

if TYPE_CHECKING:
    from game.features.puzzles.late.screen import PuzzleScreen


class Puzzles:
    """What it imports from `late` is there only once `LateParts` has fetched the puzzles."""

    def __init__(
        self,
        device: Device,
        address: Address,
        solvers: Solvers,
        late_parts: LateParts,
        router: Router,
        dialog: Dialog,
        display: Display,
        share: Callable[[str, str], None],
    ) -> None:
        """`share` opens the sheet for sharing a sentence and a link."""
        self.device, self.address, self.solvers = device, address, solvers
        self.late_parts, self.router, self.dialog = late_parts, router, dialog
        self.display, self.share = display, share
        self.screen: PuzzleScreen | None = None

    def actions(self) -> Actions:
        return {
            PageAction.PUZZLE: self.open_tapped,
            Action.GO_TO: lambda tap: self.go_to(int(tap.data["number"])),
            Action.ANOTHER_PUZZLE: lambda _: self.open_another(),
            Action.CALENDAR: lambda _: self.show_calendar(),
            Action.SOLVERS: lambda _: self.show_solvers(),
            Action.DAY_RESULT: lambda _: self.show_result(),
            Action.SHARE_RESULT: lambda _: self.share_result(),
        }

    @property
    def today(self) -> date:
        return date.fromisoformat(self.device.today())

    @property
    def solver(self) -> Solver:
        """Whoever is answering. They stay until the puzzles are left, whatever another tab does."""
        return self.screen.solver if self.screen else self.solvers.current()

    @property
    def shown_day(self) -> date | None:
        """The day whose puzzle is on the screen, unless that is an extra one."""
        which = self.screen and self.screen.which
        return which if isinstance(which, date) else None

    def marks(self, day: date) -> list[Mark]:
        return marks_of(self.solvers.answers(self.solver), day)

    # Opening

    def screen_for(self, place: AtPuzzle) -> "PuzzleScreen":
        from game.features.puzzles.late.screen import PuzzleScreen

        self.screen = PuzzleScreen(place, self.today, self.solver, self.solvers, self.display)
        return self.screen

    def arrived(self, place: Place) -> None:
        if not isinstance(place, AtPuzzle):
            self.screen = None

    def is_reloaded(self, place: Place | None) -> bool:
        """Return True if a remembered place is still the puzzle that the address asks for."""
        asked = {name: self.address.parameter(name) for name in PUZZLE_PARAMETERS}
        return (
            isinstance(place, AtPuzzle)
            and place.parameters == {name: it for name, it in asked.items() if it is not None}
            and not (place.is_today and place.name != str(self.today))
        )

    def open_named(self, name: str, number: str | None) -> None:
        """Open the puzzle that an address names, or say why not."""
        is_today = name.strip() in ("", TODAY)
        try:
            which = self.today if is_today else puzzle_named(name.strip())
            wanted = number_named(number) if number and isinstance(which, date) else None
        except Refusal as refusal:
            self.dialog.tell("puzzles.title", reason_for(refusal))
            return
        if isinstance(which, int):
            self.router.go(AtPuzzle(str(which)))
        else:
            self.once_ready(partial(self.open_day, which, wanted, is_today=is_today))

    def open_tapped(self, tap: Tap) -> None:
        if "day" in tap.data:
            day = date.fromisoformat(tap.data["day"])
            self.open_day(day, None, is_today=day == self.today)
        else:
            self.once_ready(self.ask_who_and_resume)

    def once_ready(self, job: Job) -> None:
        self.late_parts.once_ready(catalog.PUZZLES_PART, job)

    def ask_who_and_resume(self) -> None:
        """On a device that is passed round, ask first, so that nobody sees another's answers."""
        if self.solvers.is_passed_round():
            self.ask_who(self.today, self.resume_today)
        else:
            self.resume_today()

    def resume_today(self) -> None:
        """Open the last of today's puzzles that has an answer, or else the first."""
        answered = [n for n, mark in enumerate(self.marks(self.today), 1) if mark is not None]
        number = max(answered, default=1)
        self.open_day(self.today, number, is_today=True)

    def open_day(self, day: date, number: int | None, *, is_today: bool) -> None:
        """With no number, open the day's first unanswered puzzle, or else its first."""
        self.router.go(AtPuzzle(str(day), number or next_open(self.marks(day)) or 1, is_today))

    def go_to(self, number: int) -> None:
        if isinstance(place := self.router.place, AtPuzzle):
            self.router.go(place._replace(number=number))

    def open_another(self) -> None:
        done = {*self.solvers.answers(self.solver).given, *self.solvers.old_marks()}
        shown = self.screen and self.screen.which
        names = (str(it) for it in range(1, catalog.PUZZLES.extras + 1) if it != shown)
        if name := next((name for name in names if name not in done), None):
            self.router.go(AtPuzzle(name))
        else:
            self.dialog.tell("puzzle", sentence("puzzle.no_more"))

    # Sheets

    def show_calendar(self) -> None:
        from game.features.puzzles.late.calendar import calendar

        today, old = self.today, self.solvers.old_marks()
        solver, answers = self.solver, self.solvers.answers(self.solver)

        def month(first: date) -> View:
            return lambda t: calendar(t, first, today, solver, answers, old)

        def turn(tap: Tap) -> None:
            self.dialog.show(month(date.fromisoformat(tap.data["first"])))

        self.dialog.open(month((self.shown_day or today).replace(day=1)), {Action.MONTH: turn})

    def show_solvers(self) -> None:
        day = self.shown_day

        def begin() -> None:
            self.screen = None
            self.go_to((day and next_open(self.marks(day))) or 1)

        self.ask_who(day, begin)

    def ask_who(self, day: date | None, then: Job) -> None:
        from game.features.puzzles.late.solver_sheet import SolverSheet

        SolverSheet(self.solvers, self.solver, self.dialog, day, then).open()

    def show_result(self) -> None:
        from game.features.puzzles.late import views

        if day := self.shown_day:
            solver, marks = self.solver, self.marks(day)
            self.dialog.open(lambda t: views.day_result(t, day, solver, marks))
            self.display.sound(Sound.WIN if all(marks) else Sound.GOAL)

    def share_result(self) -> None:
        if day := self.shown_day:
            address, title = self.address.for_sharing(), title_of(self.display.t, day)
            self.share(
                f"🦍 {title}\n{as_squares(self.marks(day))}", address and f"{address}?puzzle={day}"
            )
