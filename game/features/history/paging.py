"""A list of finished games, of which one page at a time is read from the ledger."""

from collections.abc import Iterable

from game.storage.ledger.results import Result
from game.storage.ledger.rows import LAST, Reader

PAGE = 12  # games


class Pages:
    def __init__(self) -> None:
        self.starts = [LAST]  # the position that each page so far lies before
        self.results: list[Result] | None = None  # until they have been read
        self.has_older = False

    @property
    def has_newer(self) -> bool:
        return len(self.starts) > 1

    async def load(self, lists: Iterable[str], reader: Reader) -> None:
        found = await reader.latest(lists, PAGE + 1, self.starts[-1])
        self.results, self.has_older = found[:PAGE], len(found) > PAGE

    def rewind(self) -> None:
        del self.starts[1:]

    def turn(self, *, older: bool) -> bool:
        """Return True if there is such a page, which must then be loaded."""
        if older and self.has_older and self.results:
            self.starts.append(self.results[-1].position)
            self.has_older = False  # so that a second tap waits for this page
        elif not older and self.has_newer:
            self.starts.pop()
        else:
            return False
        return True
