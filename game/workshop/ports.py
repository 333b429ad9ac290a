"""What the workshop asks of a browser, beyond `game.app.ports`."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.ui.markup import Element


class Editor(Protocol):
    def text(self) -> str: ...

    def open(self, text: str) -> None:
        """Show another text, with nothing to undo."""

    def mark(self, line: int | None) -> None:
        """Mark the line of a mistake, until the text is changed."""

    def press(self, key: str) -> None:
        """Do "undo", "redo", "indent" or "dedent", or else type these characters."""


class Sandbox(Protocol):
    """Runs a stranger's code out of reach of the page. Each run gets a Python of its own."""

    def prepare(self) -> None:
        """Start the Python for the next run, so that it need not wait."""

    def run(
        self,
        request: str,
        on_start: Callable[[], None],
        on_report: Callable[[str], None],
        on_failure: Callable[[], None],
    ) -> None:
        """Give a request to `arena.reporting.run`.

        `on_start` is called once its Python is ready, `on_report` with each text that it sends, and
        `on_failure` if it does not start or crashes. The bot can forge any of those texts.
        """

    def stop(self) -> None:
        """End the run at once. Nothing more is heard of it."""


class Bench(Protocol):
    """The part of the page that holds the lessons, the editor and the result."""

    def draw(self, view: Element, editor_label: str) -> None: ...

    def show_page(self, language: str, theme: str, title: str, *, is_watching: bool) -> None: ...

    def reveal(self, selector: str) -> None:
        """Scroll an element into sight."""

    def remembered(self) -> object:
        """Return what the current entry of the browser's history holds."""

    def remember(self, state: str, depth: int) -> None:
        """Make the history hold a text, `depth` entries above the page's first."""


class WorkshopPorts(NamedTuple):
    bench: Bench
    editor: Editor
    sandbox: Sandbox
