"""Saves the game on the table after each change, and its result when it ends."""

from game import catalog
from game.app.ports import Device, Page
from game.core.fields import compact
from game.play.table import AnyTable
from game.storage.documents import Store, is_first_time
from game.storage.ledger.people import Person
from game.storage.ledger.results import Ending, Performance, Result, outcome_of
from game.storage.saves import Save
from game.storage.storage import Storage

ASKED_TO_PERSIST = "asked:persist"


class Autosaver:
    def __init__(
        self,
        storage: Storage,
        store: Store,
        page: Page,
        device: Device,
    ) -> None:
        self.storage, self.store, self.page, self.device = storage, store, page, device
        self.saves = 0  # how many this visit has made
        self.has_asked = False

    def save(self, table: AnyTable) -> None:
        self.saves += 1
        if table.match.state.over:
            self._finish(table)
        else:
            self.save_position(table)

    def save_position(self, table: AnyTable) -> None:
        """Put the game on the shelf, without a result."""
        self.storage.shelf.put(Save(table.match, table.saved_notes(), table.origin))
        self.ask_to_persist()
        if self.storage.documents.unsaved:
            self.storage.sync()  # the database may still have room

    def ask_to_persist(self) -> None:
        """Ask the browser never to evict our storage.

        It is asked on each visit, as it may change its mind. A player is prompted only once.
        """
        if not self.has_asked:
            self.has_asked = True
            self.device.ask_to_persist(lambda: is_first_time(self.store, ASKED_TO_PERSIST))

    def _finish(self, table: AnyTable) -> None:
        """Store the result first, so that no game is ever saved as over without one."""
        ledger = self.storage.ledger
        unknown = (
            Person(id_, player.name)
            for player, id_ in table.origin.people.items()
            if id_ not in ledger.people.facts  # the history may have been erased meanwhile
        )
        ledger.add([*unknown, self._result_of(table)])
        self.save_position(table)
        self.storage.sync()
        self.page.announce("finished", compact(table.match.summary()))

    def _result_of(self, table: AnyTable) -> Result:
        match, origin, device = table.match, table.origin, self.device
        procedure = catalog.GAMES[match.setup.game].procedure
        counts = origin.kind != "visiting"
        kind = "helped" if counts and procedure.was_helped(table.notes) else origin.kind
        marks = procedure.marks(table.notes)
        outcome = outcome_of(match, device.today(), device.now(), kind, marks=marks)
        people = ((it.seat, id_) for it in outcome.throughout() if (id_ := origin.person(it)))
        study: dict[int, Performance] | None = None if counts else {}
        ending = Ending(outcome, counts, frozenset(people), frozenset([origin.id]), study)
        return Result(origin.result, (ending,))
