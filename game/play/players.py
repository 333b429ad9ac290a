"""The base of every bot, and the choice of whom a position is read out to."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, Protocol

from game.core.match import E, Match, S
from game.play.commands import W
from game.play.display import Display
from game.play.table import AnyTable, Table
from game.seats import Seat

AT_ONCE = -1.0  # a reaction that needs no timer


class Bot(ABC, Generic[S, W]):
    """A seat that plays itself. It waits first and decides then, so never on an old position."""

    def __init__(self, seat: Seat, table: Table[S, Any, W, Any], display: Display) -> None:
        self.seat, self.table, self.match, self.display = seat, table, table.match, display
        self.level = table.match.players[seat].bot or ""
        self.timer, self.rng = f"bot {seat}", Random()
        self.thinking_since: int | None = None  # a moment of the referee's

    @abstractmethod
    def reaction(self) -> float | None:
        """Return the seconds until it acts, or None if someone else must act first."""

    @abstractmethod
    def decide(self) -> W | None:
        """Return its intent, or None if it has none after all."""

    def update(self, *, wait: bool = False) -> None:
        """Set or cancel its timer after a change at the table. With `wait`, it may not start."""
        table, clock = self.table, self.display.clock
        if self.thinking_since == table.moment:
            return
        seconds = None if wait or table.is_paused or self.match.state.over else self.reaction()
        self.thinking_since = None if seconds is None else table.moment
        if seconds is None:
            clock.cancel(self.timer)
        elif seconds == AT_ONCE:
            self.act()
        else:
            clock.after(self.timer, seconds, self.act)

    def act(self) -> None:
        self.thinking_since = None
        if (intent := self.decide()) is None:
            self.update()
        else:
            self.table.act(self.seat, intent)


class Bots(Protocol):
    """A game's bots. A subclass of `Bot` is one of these."""

    def __call__(self, seat: Seat, table: AnyTable, display: Display, /) -> Bot[Any, Any]: ...


def listener(match: Match[S, E], turn: Seat | None) -> Seat:
    """Return the seat that a position is read to: the person on turn, or else the first person."""
    return min(match.players, key=lambda seat: (bool(match.players[seat].bot), seat != turn))
