"""The interface to the ledger's database, which holds texts by key, with tags to list them by."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

REVISION = "revision"  # the key of a text that changes with every write

Found = list[tuple[str, str]]  # keys with their texts


class DatabaseError(Exception):
    """The database is missing, blocked or full, or it did not answer."""


class Row(NamedTuple):
    key: str
    text: str
    tags: Sequence[str] = ()


class Database(Protocol):
    """A database whose methods answer later by calling `then`, with None if they have failed.

    A range includes its `low` end, and not its `high` one.
    """

    def get(self, keys: Sequence[str], then: Callable[[Found | None], None]) -> None:
        """Find the rows that have these keys."""

    def by_key(self, low: str, high: str, limit: int, then: Callable[[Found | None], None]) -> None:
        """Find the first rows whose keys are in a range, from the lowest up."""

    def by_tag(self, low: str, high: str, limit: int, then: Callable[[Found | None], None]) -> None:
        """Find the last rows that have a tag in a range, from the highest down."""

    def write(
        self,
        revision: str,
        rows: Sequence[Row],
        deleted: Sequence[str],
        then: Callable[[bool | None], None],
    ) -> None:
        """Make all these changes or none. Answer False if `revision` is no longer the latest."""
