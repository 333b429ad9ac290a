"""The timeline, which plays a game's cues one after another at the chosen pace.

It knows nothing of the rules, and the state of the game never waits for it.
"""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from game.play.clock import Clock, Job

C = TypeVar("C")

TIMER = "timeline"


class Timed(NamedTuple, Generic[C]):
    cue: C
    start: float  # seconds after the first cue
    seconds: float


def timed(cues: Iterable[C], length: Callable[[C], float], pace: float) -> list[Timed[C]]:
    found, start = [], 0.0
    for cue in cues:
        found.append(Timed(cue, start, seconds := length(cue) * pace))
        start += seconds
    return found


class Timeline(Generic[C]):
    def __init__(self, clock: Clock, length: Callable[[C], float], changed: Job) -> None:
        """`length` gives a cue's seconds at the normal pace. `changed` is called as each ends."""
        self.clock, self.length, self.changed = clock, length, changed
        self.left: list[Timed[C]] = []

    @property
    def current(self) -> Timed[C] | None:
        return self.left[0] if self.left else None

    def play(self, cues: Iterable[C], pace: float) -> list[Timed[C]]:
        """Play these cues in place of any others, and return their times.

        With a pace of 0 they are over at once.
        """
        every = timed(cues, self.length, pace)
        self.left = every if pace else []
        self.resume()
        return every

    def hold(self) -> None:
        self.clock.cancel(TIMER)

    def resume(self) -> None:
        """Go on from the start of the current cue."""
        if self.left:
            self.clock.after(TIMER, self.left[0].seconds, self.advance)
        else:
            self.hold()

    def advance(self) -> None:
        self.left = self.left[1:]
        self.resume()
        self.changed()

    def finish(self) -> None:
        """Run to the end at once."""
        if self.left:
            self.play((), 0)
            self.changed()
