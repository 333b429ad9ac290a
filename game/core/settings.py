"""The players' settings, with their defaults. A field's name is also its storage key."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.names import tidied
from game.seats import LEVELS, SEATS, Player, Seat

Field = str | bool

NAME_LENGTH = 24
SEAT_KINDS = ("person", *LEVELS, "empty")
DEFAULT_KINDS = ("person", "empty", "easy", "empty", "empty", "empty")
HANDICAPS = ("0", "1", "2", "3")  # seconds between draws
SLOWNESS = {"slow": 1.8, "normal": 1.0, "fast": 0.5}
THEMES = ("auto", "light", "dark")
OWN_WAY = "own"  # "our rules": each switch as it is stored
MATCHING_WAY = ""  # until one is chosen: whichever way the stored switches amount to

# The page's own preferences. Each game adds its switches in its `definition`.
PREFERENCES: dict[str, Field] = {
    "speed": "normal",
    "theme": "auto",
    "sound": True,
    "music": True,
    "buzz": True,
    "lessons": True,
    "shortcuts": True,
}


class Way(NamedTuple):
    """A way to play a game, which is a whole set of its rules."""

    switches: Mapping[str, bool] = {}  # all others have their defaults
    # By the table's size and the number of players: if all are bots, and if all are people.
    minutes: Mapping[tuple[int, int], tuple[float, float]] = {}


class Settings(NamedTuple):
    """An immutable view of all settings, with those that a host imposes on a guest."""

    fields: Mapping[str, Field]  # each checked by `game.storage.settings`
    unpaced: bool = False  # True if there are to be no pauses at all
    imposed: Mapping[str, Field] = {}  # by the device at whose table this one plays

    @property
    def language(self) -> str:
        return str(self.fields["lang"])

    @property
    def game(self) -> str:
        return str(self.fields["game"])

    @property
    def pace(self) -> float:
        """The factor by which every pause is multiplied."""
        if self.imposed.get("unpaced", self.unpaced):
            return 0.0
        return SLOWNESS[str(self.imposed.get("speed", self.fields["speed"]))]

    def players(self, room: int) -> tuple[Player, ...]:
        """Return the players who are chosen for the first `room` seats."""
        return tuple(
            Player(seat, self.name(seat), kind if kind in LEVELS else None)
            for seat in SEATS[:room]
            if (kind := str(self.fields[f"seat_{seat}"])) != "empty"
        )

    def name(self, seat: Seat) -> str:
        return tidied(str(self.fields[f"name_{seat}"]))

    def on(self, switch: str) -> bool:
        """Return True if a switch is on. The host's choice overrides this device's."""
        return self.imposed.get(switch, self.fields[switch]) is True

    def handicap(self, seat: Seat) -> int:
        """Return the seconds that this seat must wait between draws."""
        return int(self.fields[f"handicap_{seat}"])
