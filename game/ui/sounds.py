"""The sound effects, each as a few notes, and the vibration patterns."""

from enum import Enum
from typing import NamedTuple


class Note(NamedTuple):
    """One tone of a sound. `start` is in seconds from the start of the sound."""

    start: float
    seconds: float
    hertz: float
    glide: float = 1  # the pitch at its end, as a ratio
    wave: str = "triangle"
    volume: float = 1


Notes = tuple[Note, ...]


def tune(step: float, seconds: float, *pitches: float) -> Notes:
    """Return notes of these pitches, `step` seconds apart and each `seconds` long."""
    return tuple(Note(step * n, seconds, hertz) for n, hertz in enumerate(pitches))


class Sound(Enum):
    ROLL = tune(0.06, 0.04, 330, 260, 390, 220)
    HOP = (Note(0, 0.07, 520, 1.3, "sine"),)
    ENTER = tune(0.07, 0.14, 523, 784)
    GOAL = tune(0.08, 0.2, 659, 784, 1047)
    CAPTURE = Note(0, 0.14, 150, 0.5), Note(0.13, 0.14, 150, 0.5), Note(0.2, 0.35, 700, 0.3, "sine")
    RATTLE = tune(0.045, 0.03, 300, 240)
    SIX = tune(0.05, 0.16, 1047, 1319, 1568)
    ESCAPE = Note(0, 0.1, 700, 1.9, "sine"), Note(0.13, 0.3, 1200, 0.45, "sine")
    REFUSE = tune(0.11, 0.1, 196, 165)
    UNDO = (Note(0, 0.16, 620, 0.6, "sine"),)
    DRAW = (Note(0, 0.06, 360, 1.8, "sine"),)
    LAY = (Note(0, 0.09, 260, 0.7),)
    COUNT = (Note(0, 0.14, 523),)
    GO = tune(0.09, 0.26, 784, 1047)
    CALL = tune(0.1, 0.24, 523, 659, 784, 1047)
    PASS = (Note(0, 0.4, 280, 2.6, "sine"),)
    WIN = tune(0.13, 0.34, 523, 659, 784, 1047, 784, 1047, 1319)
    CONSOLE = tune(0.16, 0.45, 392, 494, 440, 523, 659)


class Buzz(Enum):
    """A vibration, as milliseconds that are on and off by turns."""

    TICK = (10,)
    TWICE = (20, 60, 20)
    FLUTTER = (12, 35, 12, 35, 12)
    RISING = (15, 50, 25, 50, 45)
    THUMP = (90, 60, 30)
