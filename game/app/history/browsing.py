"""What can be done in the history's sheet. Each of its other sheets leads back to it."""

from functools import partial

from game.app.history import views
from game.app.history.profiles import ProfileSheet
from game.app.history.sheet import GamesSheet
from game.app.overlays import Actions
from game.app.place import Place
from game.app.screens import dialogs
from game.app.session import Session
from game.i18n.texts import Sentence, Texts, sentence
from game.play.clock import Job
from game.storage.ledger.people import Person
from game.storage.ledger.rows import ALL, Reader
from game.storage.ledger.totals import Totals
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element


class HistorySheet(GamesSheet):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.contents = views.Contents((), Totals(), False, ())
        self.faces: dict[Texts, Element | None] = {}  # drawn once, as there may be hundreds
        self.erased: tuple[Person, Job] | None = None  # just now, and the way to undo that
        self.profile: ProfileSheet | None = None
        self.answers |= {
            PageAction.PROFILE: self.show_profile,
            PageAction.RESUME_LISTED: self.resume,
            PageAction.DISCARD: self.ask_to_discard,
            PageAction.UNDO_ERASURE: lambda _: self.undo_erasure(),
            PageAction.CLEAR_HISTORY: lambda _: self.ask_to_erase(),
            PageAction.DISCARD_ASIDE: lambda tap: self.ask(
                "ask.erase", None, partial(self.discard_aside, tap.data["key"])
            ),
        }
        session.back_to_list = self.come_back
        session.after_sync.append(self.reload_either)

    def actions(self) -> Actions:
        return {PageAction.HISTORY: lambda _: self.show_newest()}

    def show_newest(self) -> None:
        self.pages.rewind()
        self.show()

    def show(self, erased: tuple[Person, Job] | None = None) -> None:
        self.erased, self.profile = erased, None
        self.open()

    def reload_either(self) -> None:
        (self.profile or self).reload()

    def come_back(self, listed_at: int) -> None:
        """Show the list that a review was opened from."""
        (self.profile or self).open(listed_at)

    async def read(self, reader: Reader) -> list[str]:
        storage, ledger = self.storage, self.storage.ledger
        await self.pages.load([ALL], reader)
        self.faces = {}
        self.contents = views.Contents(
            shelf := storage.shelf.unfinished(),
            ledger.totals,
            ledger.is_partial,
            storage.documents.kept_aside(),
        )
        return [game.record for game in shelf]

    def view(self, t: Texts) -> Element:
        if self.pages.results is None:
            return views.loading(t, t("history"))
        if t not in self.faces:
            self.faces[t] = views.faces_of(t, self.storage.ledger)
        return views.history_sheet(
            self.cards(t),
            self.faces[t],
            self.contents,
            self.pages,
            focus=self.focus,
            erased=self.erased[0] if self.erased else None,
            installing=self.session.ports.device.way_to_install(),
        )

    def show_profile(self, tap: Tap) -> None:
        if person := self.storage.ledger.people.living(tap.data["id"]):
            self.profile = ProfileSheet(self.session, person, self.show)
            self.profile.open()

    def undo_erasure(self) -> None:
        if self.erased:
            self.erased[1]()
            self.show()

    def resume(self, tap: Tap) -> None:
        if game := self.storage.shelf.games().get(tap.data["unfinished"]):
            self.session.go(Place.of(game))

    # Erasing

    def ask(self, key: str, text: Sentence | None, then: Job) -> None:
        confirmed: Actions = {PageAction.CONFIRM: lambda _: then()}
        self.dialog.open(lambda t: dialogs.question(t, key, text=text), confirmed, self.show)

    def ask_to_discard(self, tap: Tap) -> None:
        def discard() -> None:
            if game := self.storage.shelf.games().get(tap.data["id"]):
                self.storage.shelf.discard(game)
            self.show()

        self.ask("ask.discard", None, discard)

    def discard_aside(self, key: str) -> None:
        self.storage.documents.discard(key)
        self.show()

    def ask_to_erase(self) -> None:
        ledger = self.storage.ledger
        games = sentence("count.games", count=ledger.totals.finished)
        people = sentence("count.people", count=len(list(ledger.people)))
        text = sentence("ask.erase_history", games=games, people=people)
        self.ask("ask.erase", text, lambda: self.storage.tasks.add(self.erase))

    async def erase(self) -> None:
        self.dialog.open(lambda t: views.loading(t, t("history")))
        if await self.storage.erase_history():
            self.show_newest()
        else:
            why = sentence("history.not_erased")
            self.dialog.open(lambda t: dialogs.message(t, "history", why), back=self.show)
