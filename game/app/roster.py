"""Connects the names at the seats with the people in the ledger, and gives each their face."""

from collections.abc import Callable, Iterable

from game.app import seating
from game.app.host import PageHost
from game.app.ports import Fields
from game.core.fields import Json
from game.core.match import AnyMatch, Setup
from game.core.names import folded
from game.i18n.texts import seat_named
from game.play.origin import Origin
from game.seats import CHARACTERS, FACES, LEVELS, SEATS, Player, Seat
from game.storage.ids import new_id
from game.storage.ledger.people import People, Person
from game.storage.settings import fits_a_name
from game.storage.storage import Storage

Seated = dict[Player, str]  # the id of each player who is a person


class Roster:
    def __init__(
        self, host: PageHost, storage: Storage, set_fields: Callable[[Fields], None], typed: Fields
    ) -> None:
        """`typed` is what was set in the form before Python ran."""
        self.host, self.storage, self.ledger = host, storage, storage.ledger
        self.set_fields = set_fields
        self.own_faces: dict[Seat, str] = {}  # what a seat shows with a name that is nobody's
        # The seats whose face was picked for the name that they have now.
        self.picked = {s for s in SEATS if f"face_{s}" in typed and f"name_{s}" not in typed}

    @property
    def people(self) -> People:
        return self.ledger.people

    def face_at(self, seat: Seat) -> str:
        return str(self.host.settings.fields[f"face_{seat}"])

    # The start page

    def faces_for(self, fields: Fields) -> Fields:
        """Return the faces that go with these changes. Whoever is named brings their own."""
        faces = {}
        for seat in SEATS:
            before, name = self.host.settings.name(seat), fields.get(f"name_{seat}")
            if (face := fields.get(f"face_{seat}")) in FACES:
                self.own_faces[seat] = str(face)
                self.picked.add(seat)
            elif name is not None and folded(str(name)) != folded(before):
                if not before or (self.ledger.is_loaded and not self.people.named(before)):
                    self.own_faces[seat] = self.face_at(seat)
                self.picked.discard(seat)
                person = self.people.named(str(name))
                faces[f"face_{seat}"] = (
                    person.face if person else self.own_faces.get(seat, FACES[0])
                )
        return faces

    def follow_people(self) -> None:
        """Show each known person's face at their seat, unless another has just been picked."""
        faces = {
            f"face_{seat}": person.face
            for seat in set(SEATS) - self.picked
            if (person := self.people.named(self.host.settings.name(seat)))
            and person.face != self.face_at(seat)
        }
        if faces:
            self.set_fields(faces)

    def seats_of(self, person: Person) -> list[Seat]:
        name = folded(person.name)
        return [seat for seat in SEATS if name and folded(self.host.settings.name(seat)) == name]

    def edit(self, before: Person, after: Person) -> None:
        """Store a change to a person, and show it at their seat."""
        seats = self.seats_of(before)
        self.picked -= set(seats)
        self.storage.add(after.edited(self.storage.now()))
        name, face = ("", FACES[0]) if after.erased else (after.name, after.face)
        for seat in seats:
            self.set_fields({f"name_{seat}": name, f"face_{seat}": face})

    def show(self) -> None:
        t, settings = self.host.t, self.host.settings
        seated = seating.named(t, settings)
        taken = {folded(it.name): it.seat for it in seated if settings.name(it.seat) and not it.bot}
        people = [
            {"name": it.name, "face": it.face, "seat": taken.get(folded(it.name))}
            for it in self.ledger.by_last_game()
            if it.name and fits_a_name(it.name)
        ]
        twins = {
            it.seat: it.name.rpartition(" ")[2]
            for it in seated
            if not it.bot and it.name != (settings.name(it.seat) or t(f"seat.{it.seat}"))
        }
        self.host.page.show_company(
            {"people": people, "twins": twins, "challenge": self.challenge()}
        )

    def challenge(self) -> Json | None:
        """Suggest the character after the strongest that the first seated person has beaten."""
        players, game = seating.players(self.host.settings), self.host.settings.game
        people = filter(None, (self.people.named(it.name) for it in players if not it.bot))
        each = (self.ledger.figures(person, game) for person in people)
        figures = next((it for it in each if it.played), None)
        if not figures or LEVELS[-1] in figures.beaten:
            return None
        level = LEVELS[max(map(LEVELS.index, figures.beaten), default=-1) + 1]
        free = [s for s in (2, 0, 1, 3) if s not in {it.seat for it in players}]
        seats = [it.seat for it in players if it.bot] + free
        if not seats or any(it.bot == level for it in players):
            return None
        words = self.host.t("challenge", name=CHARACTERS[level])
        return {"level": level, "seat": seats[0], "words": words}

    # Sitting down

    def welcome(self, players: Iterable[Player]) -> Seated:
        """Find each of these by name. Someone new becomes a person, with the face they wear."""
        seated, new = {}, []
        for player in players:
            if not (person := self.people.named(player.name)):
                person = Person(new_id(self.storage.now()), player.name, player.face)
                if self.ledger.is_loaded and not self.ledger.is_partial and person.face != FACES[0]:
                    person = person.edited(self.storage.now())
                new.append(person)
            seated[Player(player.seat, player.name)] = person.id
        self.storage.add(*new)
        return seated

    def welcome_from_form(self, players: Iterable[Player]) -> Seated:
        """A seat with no name is nobody's. A face that was picked for someone becomes theirs."""
        named = [
            it._replace(face=self.face_at(it.seat))
            for it in players
            if not it.bot and self.host.settings.name(it.seat)
        ]
        for player in named:
            person = self.people.named(player.name)
            if person and player.seat in self.picked and person.face != player.face:
                self.storage.add(person._replace(face=player.face).edited(self.storage.now()))
            self.picked.discard(player.seat)
            self.own_faces.pop(player.seat, None)
        return self.welcome(named)

    def welcome_again(self, setup: Setup, origin: Origin | None) -> tuple[Setup, Seated]:
        """Seat the people of an earlier game, under the names that they have now.

        A stranger's link has only their names.
        """
        players, known, by_name = list(setup.players), {}, []
        is_a_strangers = not origin or origin.kind == "visiting"
        for index, player in enumerate(setup.players):
            if (id_ := origin and origin.person(player)) and (person := self.people.living(id_)):
                others = (it for it in players if it.seat != player.seat)
                players[index] = seating.apart_from(others, player._replace(name=person.name))
                known[players[index]] = id_
            elif id_ or (is_a_strangers and not player.bot and has_own_name(player)):
                by_name.append(player)
        return setup._replace(players=tuple(players)), known | self.welcome(by_name)

    def dressed(self, player: Player, origin: Origin | None) -> Player:
        """Return a player with their face. With no origin, they are known by their name alone."""
        if player.bot:
            return player
        id_, by_name = origin and origin.person(player), not origin or origin.kind == "visiting"
        person = self.people.living(id_) if id_ else None
        if person := person or (self.people.named(player.name) if by_name else None):
            return player._replace(face=person.face)
        at_seat = self.host.settings.name(player.seat)
        is_in_form = folded(at_seat) == folded(player.name) if id_ else not (at_seat or by_name)
        return player._replace(face=self.face_at(player.seat)) if is_in_form else player

    def dress(self, match: AnyMatch, origin: Origin | None = None) -> AnyMatch:
        match.players.update({s: self.dressed(it, origin) for s, it in match.players.items()})
        return match


def has_own_name(player: Player) -> bool:
    return bool(folded(player.name)) and seat_named(player.name) is None
