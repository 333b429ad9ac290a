"""The coach: the best move with a reason that is true of the position, and each move's danger."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.race.analysis.danger import capture_chance, danger
from game.race.bots.chances import best_move, mover
from game.race.bots.reach import hunters, on_rival_start, on_track, prey
from game.race.rules import GOAL, HOME, START, Move, Race

__all__ = ["Hint", "danger", "hint"]

CLEARLY_SAFER, SLIGHTLY_SAFER = 0.03, 0.01  # falls in the chance of capture; less would not show


class Hint(NamedTuple):
    move: Move
    reason: str
    count: int = 0  # type: ignore[assignment]  # rival pieces, for "escapes" and "threatens"
    dangers: tuple[float, float] = (0, 0)  # for "safer": if the piece stays, and if it moves


def hint(race: Race) -> Hint:
    """The move that `hard` would play, and the weightiest reason that sets it apart."""
    best = _Option(race, best_move(race))
    others = [_Option(race, move) for move in race.moves if move != best.move]
    if not others:
        return Hint(best.move, "only")
    shared = []  # true, but of every move
    for reason, holds in _REASONS:
        if holds(best):
            if not all(map(holds, others)):
                return best.hint(reason)
            shared.append(reason)
    return best.hint(shared[0] if shared else "best_chance")


class _Option:
    """The facts about one legal move."""

    def __init__(self, race: Race, move: Move) -> None:
        self.race, self.move, self.seat = race, move, mover(race)
        self.origin, self.target = move.origin, move.target
        self.own = race.pieces[self.seat]
        self.after = race.play(move)
        self.leaves_rival_start = on_rival_start(race.pieces, self.seat, self.origin)
        self.hunters_before = hunters(race.pieces, self.seat, self.origin)
        self.lands_safely = not hunters(self.after.pieces, self.seat, self.target)
        self.prey_before = prey(race.pieces, self.seat, self.origin)
        self.prey_after = prey(self.after.pieces, self.seat, self.target)

    def hint(self, reason: str) -> Hint:
        counts = {"escapes": self.hunters_before, "threatens": self.prey_after}
        dangers = self.dangers if reason == "safer" else (0, 0)
        return Hint(self.move, reason, counts.get(reason, 0), dangers)

    @cached_property
    def dangers(self) -> tuple[float, float]:
        staying = capture_chance(self.race, self.seat, self.origin)
        return staying, staying and danger(self.race, self.move)

    @property
    def safety_gained(self) -> float:
        staying, moving = self.dangers
        return staying - moving

    @cached_property
    def risky_others(self) -> list[_Option]:
        others = (_Option(self.race, move) for move in self.race.moves if move != self.move)
        return [other for other in others if not other.lands_safely]

    @property
    def keeps_guard(self) -> bool:
        return any(on_track(o.origin) and not o.hunters_before for o in self.risky_others)


# The weightiest first. Two come again at the end, where a slighter case of them will do.
_REASONS: tuple[tuple[str, Callable[[_Option], bool]], ...] = (
    ("finishes", lambda it: it.seat in it.after.finished),
    ("captures", lambda it: it.move.captures is not None),
    ("reaches_goal", lambda it: it.origin < GOAL <= it.target),
    ("leaves_rival_start", lambda it: it.leaves_rival_start and it.hunters_before == 1),
    ("escapes", lambda it: it.hunters_before > 0 and it.lands_safely),
    ("safer", lambda it: it.safety_gained >= CLEARLY_SAFER),
    ("enters", lambda it: it.origin == HOME),
    ("threatens", lambda it: it.prey_after > it.prey_before),
    ("clears_start", lambda it: it.origin == START and HOME in it.own),
    ("packs_goal", lambda it: it.origin >= GOAL),
    ("stays_safe", lambda it: it.lands_safely and bool(it.risky_others)),
    ("keeps_guard", lambda it: it.keeps_guard),
    ("advances_leader", lambda it: it.origin == max(filter(on_track, it.own), default=None)),
    ("threatens", lambda it: it.prey_after > 0),
    ("safer", lambda it: it.safety_gained >= SLIGHTLY_SAFER),
)
