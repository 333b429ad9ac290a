"""The one dialog and the one notice."""

from collections.abc import Callable, Mapping

from game.app.host import PageHost
from game.app.ports import Part
from game.i18n.texts import Texts
from game.play.clock import Job
from game.ui.actions import Tap
from game.ui.markup import Element

View = Callable[[Texts], Element]  # a function, so that it can be drawn again in another language
Actions = Mapping[str, Callable[[Tap], object]]  # by `PageAction`


class Overlay:
    def __init__(self, host: PageHost, part: Part) -> None:
        self.host, self.part = host, part
        self.view: View | None = None

    def show(self, view: View | None) -> None:
        self.view = view
        self.redraw()

    def redraw(self) -> None:
        self.host.page.draw(self.part, self.view(self.host.t) if self.view else None)


class Dialog(Overlay):
    def __init__(self, host: PageHost, on_change: Job) -> None:
        super().__init__(host, "dialog")
        self.on_change = on_change
        self.answers: Actions = {}
        self.back: Job | None = None

    def open(self, view: View, answers: Actions | None = None, back: Job | None = None) -> None:
        """`back` opens the sheet that this one came from, once this one is closed."""
        self.answers, self.back = answers or {}, back
        self.show(None)  # nothing typed or scrolled in the last sheet carries over
        self.show(view)
        self.host.page.open_dialog()
        self.on_change()

    def dismiss(self) -> None:
        """Close it, for a caller that goes on to something else."""
        self.answers, self.back = {}, None
        self.host.page.close_dialog()
        self.show(None)

    def close(self) -> None:
        if self.back:
            self.back()
        elif self.view:
            self.dismiss()
            self.on_change()
