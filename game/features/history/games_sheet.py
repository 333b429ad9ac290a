"""The base of the history and of a profile: a sheet that lists finished games, page by page."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.overlays import Dialog
from game.app.places import ScreenName
from game.app.ports import Device
from game.app.router import Router
from game.features.history.actions import Action
from game.features.history.cards import Cards
from game.features.history.paging import Pages
from game.features.history.thumbnails import Thumbnails
from game.i18n.texts import Texts, reason_for
from game.play.clock import Clock, Job
from game.records.reading import read
from game.refusal import Refusal
from game.storage.ledger.rows import Reader
from game.storage.storage import Storage
from game.ui.actions import Tap
from game.ui.markup import Element


class GamesSheet(ABC):
    def __init__(
        self,
        storage: Storage,
        device: Device,
        clock: Clock,
        router: Router,
        dialog: Dialog,
        back: Job | None = None,
    ) -> None:
        self.storage, self.device, self.clock = storage, device, clock
        self.router, self.dialog = router, dialog
        self.back, self.pages = back, Pages()
        self.thumbnails = Thumbnails(clock, self.redraw)
        self.focus: int | None = None  # the place in the page of the game that has the focus
        self.will_focus = False
        self.answers: dict[str, Callable[[Tap], object]] = {
            Action.WATCH_PAST: self.watch,
            Action.TURN_PAGE: self.turn_page,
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
        """Open the sheet. It fills once storage has caught up, which calls `reload`."""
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
                self.dialog.focus()

    def redraw(self) -> None:
        if self.is_open:
            self.dialog.redraw()
        else:
            self.thumbnails.want([])

    def cards(self, t: Texts) -> Cards:
        today = self.device.today()
        return Cards(
            t, self.storage.ledger.people, self.thumbnails.pictures, today, self.storage.now()
        )

    def turn_page(self, tap: Tap) -> None:
        if self.pages.turn(older=tap.data["to"] == "older"):
            self.focus, self.will_focus = 0, True
            self.reload()

    def watch(self, tap: Tap) -> None:
        try:
            record = read(tap.data["link"]).text()
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.tell("open.failed", why, back=self.open)
            return
        self.router.review(record, ScreenName.VIEWER, listed_at=int(tap.data["index"]))
