"""Keeps the marks from when a day had one puzzle, and answers belonged to the device.

Only a restored backup adds to them. New answers go to the ledger.
"""

from collections.abc import Mapping

from game.core.fields import Json, compact, field, typed
from game.storage.documents import Documents, document

KEY = "puzzles"

Solved = Mapping[str, bool]  # by a day, or by an extra puzzle's number


def load(documents: Documents) -> Solved:
    return documents.load(KEY, "puzzles", read) or {}


def read(data: Json) -> Solved:
    return {
        name: typed(right, bool, "solved") for name, right in field(data, "solved", dict).items()
    }


def add(documents: Documents, more: Solved) -> None:
    """Store more answers. A puzzle that has one already keeps it."""
    if not more.keys() <= (before := load(documents)).keys():
        solved = dict(sorted({**more, **before}.items()))
        documents.write(KEY, document("puzzles", f'"solved":{compact(solved)}'))
