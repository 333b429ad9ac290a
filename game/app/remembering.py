"""The history's sheets: results, profiles and past games. Each leads back to the list."""

from game.app.overlays import Actions, View
from game.app.screens import dialogs
from game.app.screens.history import history_sheet
from game.app.screens.profile import profile_sheet
from game.app.session import Session
from game.i18n.texts import Texts, reason_for, sentence
from game.play.host import Job
from game.records.reading import read
from game.refusal import Refusal
from game.seats import Player
from game.storage.history import History, Profile
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element


class Remembering:
    def __init__(self, session: Session) -> None:
        self.session, self.dialog = session, session.dialog
        self.past, self.documents = session.keeper.past, session.keeper.documents
        session.back_to_list = self.show

    def actions(self) -> Actions:
        return {PageAction.HISTORY: lambda _: self.show()}

    def show(self, listed_at: int | None = None) -> None:
        games = self.past.load().games

        def sheet(t: Texts) -> Element:
            aside, way = self.documents.kept_aside(), self.session.ports.device.way_to_install()
            return history_sheet(t, self.past.load(), aside, way, listed_at)

        def watch(tap: Tap) -> None:
            links = [played.link for played in games]
            self.watch(link := tap.data["link"], links.index(link) if link in links else 0)

        answers: Actions = {
            PageAction.WATCH_PAST: watch,
            PageAction.PROFILE: lambda tap: self.show_profile(
                self.past.load().profiles[int(tap.data["index"])].player
            ),
            PageAction.CLEAR_HISTORY: lambda _: self.erase(lambda: self.past.put(History())),
            PageAction.DISCARD_ASIDE: lambda tap: self.erase(
                lambda: self.documents.discard(tap.data["key"])
            ),
        }
        self.dialog.open(sheet, answers)

    def watch(self, link: str, listed_at: int) -> None:
        session = self.session
        try:
            record = read(link).text()
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "open.failed", why), back=self.show)
            return
        here = session.place._replace(listed_at=listed_at)
        session.ports.address.remember(here, push=False)  # for the browser's Back
        session.go(here.watching(record))

    def show_profile(self, person: Player) -> None:
        def sheet(t: Texts) -> Element:
            history = self.past.load()
            return profile_sheet(t, history, history.profile_of(person) or Profile(person))

        def wear(tap: Tap) -> None:
            self.past.put(self.past.load().welcoming([person._replace(face=tap.data["face"])]))
            self.session.company.follow_profiles()
            self.dialog.redraw()

        def forget(_: Tap) -> None:
            self.erase(
                lambda: self.past.put(self.past.load().forgetting(person)),
                lambda t: dialogs.question(
                    t, "ask.erase", text=sentence("ask.forget", name=person)
                ),
                lambda: self.show_profile(person),
            )

        self.dialog.open(sheet, {PageAction.WEAR: wear, PageAction.FORGET: forget}, self.show)

    def erase(self, job: Job, question: View | None = None, back: Job | None = None) -> None:
        def confirmed(_: Tap) -> None:
            job()
            self.session.refresh()
            self.show()

        asked = question or (lambda t: dialogs.question(t, "ask.erase"))
        self.dialog.open(asked, {PageAction.CONFIRM: confirmed}, back or self.show)
