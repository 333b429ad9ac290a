"""Works out whose turn it is at the puzzles, and stores their answers."""

from typing import NamedTuple

from game.app import seating
from game.app.autosave import Autosaver
from game.app.roster import Roster
from game.app.settings import CurrentSettings
from game.core.names import folded
from game.seats import OUTFITS, SEATS, Player
from game.storage import solved, solver
from game.storage.documents import Store
from game.storage.ledger.answers import NOBODY, Answer, Answers
from game.storage.ledger.people import Person
from game.storage.storage import Storage

NO_ANSWERS = Answers(NOBODY)


class Solver(NamedTuple):
    """Someone who can answer."""

    player: Player
    id: str | None  # `NOBODY` if they have no name, and None if they are no person yet


class Solvers:
    """The solver is the start page's first person, until someone else is chosen in a puzzle."""

    def __init__(
        self,
        settings: CurrentSettings,
        storage: Storage,
        roster: Roster,
        store: Store,
        autosaver: Autosaver,
    ) -> None:
        self.settings, self.storage, self.roster, self.store = settings, storage, roster, store
        self.ledger, self.autosaver = storage.ledger, autosaver

    @property
    def seated(self) -> Player:
        player = seating.soloist(self.settings.value)
        return player._replace(face=self.roster.face_at(player.seat))

    @property
    def nameless(self) -> Solver:
        return Solver(Player(SEATS[0], "") if self.seated.name else self.seated, NOBODY)

    def current(self) -> Solver:
        chosen = solver.load(self.store, self.seated.name)
        if person := self.ledger.people.living(chosen or NOBODY):
            return as_solver(person)
        return self.named(self.seated) if self.seated.name and chosen != NOBODY else self.nameless

    def named(self, player: Player) -> Solver:
        person = self.ledger.people.named(player.name)
        return as_solver(person) if person else Solver(player, None)

    def everyone(self) -> list[Solver]:
        """Return the start page's people, the other known ones, and whoever has no name."""
        players = self.settings.value.players(len(SEATS))
        at_table = (it._replace(face=self.roster.face_at(it.seat)) for it in players if not it.bot)
        every = *map(self.named, at_table), *map(as_solver, self.ledger.by_last_game())
        by_name = {folded(it.player.name): it for it in every if it.player.name}
        return [*by_name.values(), self.nameless]

    def is_passed_round(self) -> bool:
        """Return True if people take turns here, whatever the start page says."""
        if solver.load(self.store, self.seated.name) is None:
            return False
        takers = (it for it in self.everyone() if it.player.name or self.answers(it).given)
        return len([*takers]) > 1

    def newcomer(self, name: str) -> Solver:
        """Return whoever has this name. Someone new gets an unused face, if one is left."""
        taken = {it.player.face for it in self.everyone()}
        face = next((it for it in OUTFITS if it not in taken), OUTFITS[0])
        return self.named(Player(SEATS[0], name, face=face))

    def choose(self, chosen: Solver) -> None:
        solver.save(self.store, self.id_of(chosen), self.seated.name)

    def known_id(self, who: Solver) -> str | None:
        """Return the id that someone has now. Another tab may have erased them, or made them."""
        if who.id == NOBODY or self.ledger.people.living(who.id or NOBODY):
            return who.id
        return self.named(who.player).id

    def id_of(self, who: Solver) -> str:
        """Return someone's id, and make them a person if they are none."""
        id_ = self.known_id(who)
        return self.roster.find_or_add([who.player]).popitem()[1] if id_ is None else id_

    def answers(self, who: Solver) -> Answers:
        id_ = self.known_id(who)
        return NO_ANSWERS if id_ is None else self.ledger.answers(id_)

    def old_marks(self) -> solved.Solved:
        return solved.load(self.storage.documents)

    def store_answer(self, who: Solver, name: str, number: int, answer: Answer) -> None:
        """Store an answer, unless this solver has given one before."""
        if not self.answers(who).to(name, number):
            self.storage.add(Answers.one(self.id_of(who), name, number, answer))
            self.autosaver.ask_to_persist()


def as_solver(person: Person) -> Solver:
    return Solver(person.player, person.id)
