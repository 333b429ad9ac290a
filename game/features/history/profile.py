"""A person's profile, in which they can be renamed, given a face, joined or erased."""

from collections.abc import Callable

from game.app.overlays import Actions, Dialog
from game.app.ports import Device
from game.app.roster import Roster
from game.app.router import Router
from game.core.fields import without_surrogates
from game.core.names import tidied
from game.core.settings import NAME_LENGTH
from game.features.history import profile_view, views
from game.features.history.actions import Action
from game.features.history.games_sheet import GamesSheet
from game.i18n.texts import Sentence, Texts, sentence
from game.play.clock import Clock, Job
from game.storage.ledger.people import Person
from game.storage.ledger.rows import Reader, played_by
from game.storage.ledger.skill import Skill, skill
from game.storage.settings import fits_a_name
from game.storage.storage import Storage
from game.ui import sheets
from game.ui.actions import PageAction, Tap
from game.ui.markup import Element


class ProfileSheet(GamesSheet):
    def __init__(
        self,
        storage: Storage,
        device: Device,
        clock: Clock,
        router: Router,
        dialog: Dialog,
        roster: Roster,
        person: Person,
        leave: Callable[[tuple[Person, Job] | None], None],
    ) -> None:
        """`leave` opens the history, and is told of an erasure and the way to undo it."""
        super().__init__(storage, device, clock, router, dialog, lambda: leave(None))
        self.ledger, self.roster, self.leave = self.storage.ledger, roster, leave
        self.id, self.last_known = person.id, person
        self.skill: Skill | None = None
        self.typed: str | None = None
        self.remark: Sentence | None = None  # what is said about the name that was typed
        self.answers |= {
            PageAction.TYPE: self.type,
            Action.RENAME: lambda _: self.rename(),
            Action.WEAR: lambda tap: self.edit(self.person._replace(face=tap.data["face"])),
            Action.JOIN_PEOPLE: lambda _: self.choose_other(),
            Action.FORGET: lambda _: self.ask_to_erase(),
        }

    @property
    def person(self) -> Person:
        return self.ledger.people.get(self.id) or self.last_known

    async def read(self, reader: Reader) -> list[str]:
        self.skill = skill(await self.ledger.scores(self.person, reader))
        await self.pages.load(map(played_by, self.ledger.people.ids_of(self.id)), reader)
        return []

    def open(self, focus: int | None = None) -> None:
        self.typed = self.remark = None
        super().open(focus)

    def reload(self) -> None:
        if self.is_open and not self.ledger.people.living(self.id):  # erased in another tab
            self.leave(None)
        super().reload()

    def view(self, t: Texts) -> Element:
        if self.pages.results is None:
            return views.loading(t, t(views.name_of(self.person)))
        games = self.cards(t).finished(self.pages, self.focus) if self.pages.results else []
        return profile_view.profile_sheet(
            t, self.ledger, self.person, self.skill, self.remark, games
        )

    def edit(self, person: Person) -> None:
        self.roster.edit(self.person, person)
        self.dialog.redraw()

    def type(self, tap: Tap) -> None:
        self.typed = tap.data["value"]

    def rename(self) -> None:
        person = self.person
        name = person.name if self.typed is None else tidied(without_surrogates(self.typed))
        other = self.ledger.people.named(name)
        if not name:
            self.remark = sentence("profile.no_name")
        elif name != person.name and not fits_a_name(name):
            self.remark = sentence("profile.long_name", limit=NAME_LENGTH)
        elif other and other != person:
            self.ask_to_join(other, "ask.join.taken")
        else:
            self.remark = sentence("profile.renamed")
            self.edit(person._replace(name=name))
        self.dialog.redraw()

    def choose_other(self) -> None:
        person = self.person
        others = {it.id: it for it in self.ledger.by_last_game() if it != person}
        chosen: Actions = {
            Action.PROFILE: lambda tap: self.ask_to_join(others[tap.data["id"]], "ask.join.text")
        }
        self.dialog.open(
            lambda t: profile_view.others(t, self.ledger, person, others.values()),
            chosen,
            self.open,
        )

    def ask_to_join(self, other: Person, key: str) -> None:
        """Ask whether to make two people one. The other's name and face stay, if they have one."""
        person = self.person
        gone, kept = (person, other) if other.name or not person.name else (other, person)
        text = sentence(key, gone=views.name_of(gone), kept=views.name_of(kept))

        def join(_: Tap) -> None:
            now = self.ledger.people.living(kept.id) or kept
            self.roster.edit(gone, now._replace(same=now.same | {gone.id}, at=max(now.at, gone.at)))
            self.pages.rewind()
            self.open()

        self.dialog.open(
            lambda t: sheets.question(t, "ask.join", text=text),
            {PageAction.CONFIRM: join},
            self.open,
        )

    def ask_to_erase(self) -> None:
        text = sentence("ask.forget.text", name=views.name_of(self.person))
        confirmed: Actions = {PageAction.CONFIRM: lambda _: self.erase()}
        self.dialog.open(
            lambda t: sheets.question(t, "ask.forget", text=text), confirmed, self.open
        )

    def erase(self) -> None:
        person, roster = self.person, self.roster
        seats = roster.seats_of(person)

        def undo() -> None:
            roster.edit(self.person, self.person._replace(erased=False))
            roster.seat(person, seats)

        roster.edit(person, person._replace(erased=True))
        self.leave((person, undo))
