"""The referee, which makes every change to an open match and tells its listeners of each.

It knows nothing of screens, timers or storage.
"""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple

from game.core.fields import Json
from game.core.match import E, Match, S
from game.play.commands import Request, W
from game.play.procedure import N, Procedure, Ruling
from game.refusal import Refusal, brief
from game.seats import Player, Seat


class Played(NamedTuple):
    """A request was allowed, and its ruling is in the match."""

    request: Request[Any]
    ruling: Ruling[Any, Any]


class SeatChanged(NamedTuple):
    """This player has taken over their seat."""

    player: Player


class Pending(NamedTuple):
    """A guest's request is on its way to the host, and its outcome cannot be shown yet."""

    request: Request[Any]


class Rejected(NamedTuple):
    """The host has refused a guest's request. If it had been shown, it has been taken back."""

    request: Request[Any]
    refusal: Refusal


News = Played | SeatChanged | Pending | Rejected


class Referee(Generic[S, E, W, N]):
    """It holds the source of chance, so no player ever sees a roll early."""

    def __init__(
        self, match: Match[S, E], procedure: Procedure[S, E, W, N], notes: Json, chance: Random
    ) -> None:
        self.match, self.procedure, self._chance = match, procedure, chance
        self.notes = procedure.read_notes(notes, match)
        self.listeners: list[Callable[[News], None]] = []
        self.paused = True
        self.moment = 0  # rises whenever earlier requests become out of date
        self.serials: dict[Seat | None, int] = dict.fromkeys((None, *match.players), 0)

    def request(self, seat: Seat | None, intent: W) -> Request[W]:
        """Return the next request of a seat that is played on this device."""
        return Request(seat, intent, self.serials[seat] + 1, self.moment)

    def submit(self, request: Request[W]) -> None:
        """Play a request and tell each listener in turn, or refuse it and change nothing."""
        seat = request.seat
        if seat not in self.serials:
            raise Refusal("not_seated", seat=brief(seat))
        if request.serial <= self.serials[seat]:
            raise Refusal("repeated")
        self.serials[seat] = request.serial
        if request.seen != self.moment:
            raise Refusal("out_of_date")
        if self.paused:
            raise Refusal("paused")
        ruling = self.procedure.judge(self.match, self.notes, seat, request.intent, self._chance)
        self._apply(ruling)
        self._tell(Played(request, ruling))

    def hand_over(self, player: Player) -> None:
        self.match.hand_over(player)
        self.moment += 1
        self._tell(SeatChanged(player))

    def pause(self) -> None:
        self.paused = True
        self.moment += 1

    def resume(self) -> None:
        self.paused = False

    def saved_notes(self) -> Json:
        return self.procedure.write_notes(self.notes)

    def _apply(self, ruling: Ruling[E, N]) -> None:
        if ruling.event is not None:
            self.match.add(ruling.event)
        elif ruling.back_to is not None:
            self.match.rewind(ruling.back_to)
        self.notes = ruling.notes
        self.moment += ruling.outdates

    def _tell(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)


AnyReferee = Referee[Any, Any, Any, Any]
