"""What a tap can mean in the sheet for opening a file or a link."""

from enum import StrEnum


class Action(StrEnum):
    OPEN_PASTED = "open-pasted"
    OPEN_FILE = "open-file"
