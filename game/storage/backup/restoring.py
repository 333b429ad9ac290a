"""Restores a backup: `plan_for` previews what it would add, and `restore` adds it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.storage import settings, solved
from game.storage.backup.histories import HistoryMatch, match_histories
from game.storage.backup.people import PeopleMatch, match_people
from game.storage.backup.reading import Backup
from game.storage.documents import aside_key
from game.storage.endings import ending_of, reconcile
from game.storage.ledger.answers import Answers, new_answers
from game.storage.ledger.balances import Balance, same_seats
from game.storage.ledger.bots import SavedBot, bots_to_restore
from game.storage.ledger.facts import Fact, union
from game.storage.ledger.people import People, Person
from game.storage.ledger.progress import Progress, progress_of
from game.storage.ledger.results import Result
from game.storage.ledger.rows import Reader
from game.storage.ledger.summary import ends
from game.storage.ledger.unfinished import Discarded, SavedGame, place_on_shelf
from game.storage.storage import Storage

Sources = Mapping[str, str]  # see `HistoryMatch.answered`


class Plan(NamedTuple):
    """What a backup would add to this device."""

    facts: list[Fact]
    new_games: int
    unfinished: int
    ended: int  # games that are unfinished here, and finished in the file
    has_older_totals: bool
    new_puzzles: int
    better_levels: int
    new_bots: int
    people: PeopleMatch
    histories: HistoryMatch
    is_new_device: bool


async def plan_for(backup: Backup, storage: Storage, sources: Sources) -> Plan | None:
    """Return what a backup would add, or None if the ledger cannot be read to compare it with."""
    await storage.synchronise()
    plan = await storage.ledger.ask(partial(compare, backup, storage, sources))
    return None if storage.ledger.is_partial else plan


async def compare(backup: Backup, storage: Storage, sources: Sources, reader: Reader) -> Plan:
    facts = union(it for it in backup.facts if not isinstance(it, SavedGame)).values()
    copies = [it for it in backup.facts if isinstance(it, SavedGame)]
    results = [it for it in facts if isinstance(it, Result)]
    keys = {*(it.key for it in results), *(f"result:{it.origin.result}" for it in copies)}
    stored = {it.id: it for it in (await reader.get(keys)).values() if isinstance(it, Result)}
    new_games = {it.id for it in results} - stored.keys()
    news = {it.id: it.merged(stored.get(it.id, it)) for it in results}
    news = {id_: it for id_, it in news.items() if it != stored.get(id_)}

    shelf = {it.id: it for it in storage.shelf.unfinished()}
    arriving, kept = reconcile(shelf, list(news.values()))
    known = stored | {it.id: it for it in arriving}
    staying = {id_: it for id_, it in shelf.items() if not has_ended(it, known)}
    staying |= {it.id: it for it in kept}
    added = to_shelve([it for it in copies if not has_ended(it, known)], staying, storage)

    theirs = [it for it in facts if isinstance(it, Balance)]
    histories = match_histories(await reader.all(Balance), theirs, new_games)
    balances, here = histories.answered(sources), {it.id for it in histories.here}
    one_person = [*same_seats([*histories.here, *balances]), *ids_sharing_a_seat(arriving)]
    file = People(it for it in facts if isinstance(it, Person))
    people = match_people(storage.ledger.people, file, one_person, storage.now())
    balances = [it for it in balances if it.id not in here]
    progress = [it for it in facts if isinstance(it, Progress)]
    answers = [it for it in facts if isinstance(it, Answers)]
    old_marks = backup.puzzles.keys() - solved.load(storage.documents).keys()
    bots = bots_to_restore(
        (it for it in facts if isinstance(it, SavedBot)), await reader.all(SavedBot)
    )
    everyone = storage.ledger.people.including(people.facts)
    return Plan(
        [*people.facts, *progress, *answers, *bots, *balances, *kept, *added, *arriving],
        len(new_games),
        len(added),
        len(shelf) - len(staying),
        any(it.played for old in balances for it in old.unlisted.values()),
        len(old_marks) + new_answers(answers, storage.ledger.summary.answers, everyone),
        better_levels(progress, storage.ledger.summary.progress, everyone),
        len(bots),
        people,
        histories,
        is_new(storage),
    )


def better_levels(theirs: list[Progress], ours: Sequence[Progress], people: People) -> int:
    """Return in how many levels a file has a better result for someone than this device has."""
    better: set[tuple[str, str, int]] = set()
    for it in theirs:
        here = progress_of(ours, people, it.game, it.person)
        levels = (it.done - here.done) | (it.perfect - here.perfect)
        better.update((it.game, people.root(it.person), level) for level in levels)
    return len(better)


def has_ended(game: SavedGame, results: Mapping[str, Result]) -> bool:
    result = results.get(game.origin.result)
    return result is not None and (ends(result, game) or ending_of(game, result) is not None)


def to_shelve(
    copies: list[SavedGame], shelf: Mapping[str, SavedGame], storage: Storage
) -> list[SavedGame]:
    """Return the copies that have moves which the shelf lacks, dated after what they replace."""
    waiting = storage.ledger.journal.facts()
    discarded = {it.id: it for it in waiting if isinstance(it, Discarded)}
    added: dict[str, SavedGame] = {}
    for copy in sorted(copies, key=lambda it: it.at):
        if game := place_on_shelf(copy._replace(legacy=False), {**shelf, **added}):
            earlier = filter(None, (it.get(game.id) for it in (shelf, added, discarded)))
            added[game.id] = game._replace(at=max([game.at, *(it.at + 1 for it in earlier)]))
    return list(added.values())


def ids_sharing_a_seat(results: list[Result]) -> Iterator[list[str]]:
    """Yield the ids that two devices have for whoever sat in one seat of one game."""
    for ending in (ending for result in results for ending in result.endings):
        if len(seats := dict(ending.people)) < len(ending.people):
            yield from ([id_ for at, id_ in ending.people if at == seat] for seat in seats)


def is_new(storage: Storage) -> bool:
    """Return True if nobody has played or chosen anything here, apart from which game to show."""
    chosen = set(storage.documents.starting_with(settings.KEY)) - {f"{settings.KEY}game"}
    has_moved = any(it.acted for it in storage.shelf.unfinished())
    kept = storage.ledger.summary
    return not (chosen or has_moved or kept.totals.finished or kept.people.facts or kept.answers)


async def restore(backup: Backup, storage: Storage, sources: Sources) -> Plan | None:
    """Return what was added, or None if nothing could be. The settings are left to the caller."""
    if not (
        (plan := await plan_for(backup, storage, sources)) and await storage.restore(plan.facts)
    ):
        return None
    solved.add(storage.documents, backup.puzzles)
    for key, text in backup.aside.items():
        storage.documents.write(aside_key(key, text), text)
    return plan
