"""A person's first answers to the puzzles."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import zip_longest
from typing import NamedTuple

from game.core.fields import Json, field, typed
from game.refusal import Refusal, brief
from game.storage.ids import read_id
from game.storage.ledger.people import People

NOBODY = ""  # in place of a person's id, for whoever answers with no name
OPEN = "-"
ENTRY = re.compile(r"(\d{4}-\d\d-\d\d|\d{1,4}) [-A-Da-d]{1,9}", re.ASCII)


class Answer(NamedTuple):
    letter: str  # of the move
    is_right: bool


class Answers(NamedTuple):
    """Every answer that was given under one id.

    The page reads all of them as it starts, so a day is one short text, such as "Ab-C". It has a
    letter for each of the day's puzzles, which is a capital if it was right.
    """

    person: str
    given: Mapping[str, str] = {}  # by a day, or by an extra puzzle's number

    @classmethod
    def one(cls, person: str, name: str, number: int, answer: Answer) -> "Answers":
        letter = answer.letter.upper() if answer.is_right else answer.letter.lower()
        return cls(person, {name: letter.rjust(number, OPEN)})

    @property
    def key(self) -> str:
        return f"answers:{self.person}"

    @property
    def count_answered(self) -> int:
        return sum(map(str.isalpha, "".join(self.given.values())))

    @property
    def count_right(self) -> int:
        return sum(map(str.isupper, "".join(self.given.values())))

    def to(self, name: str, number: int = 1) -> Answer | None:
        """Return the answer to one puzzle. A day's are numbered from 1."""
        letter = self.given.get(name, "")[number - 1 : number]
        return Answer(letter.upper(), letter.isupper()) if letter.isalpha() else None

    def merged(self, other: "Answers") -> "Answers":
        """Return the answers of both. Where both have one, a right one stands."""
        given = dict(self.given)
        for name, letters in other.given.items():
            if given.setdefault(name, letters) != letters:
                pairs = zip_longest(given[name], letters, fillvalue=OPEN)
                given[name] = "".join(max(it, key=_merit) for it in pairs)
        return self._replace(given=given)

    def to_json(self) -> Json:
        return {"person": self.person, "given": dict(sorted(self.given.items()))}


def _merit(letter: str) -> tuple[bool, str]:
    return letter.isupper(), letter  # `OPEN` sorts before every letter


def read_answers(data: Json) -> Answers:
    person, given = field(data, "person", str), field(data, "given", dict)
    for name, letters in given.items():
        if not ENTRY.fullmatch(f"{name} {typed(letters, str, 'given')}"):
            raise Refusal("bad_answer", found=brief({name: letters}))
    return Answers(person and read_id(person, "person"), given)


def answers_of(facts: Iterable[Answers], people: People, id_: str) -> Answers:
    """Return all the answers of the person who has this id, or of `NOBODY`."""
    ids = people.ids_of(id_)
    return reduce(Answers.merged, (it for it in facts if it.person in ids), Answers(id_))


def still_wanted(facts: Iterable[Answers], people: People) -> list[Answers]:
    """Return the answers that are not those of someone who was erased."""
    return [it for it in facts if it.person == NOBODY or people.living(it.person)]


def new_answers(theirs: list[Answers], ours: Sequence[Answers], people: People) -> int:
    """Return how many of a file's answers this device lacks, or has only a wrong one for."""
    count = 0
    for id_ in {people.root(it.person) for it in theirs}:
        before, after = (answers_of(it, people, id_).given for it in (ours, [*ours, *theirs]))
        for name, letters in after.items():
            pairs = zip(before.get(name, "").ljust(len(letters), OPEN), letters, strict=True)
            count += sum(old != new for old, new in pairs)
    return count
