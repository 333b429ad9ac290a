"""Tells the second half of a double tap from a new tap. iOS counts no taps, so we do."""

from math import dist, inf
from typing import NamedTuple

DOUBLE_TAP_MS = 500
SLOP = {"mouse": 4}  # pixels between the two halves
FINGER_SLOP = 40


class Landing(NamedTuple):
    ms: float
    point: tuple[float, float]
    pointer: str = "touch"


class DoubleTaps:
    """The second half must not land on what the first half opened."""

    def __init__(self) -> None:
        self.last = Landing(-inf, (0, 0))
        self.changed_at = -inf

    def screen_changed(self, ms: float) -> None:
        self.changed_at = ms

    def screen_is_new(self, ms: float) -> bool:
        return ms - self.changed_at < DOUBLE_TAP_MS

    def is_stray(self, landing: Landing) -> bool:
        """Whether it repeats the last landing, on a screen that has just changed."""
        last, self.last = self.last, landing
        near = dist(last.point, landing.point) <= SLOP.get(landing.pointer, FINGER_SLOP)
        return near and landing.ms - last.ms < DOUBLE_TAP_MS and self.screen_is_new(landing.ms)
