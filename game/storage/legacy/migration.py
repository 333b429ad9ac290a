"""Moves this device's old keys over. A key is removed only once its contents have been read back.

Any step can be cut and taken again. A tab that still runs an older version goes on writing those
keys, so they are looked for again whenever storage changes.
"""

from game.storage.documents import Documents
from game.storage.endings import reconciled
from game.storage.ledger.balances import Balance, same_seats
from game.storage.ledger.facts import Fact
from game.storage.ledger.ledger import Ledger
from game.storage.ledger.people import Person
from game.storage.ledger.results import Result
from game.storage.ledger.unfinished import SavedGame, placed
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
            if old and not (self.ledger.is_partial and old.game.id in self.came_before()):
                self.store.put(ADOPTED, " ".join(sorted({*self.came_before(), old.game.id})))
                self.adopted[key] = text, self.adopt(old)
        for key, (text, game) in list(self.adopted.items()):
            if self.is_stored(game):
                if self.store.get(key) == text:
                    self.documents.discard(key)
                del self.adopted[key]

    def came_before(self) -> list[str]:
        return (self.store.get(ADOPTED) or "").split()

    def adopt(self, old: saves.OldSave) -> SavedGame:
        """Return the game on the shelf that has all of its moves."""
        games = self.shelf.games()
        if not (game := placed(old.game._replace(legacy=True), games)):
            return next(it for it in games.values() if old.game.is_part_of(it))
        if unknown := [it for it in old.people if it.id not in self.ledger.people.facts]:
            self.ledger.add(unknown)
        self.shelf.saves.write(game := game._replace(at=self.shelf.next_moment()))
        return game

    def is_stored(self, game: SavedGame) -> bool:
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
            is_from_an_open_tab = old and owner not in (None, id_of(old))
            since = self.ledger.now() - len(old.games) if old and is_from_an_open_tab else 0
            self.history = text, facts_of(old, owner, since) if old else []
        if not (facts := self.history[1]):
            return []
        results, kept = reconciled(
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
        """An old tab may add a game between two attempts, and it is still the same history."""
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
