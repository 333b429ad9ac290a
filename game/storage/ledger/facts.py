"""The kinds of fact, how two of one key merge, and how they are written as JSON.

Merging is commutative, associative and idempotent. So facts can arrive twice and in any order.
"""

import json
from collections.abc import Callable, Iterable

from game.core.fields import Json
from game.storage.fields import objects
from game.storage.ledger.answers import Answers, read_answers
from game.storage.ledger.balances import Balance, read_balance
from game.storage.ledger.bots import SavedBot, read_bot
from game.storage.ledger.people import Person, read_person
from game.storage.ledger.progress import Progress, read_progress
from game.storage.ledger.results import Result, read_result
from game.storage.ledger.unfinished import Discarded, SavedGame, read_discarded, read_saved_game

Fact = Person | Result | Progress | Answers | SavedBot | Balance | SavedGame | Discarded
Facts = dict[str, Fact]  # by key

LISTS: dict[type, tuple[str, Callable[[Json], Fact]]] = {
    Person: ("people", read_person),
    Progress: ("progress", read_progress),
    Answers: ("answers", read_answers),
    SavedBot: ("bots", read_bot),
    Balance: ("balances", read_balance),
    SavedGame: ("unfinished", read_saved_game),
    Discarded: ("discarded", read_discarded),
    Result: ("results", read_result),
}

# Only ASCII, so that no half of an emoji can stop a text from being stored or saved as a file.
as_text = json.JSONEncoder(separators=(",", ":")).encode


def merged(one: Fact, other: Fact) -> Fact:
    """Merge two facts that have the same key into one."""
    if one == other:
        return one
    if isinstance(one, Person) and isinstance(other, Person):
        return one.merged(other)
    if isinstance(one, Result) and isinstance(other, Result):
        return one.merged(other)
    if isinstance(one, Progress) and isinstance(other, Progress):
        return one.merged(other)
    if isinstance(one, Answers) and isinstance(other, Answers):
        return one.merged(other)
    # A game or a bot is as it was last left. A balance never changes, so any fixed choice will do.
    return max(one, other, key=lambda it: (getattr(it, "at", 0), as_text(it.to_json())))


def union(*groups: Iterable[Fact]) -> Facts:
    """Return the facts of all groups by key, with those of one key merged."""
    facts: Facts = {}
    for fact in (fact for group in groups for fact in group):
        key = fact.key
        facts[key] = merged(facts[key], fact) if key in facts else fact
    return facts


def facts_json(facts: Iterable[Fact]) -> Json:
    lists: Json = {}
    for fact in facts:
        lists.setdefault(LISTS[type(fact)][0], []).append(fact.to_json())
    return lists


def read_facts(data: Json) -> list[Fact]:
    return [fact for name, read in LISTS.values() for fact in objects(data, name, read)]
