"""Works out how a file's people and opening balances stand to those of this device."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.names import folded
from game.seats import FACES
from game.storage.ledger.balances import Balance, lineages, overlap
from game.storage.ledger.people import CHOSEN_LONG_AGO, NO_FACE_CHOSEN, People, Person


class PeopleMatch(NamedTuple):
    facts: list[Person]  # to add to the ledger
    new: list[Person]
    same: list[tuple[Person, Person]]  # as the file has them, and as this device has
    returning: list[Person]  # who were erased here
    changed: list[tuple[Person, Person]]  # before and after a later edit from the file


def match_people(here: People, theirs: Iterable[Person], now: int) -> PeopleMatch:
    file = People(theirs)
    facts = [it for it in file.facts.values() if file.living(it.id)]
    together = People([*here.facts.values(), *facts])
    erased = [it for it in here.latest.values() if it.erased]
    roots = {together.root(it.id) for it in file}
    revived = [it for it in erased if together.root(it.id) in roots]
    facts += [it._replace(erased=False).edited(now) for it in revived]

    together = together.including(facts)
    after = together.including(together.namesakes_joined())
    kept, changed = looks(here, together, after)
    ours = {after.root(it.id): it for it in here}
    returning = {after.root(it.id) for it in revived} - ours.keys()
    erased_names = {folded(it.name) for it in erased if it.name}
    match = PeopleMatch([*facts, *kept], [], [], [], changed)
    for person in file:
        if (root := after.root(person.id)) in ours:
            match.same.append((person, ours[root]))
        if root in returning or (root not in ours and folded(person.name) in erased_names):
            match.returning.append(person)
        elif root not in ours:
            match.new.append(person)
    match.returning.extend(it for it in revived if after.root(it.id) in ours)
    return match


def looks(
    here: People, by_id: People, after: People
) -> tuple[list[Person], list[tuple[Person, Person]]]:
    """Return the edits that keep people's names and faces as they are here, and the changes.

    Only a later edit of the very same person changes them, or a face for someone who has none.
    """
    kept, changed = [], []
    for person in here:
        winner, edit = after.get(person.id) or person, by_id.get(person.id) or person
        has_no_face = person.face == FACES[0] and person.at <= NO_FACE_CHOSEN
        wanted = edit if edit.at > max(person.at, CHOSEN_LONG_AGO) else person
        if wanted is person and has_no_face:
            wanted = person._replace(face=winner.face)
        if wanted.player[1:] != winner.player[1:]:
            kept.append(wanted._replace(at=winner.at + 1))
        if wanted.player[1:] != person.player[1:]:
            changed.append((person, wanted))
    return kept, changed


class BalanceMatch(NamedTuple):
    apart: list[Balance]  # if the file's old histories are not this device's
    together: list[Balance]  # if they are copies of it

    @property
    def is_unclear(self) -> bool:
        return self.apart != self.together


def match_balances(here: Sequence[Balance], theirs: Sequence[Balance]) -> BalanceMatch:
    ours, known, match = lineages(here), {it.id for it in here}, BalanceMatch([], [])
    for lineage, copies in lineages(theirs).items():
        proved = (it.lineage for it in here if any(map(it.is_copy_of, copies)))
        apart = together = next(proved, lineage)
        if apart not in ours:
            doubts = {name: overlap(own, copies) for name, own in ours.items()}
            together = max(doubts, key=doubts.__getitem__) if any(doubts.values()) else lineage
        new = [it for it in copies if it.id not in known]
        match.apart.extend(it._replace(lineage=apart) for it in new)
        match.together.extend(it._replace(lineage=together) for it in new)
    return match
