"""The small part of the ledger that is held in memory, and how new facts change it."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.core.fields import typed
from game.storage.documents import aside_key
from game.storage.ledger.answers import Answers
from game.storage.ledger.balances import Balance, opening_tally
from game.storage.ledger.database import Database, Row
from game.storage.ledger.facts import Fact, Facts, as_text, merged, union
from game.storage.ledger.people import GUESSED, People, Person
from game.storage.ledger.progress import Progress
from game.storage.ledger.results import Result
from game.storage.ledger.rows import F, Reader, row_of
from game.storage.ledger.totals import Totals, read_totals
from game.storage.ledger.unfinished import Discarded, SavedGame

TOTALS = "totals"


class Summary(NamedTuple):
    """The people, the unfinished games, the totals, the progress in campaigns and the answers."""

    people: People = People()
    unfinished: Mapping[str, SavedGame] = {}  # by id
    totals: Totals = Totals()
    ended: Mapping[str, Result] = {}  # by the id of a saved game that has just proved finished
    progress: tuple[Progress, ...] = ()
    answers: tuple[Answers, ...] = ()

    def including(self, facts: Collection[Fact]) -> "Summary":
        """Return this summary with new facts merged in, apart from its totals."""
        games = union(
            self.unfinished.values(), (it for it in facts if isinstance(it, SavedGame | Discarded))
        )
        results = {it.id: it for it in facts if isinstance(it, Result)}
        unfinished, ended = {}, dict(self.ended)
        for game in games.values():
            if isinstance(game, SavedGame) and game.id not in ended:
                if (result := results.get(game.origin.result)) and ends(result, game):
                    ended[game.id] = result
                else:
                    unfinished[game.id] = game
        people = self.people.including(it for it in facts if isinstance(it, Person))
        progress, answers = (
            _with(self.progress, facts, Progress),
            _with(self.answers, facts, Answers),
        )
        return Summary(people, unfinished, self.totals, ended, progress, answers)


def _with(known: Iterable[F], facts: Iterable[Fact], kind: type[F]) -> tuple[F, ...]:
    """Return the known facts of one kind, with any new ones of that kind merged in."""
    every = union(known, (it for it in facts if isinstance(it, kind))).values()
    return tuple(it for it in every if isinstance(it, kind))


def ends(result: Result, game: SavedGame) -> bool:
    """Return True if a result finishes this saved game.

    It does if this very copy was played out, or if the copy is a guest's, with no moves of its own.
    """
    return game.origin.guest or any(game.id in ending.copies for ending in result.endings)


class Change(NamedTuple):
    """What must be written and deleted to add some facts, and the summary afterwards."""

    summary: Summary
    facts: Facts  # those that differ from what is stored
    deleted: list[str]
    damaged: Mapping[str, str]  # unreadable rows that are about to be replaced

    def rows(self) -> list[Row]:
        aside = (Row(aside_key(key, text), text) for key, text in self.damaged.items())
        totals = Row(TOTALS, as_text(self.summary.totals.to_json()))
        return [*map(row_of, self.facts.values()), *aside, totals]


async def read_summary(reader: Reader) -> tuple[Summary, bool]:
    """Return the stored summary, and whether its totals had to be counted again."""
    people = People(await reader.all(Person))
    unfinished = {game.id: game for game in await reader.all(SavedGame)}
    progress, answers = tuple(await reader.all(Progress)), tuple(await reader.all(Answers))
    summary = Summary(people, unfinished, progress=progress, answers=answers)
    text = await reader.text(TOTALS)
    with suppress(ValueError):
        totals = read_totals(typed(json.loads(text), dict, TOTALS))
        return summary._replace(totals=totals), False
    totals = await counted(reader, people)
    return summary._replace(totals=totals), totals != Totals()


async def counted(reader: Reader, people: People) -> Totals:
    """Return the totals, counted afresh from every game."""
    totals = Totals(opening=opening_tally(await reader.all(Balance)))

    def count(results: list[Result]) -> None:
        nonlocal totals
        totals = totals.updated(people, [(None, it) for it in results])

    await reader.each(Result, count)
    return totals


async def change_for(
    database: Database | None, before: Summary, own: Iterable[Fact], restored: Iterable[Fact] = ()
) -> Change:
    """Merge facts with what is stored. `own` were made on this device, and `restored` elsewhere."""
    reader, new, foreign = Reader(database), union(own), union(restored)
    games = [it for it in (*new.values(), *foreign.values()) if isinstance(it, SavedGame)]
    stored = await reader.get({*new, *foreign, *(f"result:{it.origin.result}" for it in games)})
    facts = dict(stored)
    for key, fact in new.items():
        if isinstance(old := stored.get(key), Result) and isinstance(fact, Result):
            facts[key] = old.played_again(fact)
        else:
            facts[key] = merged(old or fact, fact)
    facts = union(facts.values(), foreign.values())

    summary = before.including(facts.values())
    joins = summary.people.namesakes_joined()
    summary = summary.including(joins)
    guesses = [it.settled() for it in summary.people if it.at == GUESSED]
    summary = summary.including(guesses)
    facts |= {it.key: summary.people.facts[it.id] for it in (*joins, *guesses)}
    stored |= {it.key: it for it in before.unfinished.values()}

    gone = {
        it.key
        for it in (*stored.values(), *facts.values())
        if isinstance(it, SavedGame | Discarded)
    }
    gone -= {it.key for it in summary.unfinished.values()}
    changed = {key: it for key, it in facts.items() if key not in gone and it != stored.get(key)}
    damaged = {key: text for key, text in reader.damaged.items() if key in changed}
    totals = await totals_after(Reader(database, changed), summary, stored, recount=bool(damaged))
    return Change(summary._replace(totals=totals), changed, sorted(gone & stored.keys()), damaged)


async def totals_after(reader: Reader, summary: Summary, stored: Facts, *, recount: bool) -> Totals:
    """Bring the summary's totals up to date with the facts that are waiting in the reader."""
    people, changed = summary.people, reader.waiting.values()
    if recount or (totals := summary.totals.regrouped(people)) is None:
        return await counted(reader, people)
    if any(isinstance(it, Balance) for it in changed):
        totals = totals._replace(opening=opening_tally(await reader.all(Balance)))
    changes = [
        (old if isinstance(old := stored.get(it.key), Result) else None, it)
        for it in changed
        if isinstance(it, Result)
    ]
    return totals.updated(people, changes)
