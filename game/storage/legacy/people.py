"""Ids for the people whom older versions knew only by name."""

from game.core.names import folded
from game.i18n.texts import seat_named
from game.seats import Player
from game.storage.ids import id_from
from game.storage.ledger.people import Person


def person_for(player: Player) -> Person:
    """The same name gets the same id on every device.

    Older versions took a seat's own name, in any language, for that seat with no name.
    """
    name = folded(player.name)
    if (seat := seat_named(name) if name else player.seat) is not None:
        return Person(id_from(f"seat:{seat}"), "", seat=seat)
    return Person(id_from(f"name:{name}"), player.name)
