"""Turns facts into database rows, and reads them back together with those not yet written."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from game.core.fields import typed
from game.storage.ledger.answers import Answers
from game.storage.ledger.balances import Balance
from game.storage.ledger.bots import SavedBot
from game.storage.ledger.database import Database, DatabaseError, Found, Row
from game.storage.ledger.facts import LISTS, Fact, Facts, as_text
from game.storage.ledger.people import Person
from game.storage.ledger.progress import Progress
from game.storage.ledger.results import Result
from game.storage.ledger.skill import scores_in
from game.storage.ledger.unfinished import SavedGame
from game.storage.tasks import Reply

PREFIXES = {
    Person: "person:",
    Result: "result:",
    Progress: "progress:",
    Answers: "answers:",
    SavedBot: "bot:",
    Balance: "balance:",
    SavedGame: "unfinished:",
}
READERS = {prefix: LISTS[kind][1] for kind, prefix in PREFIXES.items()}
LAST = "\uffff"  # sorts after every key and tag
AT_A_TIME = 250  # rows, so that the page takes taps during a long read

# The lists that a result can be in.
ALL, UNSTUDIED = "all", "unstudied"

F = TypeVar("F", Person, Result, Progress, Answers, SavedBot, Balance, SavedGame)


def played_by(person: str) -> str:
    """Return the name of the list of results that count for a person."""
    return f"played:{person}"


def scored_for(person: str) -> str:
    """Return the name of the list of results that count towards a person's skill."""
    return f"marked:{person}"


def lists_of(result: Result) -> set[str]:
    """Return the names of the lists that a result is in. Each becomes a tag of its row."""
    lists = {ALL, *map(scored_for, scores_in(result))}
    for ending in result.endings:
        lists.update(played_by(person) for _, person in ending.people if ending.counts)
        lists.update([UNSTUDIED] if ending.study is None else [])
    return lists


def row_of(fact: Fact) -> Row:
    tags = []
    if isinstance(fact, Result):
        tags = [f"{name} {fact.position}" for name in sorted(lists_of(fact))]
    return Row(fact.key, as_text(fact.to_json()), tags)


class Reader:
    """Queries for facts. One in `waiting` overrides what the database has under its key."""

    def __init__(self, database: Database | None, waiting: Mapping[str, Fact] = {}) -> None:
        """With no database, only the waiting facts are read."""
        self.database, self.waiting = database, waiting
        self.damaged: dict[str, str] = {}  # the rows that it came across and could not read

    async def ask(self, method: str, *arguments: object) -> Found:
        if self.database is None:
            return []
        found: Found | None = await Reply(partial(getattr(self.database, method), *arguments))
        if found is None:
            raise DatabaseError
        return found

    def facts_in(self, found: Found) -> Facts:
        """Parse rows into facts, and note in `damaged` those that cannot be read."""
        facts: Facts = {}
        for key, text in found:
            if key not in self.waiting:
                try:
                    read = READERS[key.partition(":")[0] + ":"]
                    facts[key] = read(typed(json.loads(text), dict, key))
                except ValueError:
                    self.damaged[key] = text
        return facts

    async def text(self, key: str) -> str:
        return dict(await self.ask("get", [key])).get(key, "")

    async def get(self, keys: Iterable[str]) -> Facts:
        wanted = list(keys)
        facts = {key: self.waiting[key] for key in wanted if key in self.waiting}
        for start in range(0, len(wanted), AT_A_TIME):
            facts |= self.facts_in(await self.ask("get", wanted[start : start + AT_A_TIME]))
        return facts

    async def scan(self, prefix: str, take: Callable[[Found], object]) -> None:
        """Give `take` all rows whose keys have this prefix, some at a time."""
        low = prefix
        while found := await self.ask("by_key", low, prefix + LAST, AT_A_TIME):
            take(found)
            if len(found) < AT_A_TIME:
                break
            low = found[-1][0] + " "  # no key has a space, so this is just after the last

    async def keys(self, prefix: str) -> list[str]:
        keys: list[str] = []
        await self.scan(prefix, lambda rows: keys.extend(dict(rows)))
        return keys

    async def each(self, kind: type[F], take: Callable[[list[F]], object]) -> None:
        """Give `take` all facts of one kind, some at a time."""

        def give(facts: Mapping[str, Fact]) -> None:
            take([fact for fact in facts.values() if isinstance(fact, kind)])

        await self.scan(PREFIXES[kind], lambda found: give(self.facts_in(found)))
        give(self.waiting)

    async def all(self, kind: type[F]) -> list[F]:
        facts: list[F] = []
        await self.each(kind, facts.extend)
        return facts

    async def latest(self, lists: Iterable[str], limit: int, before: str = LAST) -> list[Result]:
        """Return the newest results of these lists that lie before a position, newest first."""
        names, facts = set(lists), Facts()
        for name in names:
            while True:  # a damaged row takes a place, so ask again for more after meeting one
                damaged = len(self.damaged)
                found = await self.ask("by_tag", f"{name} ", f"{name} {before}", limit + damaged)
                facts |= self.facts_in(found)
                if len(self.damaged) == damaged:
                    break
        results = [it for it in facts.values() if isinstance(it, Result)]
        results += [
            it
            for it in self.waiting.values()
            if isinstance(it, Result) and it.position < before and names & lists_of(it)
        ]
        return sorted(results, key=lambda it: it.position, reverse=True)[:limit]
