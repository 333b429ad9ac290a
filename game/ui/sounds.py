"""Short sounds, as a few notes each."""

from enum import Enum
from typing import NamedTuple


class Note(NamedTuple):
    start: float
    seconds: float
    hertz: float
    glide: float = 1  # the pitch at its end, as a ratio
    wave: str = "triangle"


def tune(step: float, seconds: float, *pitches: float) -> tuple[Note, ...]:
    return tuple(Note(step * n, seconds, hertz) for n, hertz in enumerate(pitches))


class Sound(Enum):
    ROLL = tune(0.06, 0.04, 330, 260, 390, 220)
    HOP = (Note(0, 0.07, 520, 1.3, "sine"),)
    ENTER = tune(0.07, 0.14, 523, 784)
    GOAL = tune(0.08, 0.2, 659, 784, 1047)
    CAPTURE = Note(0, 0.14, 150, 0.5), Note(0.13, 0.14, 150, 0.5), Note(0.2, 0.35, 700, 0.3, "sine")
    REFUSE = tune(0.11, 0.1, 196, 165)
    UNDO = (Note(0, 0.16, 620, 0.6, "sine"),)
    DRAW = (Note(0, 0.06, 360, 1.8, "sine"),)
    LAY = (Note(0, 0.09, 260, 0.7),)
    COUNT = (Note(0, 0.14, 523),)
    GO = tune(0.09, 0.26, 784, 1047)
    CALL = tune(0.1, 0.24, 523, 659, 784, 1047)
    PASS = (Note(0, 0.4, 280, 2.6, "sine"),)
    WIN = tune(0.13, 0.34, 523, 659, 784, 1047, 784, 1047, 1319)
