"""The ledger's database in IndexedDB, through static/runtime/database.js."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from pyscript import window

from game.storage.ledger.database import Found, Row


class IndexedDatabase:
    def __init__(self, name: str) -> None:
        self.name = name

    def ask(self, request: list[object], then: Callable[[Any], None]) -> None:
        """Send a request and pass on its answer. Both go as JSON, which leaves no proxy to free."""
        asking = window.gorilaLoader.askDatabase(self.name, json.dumps(request))
        asking.then(lambda answer: then(json.loads(answer)))

    def get(self, keys: Sequence[str], then: Callable[[Found | None], None]) -> None:
        self.ask(["get", keys], then)

    def by_key(self, low: str, high: str, limit: int, then: Callable[[Found | None], None]) -> None:
        self.ask(["byKey", low, high, limit], then)

    def by_tag(self, low: str, high: str, limit: int, then: Callable[[Found | None], None]) -> None:
        self.ask(["byTag", low, high, limit], then)

    def write(
        self,
        revision: str,
        rows: Sequence[Row],
        deleted: Sequence[str],
        then: Callable[[bool | None], None],
    ) -> None:
        self.ask(["write", revision, rows, deleted], then)
