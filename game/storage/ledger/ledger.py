"""`Ledger`, which reads and writes people, results and unfinished games in the database."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import TypeVar

from game import catalog
from game.storage.documents import ASIDE, Documents
from game.storage.ids import new_id
from game.storage.ledger.answers import NOBODY, Answers, answers_of
from game.storage.ledger.balances import Balance
from game.storage.ledger.bots import SavedBot
from game.storage.ledger.database import REVISION, Database, DatabaseError, Row
from game.storage.ledger.facts import Fact, Facts
from game.storage.ledger.figures import Figures
from game.storage.ledger.journal import Journal
from game.storage.ledger.people import People, Person
from game.storage.ledger.progress import Progress, nameless_players, progress_of
from game.storage.ledger.rows import PREFIXES, Reader, scored_for
from game.storage.ledger.skill import CHARTED, GAMES, Score, scores_in
from game.storage.ledger.summary import TOTALS, Change, Summary, change_for, read_summary
from game.storage.ledger.totals import Totals
from game.storage.ledger.unfinished import SavedGame
from game.storage.tasks import Reply

# In local storage. It says that there is a database, and a change of it wakes the other tabs.
SIGNAL = "ledger"
ATTEMPTS = 8  # at a write that other tabs keep getting ahead of

T = TypeVar("T")


def outlives_the_history(key: str) -> bool:
    """Return True for the key of a fact that is no person's, and no finished game's."""
    return key.startswith((PREFIXES[SavedGame], PREFIXES[SavedBot])) or key == Answers(NOBODY).key


class Ledger:
    """All facts: those in the database, and those that are still on their way there.

    Its coroutines must run one at a time, which `Storage` sees to.
    """

    def __init__(self, database: Database, documents: Documents, now: Callable[[], int]) -> None:
        self.database, self.store, self.now = database, documents.store, now
        self.journal = Journal(documents, now)
        self.revision: str | None = None
        self.stored = Summary()  # as of that revision
        self.summary = Summary()  # with what is waiting as well
        self.waiting: Facts = {}  # what the last attempt could not write
        self.is_loaded = self.is_readable = self.totals_are_stale = False

    @property
    def people(self) -> People:
        return self.summary.people

    @property
    def totals(self) -> Totals:
        return self.summary.totals

    @property
    def is_partial(self) -> bool:
        """True if this device has a database that cannot be read just now."""
        had_one = bool(self.revision or self.store.get(SIGNAL))
        return had_one and not self.is_readable

    def figures(self, person: Person, game: str) -> Figures:
        return self.totals.of(self.people, person.id, game)

    def progress(self, game: str, person: str | None) -> Progress:
        """Return a person's progress in a campaign. None stands for whoever plays with no name."""
        return progress_of(self.summary.progress, self.people, game, person)

    def answers(self, person: str) -> Answers:
        return answers_of(self.summary.answers, self.people, person)

    def hats(self, person: str | None) -> list[str]:
        """Return the presents that a person has been given."""
        return [hat for game in catalog.CAMPAIGNS for hat in self.progress(game, person).hats]

    def nameless_players(self) -> list[Person]:
        return nameless_players(self.summary.progress, self.people)

    def by_last_game(self) -> list[Person]:
        """Return the people, with those first who have played most recently."""
        people = sorted(self.people, key=lambda it: it.name)
        return sorted(
            people, key=lambda it: self.totals.overall(self.people, it.id).last, reverse=True
        )

    def reader(self) -> Reader:
        return Reader(self.database if self.is_readable else None, self.waiting)

    async def ask(self, query: Callable[[Reader], Awaitable[T]]) -> T:
        """Run a query. If the database fails, the answer is from what is waiting alone."""
        try:
            return await query(self.reader())
        except DatabaseError:
            self.is_readable = False
            return await query(self.reader())

    def add(self, facts: Sequence[Fact]) -> None:
        """Note facts for the next write. People and the shelf show them at once."""
        self.journal.add(facts)
        self.summary = self.summary.including(facts)

    async def read(self) -> None:
        """Catch up with whatever other tabs have written."""
        reader = Reader(self.database)
        try:
            if (revision := await reader.text(REVISION)) != self.revision:
                self.stored, self.totals_are_stale = await read_summary(reader)
                self.revision = revision
                self.summary = self.stored.including(
                    [*self.waiting.values(), *self.journal.facts()]
                )
            self.is_readable = True
        except DatabaseError:
            self.is_readable = False

    async def write(self, own: Collection[Fact], restored: Collection[Fact] = ()) -> bool:
        """Write the journal and these facts after a `read`, and return True if that worked.

        If it did not, all of them can be read from the ledger nevertheless.
        """
        for _ in range(ATTEMPTS):
            batches, change = self.journal.batches(), None
            facts = [*own, *(fact for batch in batches.values() for fact in batch)]
            if not self.is_readable:
                break
            try:
                change = await change_for(self.database, self.stored, facts, restored)
                if await self.commit(change):
                    self.journal.confirm(batches)
                    self.show(change.summary, {})
                    return True
            except DatabaseError:
                self.is_readable = change is not None  # then it was only the write that failed
                break
            await self.read()
        if change is None:
            last_known = self.stored._replace(totals=Totals())
            change = await change_for(None, last_known, facts, restored)
        self.show(change.summary, change.facts)
        return False

    def show(self, summary: Summary, waiting: Facts) -> None:
        """Make this summary, and the facts that could not be written, what readers now see."""
        self.summary = summary.including(self.journal.facts())  # more may have come meanwhile
        self.waiting, self.is_loaded = waiting, True

    async def commit(self, change: Change) -> bool:
        """Write a change, and return False if another tab has written first."""
        if change.facts or change.deleted or self.totals_are_stale:
            is_news = not all(isinstance(it, SavedGame) for it in change.facts.values())
            if not await self.put(change.rows(), change.deleted, is_news=is_news):
                return False
        self.stored, self.totals_are_stale = change.summary._replace(ended={}), False
        return True

    async def put(self, rows: list[Row], deleted: list[str], *, is_news: bool) -> bool:
        """Write and delete rows under a new revision. Return False if another tab was first."""
        revision = new_id(self.now())
        rows = [*rows, Row(REVISION, revision)]
        worked = await Reply(partial(self.database.write, self.revision or "", rows, deleted))
        if worked is None:
            raise DatabaseError
        if worked:
            self.revision = revision
            # Not for a mere move, or two tabs that both play would wake each other without end.
            if is_news or self.store.get(SIGNAL) is None:
                self.store.put(SIGNAL, revision)
        return bool(worked)

    async def holds(self, facts: Collection[Fact]) -> bool:
        """Read facts back, and return True if the database has each of them."""
        keys = {fact.key for fact in facts}
        with suppress(DatabaseError):
            return (await Reader(self.database).get(keys)).keys() == keys
        return False

    async def erase_history(self) -> None:
        """Delete every person and every result, with all that is theirs."""
        for _ in range(ATTEMPTS):
            reader = Reader(self.database)
            prefixes = ASIDE, *PREFIXES.values()
            keys = [await reader.keys(prefix) for prefix in prefixes]
            doomed = [key for key in chain(*keys) if not outlives_the_history(key)]
            if await self.put([], [TOTALS, *doomed], is_news=True):
                self.revision = None
                return
            await self.read()
        raise DatabaseError

    async def scores(self, person: Person, reader: Reader) -> list[Score]:
        """Return as many of a person's latest scores as skill needs, the oldest first."""
        ids = self.people.ids_of(person.id)
        balances = await reader.all(Balance)
        scores = {it.id: it for old in balances for id_ in ids for it in old.scores.get(id_, ())}
        for result in await reader.latest(map(scored_for, ids), CHARTED + GAMES):
            scores |= {it.id: it for id_, it in scores_in(result).items() if id_ in ids}
        return sorted(scores.values(), key=lambda it: it.position)[-CHARTED - GAMES :]
