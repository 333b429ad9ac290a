"""What is known of a game beside its record: its ids, how it began, and who sits where."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.fields import Json
from game.seats import Player

# A game was begun here, or opened from a link, or begun by a version that did not note help.
ORIGIN_KINDS = ("own", "visiting", "earlier")


class Origin(NamedTuple):
    id: str  # of this copy of the game
    result: str  # the id of its result, which all copies of one game share
    kind: str = "own"  # one of `ORIGIN_KINDS`
    people: Mapping[Player, str] = {}  # the id of each person who has sat down with a name
    guest: bool = False  # whether it is a copy of the game at another device's table

    def person(self, player: Player) -> str | None:
        """Return the id of the person who plays as this player, if there is one."""
        return self.people.get(player.as_recorded())

    def to_json(self) -> Json:
        people = [{"seat": it.seat, "name": it.name, "id": id_} for it, id_ in self.people.items()]
        return self._asdict() | {"people": people}
