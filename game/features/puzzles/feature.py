"""Opens the puzzles and their calendar, and shares a result without giving the answer away."""

from collections.abc import Callable
from datetime import date

from game import catalog
from game.app.overlays import Actions, Dialog
from game.app.places import AtPuzzle
from game.app.ports import Address, Device
from game.app.router import Router
from game.features.puzzles.actions import Action
from game.features.puzzles.calendar import calendar
from game.features.puzzles.screen import PuzzleScreen, puzzle_named, puzzle_title
from game.i18n.texts import reason_for, sentence
from game.play.display import Display
from game.refusal import Refusal
from game.storage import solved
from game.storage.documents import Documents
from game.ui.actions import PageAction


class Puzzles:
    def __init__(
        self,
        device: Device,
        address: Address,
        documents: Documents,
        router: Router,
        dialog: Dialog,
        display: Display,
        share: Callable[[str, str], None],
    ) -> None:
        """`share` opens the sheet for sharing a sentence and a link."""
        self.device, self.address, self.documents = device, address, documents
        self.router, self.dialog, self.display, self.share = router, dialog, display, share

    def actions(self) -> Actions:
        return {
            PageAction.PUZZLE: lambda tap: self.open(tap.data.get("day", "")),
            Action.ANOTHER_PUZZLE: lambda _: self.open_another(),
            Action.CALENDAR: lambda _: self.show_calendar(),
            Action.SHARE_RESULT: lambda _: self.share_result(),
        }

    def screen_for(self, place: AtPuzzle) -> PuzzleScreen:
        return PuzzleScreen(place.name, self.display, self.documents)

    def open(self, name: str) -> None:
        """Open the puzzle of this name, or today's if the name is empty."""
        try:
            which = puzzle_named(name.strip() or self.device.today())
        except Refusal as refusal:
            self.dialog.tell("address.failed", reason_for(refusal))
            return
        self.router.go(AtPuzzle(str(which)))

    def open_another(self) -> None:
        done, extras = solved.load(self.documents), range(1, catalog.PUZZLES.extras + 1)
        if name := next((name for name in map(str, extras) if name not in done), None):
            self.open(name)
        else:
            self.dialog.tell("puzzle", sentence("puzzle.no_more"))

    def show_calendar(self) -> None:
        today, done = date.fromisoformat(self.device.today()), solved.load(self.documents)

        def show(first: date) -> None:
            self.dialog.show(lambda t: calendar(t, first, today, done))

        self.dialog.open(
            lambda t: calendar(t, today.replace(day=1), today, done),
            {Action.MONTH: lambda tap: show(date.fromisoformat(tap.data["first"]))},
        )

    def share_result(self) -> None:
        if isinstance(place := self.router.place, AtPuzzle):
            t, which = self.display.t, puzzle_named(place.name)
            right = solved.load(self.documents).get(str(which))
            key = "puzzle.shared.right" if right else "puzzle.shared.wrong"
            address = self.address.for_sharing()
            self.share(
                t(key, title=puzzle_title(t, which)), address and f"{address}?puzzle={which}"
            )
