"""Recognises the second half of a double tap, which iOS does not report by itself."""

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
    """Keeps the second half of a double tap off whatever the first half has opened."""

    def __init__(self) -> None:
        self.last = Landing(-inf, (0, 0))
        self.changed_at = -inf
        self.lasting = False

    def screen_changed(self, ms: float, *, lasting: bool = False) -> None:
        """Note a change. With `lasting`, taps are stray for as long as they keep coming."""
        self.changed_at, self.lasting = ms, lasting

    def screen_is_new(self, ms: float) -> bool:
        return ms - self.changed_at < DOUBLE_TAP_MS

    def is_stray(self, landing: Landing) -> bool:
        """Return True if a touch repeats the last one, on a screen that has just changed."""
        last, self.last = self.last, landing
        near = dist(last.point, landing.point) <= SLOP.get(landing.pointer, FINGER_SLOP)
        stray = near and landing.ms - last.ms < DOUBLE_TAP_MS and self.screen_is_new(landing.ms)
        if stray and self.lasting:
            self.changed_at = landing.ms
        return stray
