"""A restore, which is a union: first what it would add, and then adding it."""

from functools import partial
from typing import NamedTuple

from game.storage import settings, solved
from game.storage.backup.matching import BalanceMatch, PeopleMatch, match_balances, match_people
from game.storage.backup.reading import Backup
from game.storage.documents import aside_key
from game.storage.ledger.balances import Balance
from game.storage.ledger.facts import union
from game.storage.ledger.people import Person
from game.storage.ledger.results import Result
from game.storage.ledger.rows import Reader
from game.storage.ledger.summary import ends
from game.storage.ledger.unfinished import SavedGame, placed
from game.storage.storage import Storage


class Plan(NamedTuple):
    """What a backup would add to this device."""

    results: list[Result]  # those that are new, or have something new
    new_games: int
    unfinished: list[SavedGame]
    ended: int  # games that are unfinished here, and finished in the file
    people: PeopleMatch
    balances: BalanceMatch
    new_puzzles: int
    is_new_device: bool

    @property
    def has_older_totals(self) -> bool:
        return any(it.played for old in self.balances.apart for it in old.unlisted.values())


async def plan_for(backup: Backup, storage: Storage) -> Plan | None:
    """Return None if the ledger cannot be read, as then nothing can be compared with it."""
    await storage.synchronise()
    plan = await storage.ledger.ask(partial(compare, backup, storage))
    return None if storage.ledger.is_partial else plan


async def compare(backup: Backup, storage: Storage, reader: Reader) -> Plan:
    facts, ledger = union(backup.facts), storage.ledger
    results = {key: it for key, it in facts.items() if isinstance(it, Result)}
    games = [it for it in backup.facts if isinstance(it, SavedGame)]
    stored = await reader.get({*results, *(f"result:{it.origin.result}" for it in games)})
    balances = match_balances(
        await reader.all(Balance), [it for it in facts.values() if isinstance(it, Balance)]
    )

    def has_ended(game: SavedGame) -> bool:
        found = (it.get(f"result:{game.origin.result}") for it in (stored, results))
        return any(isinstance(result, Result) and ends(result, game) for result in found)

    shelf, added = {it.id: it for it in storage.shelf.unfinished()}, {}
    ended = sum(map(has_ended, shelf.values()))
    for copy in sorted(games, key=lambda it: it.at):
        if not has_ended(copy) and (game := placed(copy._replace(legacy=False), shelf)):
            at = max(game.at, shelf[game.id].at + 1) if game.id in shelf else game.at
            shelf[game.id] = added[game.id] = game._replace(at=at)
    people = (it for it in facts.values() if isinstance(it, Person))
    return Plan(
        [it for key, it in results.items() if it != stored.get(key)],
        len(results.keys() - stored.keys()),
        list(added.values()),
        ended,
        match_people(ledger.people, people, storage.now()),
        balances,
        len(backup.puzzles.keys() - solved.load(storage.documents).keys()),
        is_new(storage),
    )


def is_new(storage: Storage) -> bool:
    """Return True if nobody has played or chosen anything here, apart from which game to show."""
    chosen = set(storage.documents.starting_with(settings.KEY)) - {f"{settings.KEY}game"}
    has_played = storage.ledger.totals.finished or any(
        it.acted for it in storage.shelf.unfinished()
    )
    return not (chosen or has_played or storage.ledger.people.facts)


async def restore(backup: Backup, storage: Storage, *, is_same_history: bool) -> Plan | None:
    """Return what was added, or None if nothing could be. The settings are left to the caller."""
    if not (plan := await plan_for(backup, storage)):
        return None
    balances = plan.balances.together if is_same_history else plan.balances.apart
    if not await storage.restore([*plan.people.facts, *balances, *plan.unfinished, *plan.results]):
        return None
    solved.add(storage.documents, backup.puzzles)
    for key, text in backup.aside.items():
        storage.documents.write(aside_key(key, text), text)
    return plan
