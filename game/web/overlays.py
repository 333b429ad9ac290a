"""The one dialog and the one notice."""

from collections.abc import Callable

from pyscript import document

from game.markup import Element
from game.web.clock import Job
from game.web.dom import Region, in_frame

View = Callable[[], Element]  # a function, so that it can be drawn again in another language


class Overlay:
    def __init__(self, selector: str) -> None:
        self.region = Region(selector)
        self.view: View | None = None

    def show(self, view: View | None) -> None:
        self.view = view
        self.redraw()

    def redraw(self) -> None:
        self.region.show(self.view() if self.view else None)


class Dialog(Overlay):
    def __init__(self, on_change: Job) -> None:
        super().__init__("#dialog")
        self.on_change = on_change
        self.answers: dict[str, Job] = {}  # actions that mean something only in this dialog

    def open(self, view: View, answers: dict[str, Job] | None = None) -> None:
        self.answers = answers or {}
        self.show(None)  # nothing typed or scrolled in the last sheet carries over
        self.show(view)
        if in_frame() and not document.hasFocus():
            self.region.node.open = True  # `showModal` would take the keys from the host page
        else:
            if not self.region.node.open:
                self.region.node.showModal()
            self.region.focus()
        self.on_change()

    def dismiss(self) -> None:
        """Close it, for a caller that goes on to something else."""
        self.answers = {}
        self.region.node.close()
        self.show(None)

    def close(self) -> None:
        if self.view:
            self.dismiss()
            self.on_change()

    def closed_by_browser(self) -> None:
        if not self.region.node.open:
            self.close()
