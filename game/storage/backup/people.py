"""Works out which of a file's people are people of this device, and what that changes."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.names import folded
from game.seats import FACES
from game.storage.ledger.people import CHOSEN_LONG_AGO, NO_FACE_CHOSEN, People, Person


class PeopleMatch(NamedTuple):
    """What restoring a file does to the people here, as facts and as lists for the preview."""

    facts: list[Person]  # to add to the ledger
    new: list[Person]
    same: list[tuple[Person, Person]]  # two who are taken for one; the second is from here
    returning: list[Person]  # who were erased here
    changed: list[tuple[Person, Person]]  # someone's name and face, before and after


def match_people(
    here: People, file: People, one_person: Iterable[Iterable[str]], now: int
) -> PeopleMatch:
    """Merge a file's people into this device's: first by their ids, and then by their names.

    `one_person` has groups of ids that the games show to be one person.
    """
    merged = here.including(it for it in file.facts.values() if file.living(it.id))
    merged = merged.including(merged.joining(one_person))
    in_file = {merged.root(it.id) for it in file}
    revived = [it for it in here.latest.values() if it.erased and merged.root(it.id) in in_file]
    merged = merged.including(it._replace(erased=False).edited(now) for it in revived)

    looks = [look_of(person, here, file, merged) for person in here]
    merged = with_looks(merged, looks)
    merged = with_looks(merged.including(merged.namesakes_joined()), looks)
    return sort_for_preview(here, file, merged, revived)


def look_of(person: Person, here: People, file: People, merged: People) -> Person:
    """Return the version of someone here whose name and face are to stand.

    That is theirs, unless the file has a later edit of the very same person. A new name that
    someone else here has is not taken, as it would make one person of the two.
    """
    edits = filter(None, map(file.living, here.ids_of(person.id)))
    edit = max(edits, key=lambda it: it.recency, default=person)
    namesake = here.named(edit.name) or person
    is_free = merged.root(namesake.id) == merged.root(person.id)
    return edit if edit.at > max(person.at, CHOSEN_LONG_AGO) and is_free else person


def with_looks(people: People, looks: list[Person]) -> People:
    """Return the people with these names and faces. A face that was never chosen gives way."""
    latest = {people.root(it.id): it for it in sorted(looks, key=lambda it: it.recency)}
    edits = []
    for root, look in latest.items():
        shown = people.latest[root]
        has_no_face = look.face == FACES[0] and look.at <= NO_FACE_CHOSEN
        name, face = look.name or shown.name, shown.face if has_no_face else look.face
        if (name, face) != (shown.name, shown.face):
            edits.append(look._replace(name=name, face=face, at=shown.at + 1))
    return people.including(edits)


def sort_for_preview(
    here: People, file: People, merged: People, revived: list[Person]
) -> PeopleMatch:
    """Sort the file's people into new, known and returning ones, for the preview."""
    facts = [it for it in merged.facts.values() if it != here.facts.get(it.id)]
    match = PeopleMatch(facts, [], [], [*revived], [])
    ours: dict[str, Person] = {}  # by root
    for person in here:
        after = merged.latest[root := merged.root(person.id)]
        if ours.setdefault(root, person) is not person:
            match.same.append((person, ours[root]))
        if (after.name, after.face) != (person.name, person.face):
            match.changed.append((person, after))
    erased_names = {folded(it.name) for it in here.latest.values() if it.erased and it.name}
    returning = {merged.root(it.id) for it in revived}
    for person in file:
        if (root := merged.root(person.id)) in ours:
            match.same.append((person, ours[root]))
        elif root not in returning:
            (match.returning if folded(person.name) in erased_names else match.new).append(person)
    return match
