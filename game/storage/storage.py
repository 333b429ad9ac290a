"""`Storage`, which holds all that this device keeps, and keeps its two stores in step."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol

from game.refusal import Refusal
from game.storage import guests, owner, settings, solved, solver
from game.storage.documents import Documents, Store
from game.storage.ledger import journal
from game.storage.ledger.database import Database, DatabaseError
from game.storage.ledger.facts import Fact
from game.storage.ledger.ledger import SIGNAL, Ledger, outlives_the_history
from game.storage.legacy.migration import Migration
from game.storage.saves import PREFIX, Saves
from game.storage.shelf import Shelf
from game.storage.tasks import TaskQueue

PARTS = {PREFIX: "table", settings.KEY: "settings", solved.KEY: "puzzles"}  # by their keys


class Listener(Protocol):
    """What storage needs from the app, and what it tells it."""

    def run(self, job: Callable[[], object]) -> None:
        """Call a job, handle any error, and redraw, as for any other job of the app."""

    def open_game(self) -> str:
        """Return the id of the game on the table, if there is one."""

    def synchronised(self) -> None:
        """Called when the ledger or the shelf may have changed."""

    def found_damage(self, key: str, refusal: Refusal) -> None:
        """Called when a text could not be read, with the key under which it is now kept."""


class Storage:
    """The documents in local storage, the ledger in the database, and the shelf across both."""

    def __init__(
        self, store: Store, database: Database, now: Callable[[], int], listener: Listener
    ) -> None:
        self.listener, self.now = listener, now
        self.documents = Documents(store, listener.found_damage)
        self.ledger = Ledger(database, self.documents, now)
        self.saves = Saves(self.documents)
        self.shelf = Shelf(self.saves, self.ledger, now)
        self.migration = Migration(self.documents, self.ledger, self.shelf)
        self.tasks = TaskQueue(listener.run)
        self.is_open = self.history_is_unsaved = False

    def open(self) -> None:
        """Begin to use the database, which the page's start does not wait for."""
        self.is_open = True
        self.sync()

    def unsaved(self) -> set[str]:
        """Return the parts that would be lost if the page closed now."""
        parts = {
            next((part for start, part in PARTS.items() if key.startswith(start)), "history")
            for key in self.documents.unsaved
        }
        return parts | {"history"} if self.history_is_unsaved else parts

    def follow_other_tab(self, keys: Iterable[str]) -> None:
        """Catch up with another tab's changes to these keys of local storage."""
        self.saves.expire_listing()
        if any(key == SIGNAL or key.startswith(journal.PREFIX) for key in keys):
            self.sync()

    def add(self, *facts: Fact) -> None:
        """Add facts to the ledger, and start writing them to the database."""
        if facts:
            self.ledger.add(facts)
            self.sync()

    def sync(self) -> None:
        """Queue a `synchronise`, if the database is in use yet."""
        if self.is_open:
            self.tasks.add(self.synchronise)

    async def synchronise(self, restored: Collection[Fact] = ()) -> bool:
        """Catch up with other tabs, and give the database all that it lacks.

        Return True if it now has everything.
        """
        ledger = self.ledger
        if self.documents.unsaved:
            self.documents.retry()
        await ledger.read()
        self.saves.expire_listing()
        self.migration.adopt_saves()
        old = await self.migration.history_facts()
        tables = [game for game in self.saves.all().values() if not game.over]
        if is_written := await ledger.write([*tables, *old], restored):
            await self.migration.finish()
            self.shelf.tidy(self.listener.open_game())
        ledger.journal.retry()
        self.history_is_unsaved = not is_written and bool(ledger.journal.unsaved)
        self.listener.synchronised()
        return is_written

    async def restore(self, facts: Sequence[Fact]) -> bool:
        """Add all of these facts or none of them, and return True if they are stored."""
        if await self.synchronise(facts):
            return True
        is_stored = self.ledger.journal.store(facts)
        await self.synchronise()
        return is_stored

    async def erase_history(self) -> bool:
        """Erase every person and finished game. Return False if the database would not."""
        ledger = self.ledger
        await self.synchronise()
        try:
            if ledger.is_readable or ledger.is_partial:
                await ledger.erase_history()
        except DatabaseError:
            return False
        batches = ledger.journal.batches()
        facts = (fact for batch in batches.values() for fact in batch)
        ledger.journal.add([it for it in facts if outlives_the_history(it.key)])
        ledger.journal.confirm(batches)
        self.migration.remove_history()
        for key in guests.KEY, owner.KEY, solver.KEY:  # they name people
            self.documents.discard(key)
        for key, game in self.saves.all().items():
            if game.over:
                self.saves.remove(key)
        await self.synchronise()
        return True
