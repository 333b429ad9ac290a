"""Writes a backup. Each fact is read and checked first, so that we never refuse our own file."""

from collections.abc import Mapping
from functools import partial

from game.core.settings import Field
from game.storage import solved
from game.storage.documents import ASIDE, aside_key, document
from game.storage.ledger.answers import Answers, still_wanted
from game.storage.ledger.balances import Balance
from game.storage.ledger.bots import SavedBot
from game.storage.ledger.facts import Fact, as_text, facts_json
from game.storage.ledger.people import People
from game.storage.ledger.progress import Progress
from game.storage.ledger.results import Result
from game.storage.ledger.rows import Reader
from game.storage.ledger.unfinished import SavedGame
from game.storage.storage import Storage

LONGEST_FILE = 128 * 1024 * 1024  # of results alone, which is half of what can be read


async def backup_files(storage: Storage, settings: Mapping[str, Field]) -> list[str]:
    """Return one file, or several that can be restored in any order if one would be too large."""
    await storage.synchronise()
    return await storage.ledger.ask(partial(files_from, storage, settings))


async def files_from(storage: Storage, settings: Mapping[str, Field], reader: Reader) -> list[str]:
    documents, people = storage.documents, storage.ledger.people
    results: list[str] = []
    await reader.each(Result, lambda some: results.extend(as_text(it.to_json()) for it in some))
    living = [person for person in people.facts.values() if people.living(person.id)]
    shelf = (without_erased(game, people) for game in storage.shelf.unfinished())
    progress = (it for it in await reader.all(Progress) if people.living(it.person))
    answers = still_wanted(await reader.all(Answers), people)
    bots = (it for it in await reader.all(SavedBot) if not it.erased)
    facts: list[Fact] = [*living, *progress, *answers, *bots, *await reader.all(Balance), *shelf]
    aside = {key: documents.text(key) or "" for key in documents.kept_aside()}
    await reader.scan(ASIDE, aside.update)
    aside |= {aside_key(key, text): text for key, text in reader.damaged.items()}
    beside = {"settings": dict(settings), "puzzles": {"solved": solved.load(documents)}}
    head = as_text(beside | facts_json(facts) | {"aside": aside})[1:-1]
    return [
        document("backup", f'{head},"results":[{",".join(part)}]') + "\n"
        for part in in_parts(results)
    ]


def without_erased(game: SavedGame, people: People) -> SavedGame:
    """Return a game without the ids of erased people, whom its ending would bring back."""
    seated = game.origin.people.items()
    kept = {it: id_ for it, id_ in seated if people.living(id_) or not people.get(id_)}
    return game._replace(origin=game.origin._replace(people=kept))


def in_parts(texts: list[str]) -> list[list[str]]:
    """Split results into groups that each fit one file."""
    parts: list[list[str]] = [[]]
    size = 0
    for text in texts:
        if (size := size + len(text) + 1) > LONGEST_FILE:
            parts.append([])
            size = len(text)
        parts[-1].append(text)
    return parts
