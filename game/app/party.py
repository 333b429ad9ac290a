"""Who else has a say in this device's table. `game.devices` is loaded only once someone has."""

from collections.abc import Callable
from typing import Any, Protocol

from game.app.place import Place
from game.play.controller import Controller
from game.play.players import Participant
from game.play.referee import AnyReferee
from game.ui.actions import Tap


class Party:
    """As it stands: nobody."""

    is_guest = False

    @property
    def is_linked(self) -> bool:
        """To any other device."""
        return self.is_guest

    def table_elsewhere(self) -> Controller[Any, Any, Any, Any] | None:
        """The one that this device is a guest at."""
        return None

    def seated_at(self, referee: AnyReferee) -> list[Participant[Any, Any]]:
        """Those who play this device's own table from theirs."""
        return []

    def holds_up(self, *, looking_away: bool) -> bool:
        """Whether time stands still here."""
        return looking_away

    def moves_to(self, place: Place) -> None:
        """This device does."""

    def part(self) -> None:
        """From every other device."""

    def settle(self) -> None:
        """After each tap, timer and message."""


class Devices(Protocol):
    """The ways into `game.devices`."""

    def tap(self, tap: Tap) -> None: ...

    def join(self, code: str) -> None: ...


# Given a session, and the app's `run` and `tap`.
DevicesFor = Callable[[Any, Callable[..., None], Callable[[Tap], None]], Devices]
