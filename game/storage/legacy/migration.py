"""Moves the saves and the history that versions 1 and 2 left in local storage into the ledger.

An old key is removed only once its contents have been read back, so any step can be cut and taken
again. A tab that was open during the update can write those keys once more, so every sync looks for
them, and no game of that tab is lost.
"""

from game.storage.documents import Documents
from game.storage.endings import reconcile
from game.storage.ledger.balances import Balance, same_seats
from game.storage.ledger.facts import Fact
from game.storage.ledger.ledger import Ledger
from game.storage.ledger.people import Person
from game.storage.ledger.results import Result
from game.storage.ledger.unfinished import SavedGame, place_on_shelf
from game.storage.legacy import saves
from game.storage.legacy.history import facts_of, id_of, read_old_history
from game.storage.saves import key_of
from game.storage.shelf import Shelf

HISTORY = "history"
LINEAGE = "migrating"  # of the history under that key, for as long as it is there
ADOPTED = "migrated:saves"  # the ids of the old saved games that have been taken in
OWNER = "migrated:history"  # of the unnamed seats in every history that this device has had


class Migration:
    def __init__(self, documents: Documents, ledger: Ledger, shelf: Shelf) -> None:
        self.documents, self.store = documents, documents.store
        self.ledger, self.shelf = ledger, shelf
        self.adopted: dict[str, tuple[str | None, SavedGame]] = {}  # each key's text, and its game
        self.history: tuple[str | None, list[Fact]] = None, []  # likewise

    def adopt_saves(self) -> None:
        """Put the old saved games on the shelf. A start can do this before the database is read."""
        for key in saves.KEYS:
            text = self.store.get(key)
            is_new = text is not None and text != self.adopted.get(key, [None])[0]
            old = self.documents.load(key, "save", saves.read_old_save) if is_new else None
            # If it has come before, the database may have a copy that it must be compared with.
            if old and not (self.ledger.is_partial and old.game.id in self.adopted_ids()):
                self.store.put(ADOPTED, " ".join(sorted({*self.adopted_ids(), old.game.id})))
                self.adopted[key] = text, self.adopt(old)
        for key, (text, game) in list(self.adopted.items()):
            if self.is_stored(game):
                if self.store.get(key) == text:
                    self.documents.discard(key)
                del self.adopted[key]

    def adopted_ids(self) -> list[str]:
        """Return the ids of the old saves that have been taken in before."""
        return (self.store.get(ADOPTED) or "").split()

    def adopt(self, old: saves.OldSave) -> SavedGame:
        """Put an old save on the shelf unless its moves are there, and return the shelf's game."""
        games = self.shelf.games()
        if not (game := place_on_shelf(old.game._replace(legacy=True), games)):
            return next(it for it in games.values() if old.game.is_part_of(it))
        if unknown := [it for it in old.people if it.id not in self.ledger.people.facts]:
            self.ledger.add(unknown)
        self.shelf.saves.write(game := game._replace(at=self.shelf.next_moment()))
        return game

    def is_stored(self, game: SavedGame) -> bool:
        """Return True if a game would survive the removal of its old key."""
        in_ledger = self.ledger.stored.unfinished.get(game.id)
        is_local = self.store.get(key := key_of(game)) and key not in self.documents.unsaved
        is_ended = game.id in self.ledger.summary.ended and not self.ledger.waiting
        return bool(is_local or is_ended or (in_ledger and in_ledger.at >= game.at))

    async def history_facts(self) -> list[Fact]:
        """Return what the old history holds. The ledger must have been read."""
        if (text := self.store.get(HISTORY)) != self.history[0]:
            old = self.documents.load(HISTORY, "history", read_old_history)
            owner = self.store.get(OWNER)
            if old and not owner:
                self.store.put(OWNER, id_of(old))
            self.history = text, facts_of(old, owner) if old else []
        if not (facts := self.history[1]):
            return []
        results, kept = reconcile(
            self.shelf.games(), [it for it in facts if isinstance(it, Result)]
        )
        if kept:
            self.ledger.add(kept)
        known = await self.ledger.ask(lambda reader: reader.all(Balance))
        balances = [self.with_lineage(it, known) for it in facts if isinstance(it, Balance)]
        people = [it for it in facts if isinstance(it, Person)]
        joins = self.ledger.people.including(people).joining(same_seats([*known, *balances]))
        return [*people, *joins, *balances, *results]

    def with_lineage(self, balance: Balance, known: list[Balance]) -> Balance:
        """Return a balance with the lineage of any earlier copy of the same history.

        The history may have gained a game between two attempts to move it.
        """
        copies = (it.lineage for it in known if it.is_copy_of(balance))
        lineage = next(copies, self.store.get(LINEAGE) or balance.lineage)
        self.store.put(LINEAGE, lineage)
        return balance._replace(lineage=lineage)

    async def finish(self) -> None:
        """Remove the old keys whose contents the database now has."""
        self.adopt_saves()
        text, facts = self.history
        is_read = text is not None and HISTORY not in self.documents.stuck
        if is_read and await self.ledger.holds(facts) and self.store.get(HISTORY) == text:
            self.remove_history()

    def remove_history(self) -> None:
        self.store.remove(LINEAGE)
        self.documents.discard(HISTORY)
