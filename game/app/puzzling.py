"""The ways to a puzzle, its calendar, and a result that gives nothing away."""

from datetime import date

from game import catalog
from game.app.asking import Puzzle, puzzle_named
from game.app.overlays import Actions
from game.app.place import Place, Where
from game.app.screens import dialogs
from game.app.screens.asking import puzzle_title
from game.app.screens.calendar import calendar
from game.app.session import Session
from game.app.sharing import share
from game.i18n.texts import reason_for, sentence
from game.refusal import Refusal
from game.storage import solved
from game.ui.actions import PageAction


class Puzzling:
    def __init__(self, session: Session) -> None:
        self.session, self.dialog = session, session.dialog
        self.documents = session.storage.documents

    def actions(self) -> Actions:
        return {
            PageAction.PUZZLE: lambda tap: self.open(tap.data.get("day", "")),
            PageAction.ANOTHER_PUZZLE: lambda _: self.open_another(),
            PageAction.CALENDAR: lambda _: self.show_calendar(),
            PageAction.SHARE_RESULT: lambda _: self.share_result(),
        }

    def open(self, name: str, *, push: bool = True) -> None:
        """With no name, today's."""
        try:
            which = puzzle_named(name.strip() or self.session.ports.device.today())
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "address.failed", why))
            return
        self.session.go(Place(Where.PUZZLE, record=str(which)), push=push)

    def open_another(self) -> None:
        done, extras = solved.load(self.documents), range(1, catalog.PUZZLES.extras + 1)
        if name := next((name for name in map(str, extras) if name not in done), None):
            self.open(name)
        else:
            self.dialog.open(lambda t: dialogs.message(t, "puzzle", sentence("puzzle.no_more")))

    def show_calendar(self) -> None:
        today = date.fromisoformat(self.session.ports.device.today())
        done = solved.load(self.documents)

        def show(first: date) -> None:
            self.dialog.show(lambda t: calendar(t, first, today, done))

        self.dialog.open(
            lambda t: calendar(t, today.replace(day=1), today, done),
            {PageAction.MONTH: lambda tap: show(date.fromisoformat(tap.data["first"]))},
        )

    def share_result(self) -> None:
        puzzle, t = self.session.host.screen, self.session.host.t
        if isinstance(puzzle, Puzzle):
            right = solved.load(self.documents).get(str(puzzle.which))
            title = puzzle_title(t, puzzle.which)
            about = t("puzzle.shared.right" if right else "puzzle.shared.wrong", title=title)
            address = self.session.ports.address.for_sharing()
            link = address and f"{address}?puzzle={puzzle.which}"
            share(self.session, "Gorila", about, link, copied=f"{about}\n{link}".strip())
