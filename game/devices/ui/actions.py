"""What a tap can mean in the sheets for playing on several devices."""

from enum import StrEnum, auto


class Action(StrEnum):
    PLAY_HERE = "play-here"
    PASTE = auto()
    FLIP = auto()
