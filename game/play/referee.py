"""The one way into a match. The referee knows nothing of screens, timers or storage."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.fields import Json
from game.core.match import E, Match, S
from game.core.settings import Settings
from game.refusal import Refusal, brief
from game.seats import Player, Seat

W = TypeVar("W")  # a game's intents: what a seat can want
N = TypeVar("N")  # its notes: what a table remembers beside the record


class Request(NamedTuple, Generic[W]):
    """An intent on its way, with what tells a late one or a second copy."""

    seat: Seat | None  # None is whoever holds this device
    intent: W
    serial: int  # rises with each request from its seat
    seen: int  # the referee's `moment`, as its sender knew it


class Ruling(NamedTuple, Generic[E, N]):
    """What an intent comes to."""

    notes: N
    event: E | None = None
    back_to: int | None = None  # for an undo: how many events stay
    outdates: bool = True  # whether requests that were made before it no longer count


class Procedure(Protocol[S, E, W, N]):
    """What a game's `procedure` module gives: who may want what at a table, beyond the rules."""

    def opening_notes(self, match: Match[S, E], settings: Settings) -> Json: ...

    def read_notes(self, saved: Json, match: Match[S, E]) -> N:
        """Refuses damaged ones."""

    def write_notes(self, notes: N) -> Json: ...

    def read_intent(self, data: Any) -> W:
        """From another device, as `event_json` wrote it."""

    def is_momentous(self, before: S, after: S) -> bool:
        """Whether the step is too large to be shown before the referee has allowed it."""

    def judge(
        self, match: Match[S, E], notes: N, seat: Seat | None, intent: W, chance: Random
    ) -> Ruling[E, N]:
        """Changes nothing, and may refuse."""


class Referee(Generic[S, E, W, N]):
    """It owns the match and the chance, so no player ever sees a roll early."""

    decides = True  # on a guest's device, one that does not stands in

    def __init__(
        self, match: Match[S, E], procedure: Procedure[S, E, W, N], notes: Json, chance: Random
    ) -> None:
        self.match, self.procedure, self._chance = match, procedure, chance
        self.notes = procedure.read_notes(notes, match)
        self.listeners: list[Callable[[Request[W], Ruling[E, N]], None]] = []
        self.paused = True
        self.moment = 0  # rises whenever earlier requests become out of date
        self.serials: dict[Seat | None, int] = dict.fromkeys((None, *match.players), 0)
        self.petition: Callable[[str], None] | None = None  # takes wishes, if other devices play

    @property
    def is_shared(self) -> bool:
        """With other devices."""
        return self.petition is not None

    def submit(self, request: Request[W]) -> None:
        """Refuses it by name, or plays it and tells each listener in turn."""
        seat, intent, serial, seen = request
        if seat not in self.serials:
            raise Refusal("not_seated", seat=brief(seat))
        if serial <= self.serials[seat]:
            raise Refusal("repeated")
        self.serials[seat] = serial
        if seen != self.moment:
            raise Refusal("out_of_date")
        if self.paused:
            raise Refusal("paused")
        ruling = self.procedure.judge(self.match, self.notes, seat, intent, self._chance)
        self.enact(ruling)
        self.tell(request, ruling)

    def enact(self, ruling: Ruling[E, N]) -> None:
        if ruling.event is not None:
            self.match.add(ruling.event)
        elif ruling.back_to is not None:
            self.match.rewind(ruling.back_to)
        self.notes = ruling.notes
        self.moment += ruling.outdates

    def tell(self, request: Request[W], ruling: Ruling[E, N]) -> None:
        for listener in self.listeners:
            listener(request, ruling)

    def hand_over(self, player: Player) -> None:
        self.match.hand_over(player)
        self.moment += 1

    def pause(self) -> None:
        self.paused = True
        self.moment += 1

    def resume(self) -> None:
        self.paused = False

    def saved_notes(self) -> Json:
        return self.procedure.write_notes(self.notes)


AnyReferee = Referee[Any, Any, Any, Any]
