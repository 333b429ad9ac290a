"""What the history and a profile share: a sheet that lists finished games, a page at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.history.cards import Cards
from game.app.history.paging import Pages
from game.app.history.thumbnails import Thumbnails
from game.app.screens import dialogs
from game.app.session import Session
from game.i18n.texts import Texts, reason_for
from game.play.clock import Job
from game.records.reading import read
from game.refusal import Refusal
from game.storage.ledger.rows import Reader
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element


class GamesSheet(ABC):
    def __init__(self, session: Session, back: Job | None = None) -> None:
        self.session, self.dialog, self.storage = session, session.dialog, session.storage
        self.back, self.pages = back, Pages()
        self.thumbnails = Thumbnails(session.host.page_clock, self.redraw)
        self.focus: int | None = None  # the game that has it, by its place in the page
        self.will_focus = False
        self.answers: dict[str, Callable[[Tap], object]] = {
            PageAction.WATCH_PAST: self.watch,
            PageAction.TURN_PAGE: self.turn_page,
        }

    @abstractmethod
    async def read(self, reader: Reader) -> list[str]:
        """Load `pages` and whatever else the view needs. Return any other records to draw."""

    @abstractmethod
    def view(self, t: Texts) -> Element: ...

    @property
    def is_open(self) -> bool:
        return self.dialog.answers is self.answers

    def open(self, focus: int | None = None) -> None:
        """It is filled once storage has caught up, which calls `reload`."""
        self.pages.results, self.focus, self.will_focus = None, focus, True
        self.dialog.open(self.view, self.answers, self.back)
        self.storage.sync()

    def reload(self) -> None:
        if self.is_open:
            self.storage.tasks.add(self.load)

    async def load(self) -> None:
        records = await self.storage.ledger.ask(self.read)
        if self.is_open:
            self.thumbnails.want([*records, *(it.outcome.link for it in self.pages.results or ())])
            self.dialog.redraw()
            if self.will_focus:
                self.will_focus = False
                self.session.page.focus_dialog()

    def redraw(self) -> None:
        if self.is_open:
            self.dialog.redraw()
        else:
            self.thumbnails.want([])

    def cards(self, t: Texts) -> Cards:
        today = self.session.ports.device.today()
        return Cards(
            t, self.storage.ledger.people, self.thumbnails.pictures, today, self.storage.now()
        )

    def turn_page(self, tap: Tap) -> None:
        if self.pages.turn(older=tap.data["to"] == "older"):
            self.focus, self.will_focus = 0, True
            self.reload()

    def watch(self, tap: Tap) -> None:
        session = self.session
        try:
            record = read(tap.data["link"]).text()
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "open.failed", why), back=self.open)
            return
        here = session.place._replace(listed_at=int(tap.data["index"]))
        session.ports.address.remember(here, push=False)  # for the browser's Back
        session.go(here.watching(record))
