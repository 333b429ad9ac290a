"""Makes ids for the people whom older versions knew only by name."""

from game.core.names import folded
from game.i18n.texts import seat_named
from game.seats import Player
from game.storage.ids import id_from
from game.storage.ledger.balances import seat_id
from game.storage.ledger.people import Person


def person_for(player: Player, owner: str = "") -> Person:
    """Return the person for an old player. The same name gets the same id on every device.

    Older versions took a seat's own name, in any language, for that seat with no name. Whoever sat
    there is someone else on another device, so a seat's id depends on its history's `owner`.
    """
    name = folded(player.name)
    if (seat := seat_named(name) if name else player.seat) is not None:
        return Person(seat_id(seat, owner), "", seat=seat)
    return Person(id_from(f"name:{name}"), player.name)
