"""A browser's local storage and database in memory, each of which can be made to fail."""

from collections import deque

from game.storage.ledger.database import REVISION

NOON = 1_933_502_400_000  # of 2031-04-09, in milliseconds


class Crash(BaseException):
    """Raised to imitate closing the page, so that nothing after this point happens."""


class MemoryStore(dict):
    """Fake local storage. Tabs that share one are in one browser, and share its `rows` too."""

    def __init__(self, *contents, **more):
        super().__init__(*contents, **more)
        self.rows = {}  # the database: a text and its tags, by key
        self.full = False
        self.database = "works"  # or "full", "blocked", or "slow", which holds its answers back
        self.fault = None  # called before each write of either kind; it returns True to fail it
        self.time, self.day = NOON, "2031-04-09"
        self.parts_fetched, self.fetch_part = [], lambda then: then(True)

    def tick(self):
        self.time += 1
        return self.time

    def fails(self, key):
        return bool(self.fault and self.fault(key))

    def put(self, key, text):
        if self.full or self.fails(key):
            return False
        self[key] = text
        return True

    def remove(self, key):
        if key in self:
            self.fails(key)  # which may crash, but a removal cannot fail
            del self[key]

    def names(self):
        return list(self)

    def copy(self):
        other = MemoryStore(self)
        other.rows, other.time = dict(self.rows), self.time
        return other


class Connection:
    """One tab's connection to the fake database. Its requests wait until `answer` is called."""

    def __init__(self, store):
        self.store, self.requests, self.rows_read = store, deque(), 0

    def answer(self, most=None):
        while self.requests and most != 0 and (most or self.store.database != "slow"):
            work, then = self.requests.popleft()
            most = most and most - 1
            then(None if self.store.database == "blocked" else work())

    def find(self, keys, then):
        def work():
            found = [(key, self.store.rows[key][0]) for key in keys()]
            self.rows_read += len(found)
            return found

        self.requests.append((work, then))

    def get(self, keys, then):
        self.find(lambda: [key for key in keys if key in self.store.rows], then)

    def by_key(self, low, high, limit, then):
        self.find(lambda: sorted(key for key in self.store.rows if low <= key < high)[:limit], then)

    def by_tag(self, low, high, limit, then):
        def keys():
            tagged = ((tag, key) for key, (_, tags) in self.store.rows.items() for tag in tags)
            return [key for tag, key in sorted(tagged, reverse=True) if low <= tag < high][:limit]

        self.find(keys, then)

    def write(self, revision, rows, deleted, then):
        def work():
            stored = self.store.rows
            if stored.get(REVISION, [""])[0] != revision:
                return False
            if self.store.database == "full" or self.store.fails("database"):
                return None
            for key in deleted:
                stored.pop(key, None)
            stored.update({key: (text, tuple(tags)) for key, text, tags in rows})
            return True

        self.requests.append((work, then))
