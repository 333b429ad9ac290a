"""The referee on a guest's device. It decides nothing, and checks everything.

What its player wants is played here at once, as a guess, and sent to the host. Each ruling that
comes back is replayed through the same rules, underneath the guesses that are still open.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from game.core.fields import Json
from game.core.match import E, Match, S
from game.devices.sync.messages import Ruled
from game.play.referee import N, Procedure, Referee, Request, Ruling, W
from game.refusal import Refusal


class UnforeseeableError(Exception):
    """Only the host's chance can say."""


class HostsChance(Random):
    """It falls as the host's did, which the first field of that event shows."""

    def __init__(self, event: list[Any] | None = None) -> None:
        self.event = event

    def choice(self, _: object) -> Any:
        if not self.event or len(self.event) < 2:
            raise UnforeseeableError
        return self.event[1]


class PredictingReferee(Referee[S, E, W, N]):
    decides = False

    def __init__(
        self,
        match: Match[S, E],
        procedure: Procedure[S, E, W, N],
        notes: Json,
        send: Callable[[Request[W]], None],
    ) -> None:
        super().__init__(match, procedure, notes, HostsChance())
        self.send = send
        self.on_unshown: Callable[[Request[W]], None] = lambda _: None
        self.hosts_moment = 0
        self.sure = len(match.events), self.notes  # as the host has ruled
        self.open: list[Request[W]] = []  # sent, and not yet answered
        self.guesses: list[Ruling[E, N]] = []  # for the first so many of those
        self.shown: set[int] = set()  # their serials, if the listeners have been told

    def submit(self, request: Request[W]) -> None:
        if self.paused:
            raise Refusal("paused")
        if len(self.open) > len(self.guesses):  # nothing can follow what is not yet known
            return
        request = request._replace(seen=self.hosts_moment + sum(it.outdates for it in self.guesses))
        ruling = self.guess(request)
        self.serials[request.seat] = request.serial
        self.open.append(request)
        self.send(request)
        if ruling:
            self.shown.add(request.serial)
            self.tell(request, ruling)
        else:
            self.on_unshown(request)

    def guess(self, request: Request[W]) -> Ruling[E, N] | None:
        """It may refuse, as the host would."""
        match = self.match
        try:
            ruling = self.judged(request, HostsChance())
        except UnforeseeableError:
            return None
        if ruling.event is None:
            return None
        if self.procedure.is_momentous(
            match.state, match.rulebook.apply(match.state, ruling.event)
        ):
            return None
        self.enact(ruling)
        self.guesses.append(ruling)
        return ruling

    def judged(self, request: Request[W], chance: Random) -> Ruling[E, N]:
        return self.procedure.judge(self.match, self.notes, request.seat, request.intent, chance)

    def is_news(self, ruled: Ruled) -> bool:
        is_ours = any(request.seat == ruled.seat for request in self.open)
        return not (is_ours and ruled.serial in self.shown)

    def follow(self, ruled: Ruled) -> None:
        """It refuses a ruling that the rules do not give."""
        request = Request(ruled.seat, self.procedure.read_intent(ruled.intent), ruled.serial, 0)
        is_news = self.is_news(ruled)
        self.retract()
        try:
            ruling = self.judged(request, HostsChance(ruled.event))
        except UnforeseeableError:
            raise Refusal("garbled") from None
        theirs = None if ruled.event is None else self.match.rulebook.read_event(ruled.event)
        if (ruled.at, theirs) != (len(self.match.events), ruling.event):
            raise Refusal("garbled")
        before = self.match.state
        self.enact(ruling)
        self.sure, self.hosts_moment = (len(self.match.events), self.notes), ruled.moment
        self.answered(ruled.seat, ruled.serial)
        if is_news or self.procedure.is_momentous(before, self.match.state):  # more than it seemed
            self.tell(request, ruling)
        self.guess_again()

    def refused(self, serial: int) -> Request[W] | None:
        self.retract()
        request = self.answered(self.open[0].seat, serial) if self.open else None
        self.guess_again()
        return request

    def answered(self, seat: int | None, serial: int) -> Request[W] | None:
        """The host answers in order."""
        if not self.open or (self.open[0].seat, self.open[0].serial) != (seat, serial):
            return None
        self.shown.discard(serial)
        return self.open.pop(0)

    def retract(self) -> None:
        if self.guesses:
            self.match.rewind(self.sure[0])
            self.guesses, self.notes = [], self.sure[1]

    def guess_again(self) -> None:
        with suppress(Refusal):  # which the host's refusal will explain
            for request in self.open[len(self.guesses) :]:
                if request.serial not in self.shown or not self.guess(request):
                    break
