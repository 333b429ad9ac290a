"""What a tap can mean in the sheets for sharing and opening."""

from enum import StrEnum, auto


class Action(StrEnum):
    OPEN_PASTED = "open-pasted"
    OPEN_FILE = "open-file"
    SEND = auto()
