"""What a tap can mean in the sheet of who can take a seat."""

from enum import StrEnum, auto


class Action(StrEnum):
    SIT = auto()
