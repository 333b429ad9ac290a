"""Whoever gives intents for a seat. None knows how the others do it."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic

from game.core.match import S
from game.play.clock import Clock
from game.play.referee import Referee, Request, W
from game.seats import Seat

AT_ONCE = -1.0  # a reaction that needs no timer


class Participant(Generic[S, W]):
    """As it stands, a person at this screen, for whom the controller calls `want`."""

    def __init__(self, seat: Seat | None, referee: Referee[S, Any, W, Any]) -> None:
        self.seat, self.referee = seat, referee

    def want(self, intent: W) -> None:
        referee = self.referee
        referee.submit(Request(self.seat, intent, referee.serials[self.seat] + 1, referee.moment))

    def attend(self) -> None:
        """Something has changed at the table: act now, later or not at all."""


class Bot(Participant[S, W], ABC):
    """It takes its time, and only then decides, so that it never acts on an old position."""

    seat: Seat

    def __init__(self, seat: Seat, referee: Referee[S, Any, W, Any], clock: Clock) -> None:
        super().__init__(seat, referee)
        self.clock, self.timer, self.rng = clock, f"bot {seat}", Random()
        self.level = referee.match.players[seat].bot or ""
        self.thinking_since: int | None = None  # a moment of the referee's

    @abstractmethod
    def reaction(self) -> float | None:
        """Seconds until it acts. None if it has nothing to do until someone else has."""

    @abstractmethod
    def decide(self) -> W | None: ...

    def attend(self) -> None:
        referee = self.referee
        if self.thinking_since == referee.moment:
            return
        seconds = None if referee.paused or referee.match.state.over else self.reaction()
        self.thinking_since = None if seconds is None else referee.moment
        if seconds is None:
            self.clock.cancel(self.timer)
        elif seconds == AT_ONCE:
            self.act()
        else:
            self.clock.after(self.timer, seconds, self.act)

    def act(self) -> None:
        self.thinking_since = None
        if (intent := self.decide()) is None:
            self.attend()
        else:
            self.want(intent)
