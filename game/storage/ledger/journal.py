"""The journal, where new facts wait in local storage until the database has confirmed them.

Each batch has a key of its own and never changes, so any tab may write it to the database.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from game.storage.documents import Documents, document
from game.storage.ids import new_id
from game.storage.ledger.facts import Fact, as_text, facts_json, read_facts

PREFIX = "pending:"
LONGEST = 1_000_000  # characters in a batch, so that the game on the table still has room


class Journal:
    def __init__(self, documents: Documents, now: Callable[[], int]) -> None:
        self.documents, self.now = documents, now
        self.known: dict[str, Sequence[Fact]] = {}
        self.unsaved: dict[str, Sequence[Fact]] = {}  # those that local storage had no room for

    def add(self, facts: Sequence[Fact]) -> None:
        """Store a batch, or keep it in memory if local storage has no room."""
        if facts and not self.store(facts):
            self.unsaved[self.new_key()] = facts

    def replace(self, fact: Fact) -> None:
        """Add a fact in place of its waiting versions, so that typing cannot fill local storage."""

        def versions(batches: Mapping[str, Sequence[Fact]]) -> list[str]:
            return [key for key, batch in batches.items() if {it.key for it in batch} == {fact.key}]

        stored = versions(self.known)
        self.confirm(versions(self.unsaved))
        if self.store([fact]):
            self.confirm(stored)
        else:
            self.unsaved[self.new_key()] = [fact]

    def store(self, facts: Sequence[Fact]) -> bool:
        """Try once to write a batch to local storage, and return True if that worked."""
        key, text = self.new_key(), document("facts", as_text(facts_json(facts))[1:-1])
        if is_stored := len(text) <= LONGEST and self.documents.store.put(key, text):
            self.known[key] = facts
        return is_stored

    def new_key(self) -> str:
        return PREFIX + new_id(self.now())

    def retry(self) -> None:
        self.unsaved = {key: it for key, it in self.unsaved.items() if not self.store(it)}

    def batches(self) -> dict[str, Sequence[Fact]]:
        """Return the batches that are waiting, from every tab, by key."""
        self.known = {
            key: self.known.get(key) or self.documents.load(key, "facts", read_facts) or ()
            for key in self.documents.starting_with(PREFIX)
        }
        return {key: it for key, it in self.known.items() if it} | self.unsaved

    def facts(self) -> list[Fact]:
        return [fact for batch in self.batches().values() for fact in batch]

    def confirm(self, keys: Iterable[str]) -> None:
        """Remove batches that the database now has."""
        for key in keys:
            self.known.pop(key, None)
            self.unsaved.pop(key, None)
            self.documents.discard(key)
