"""What a tap can mean in the workshop."""

from enum import StrEnum, auto


class Action(StrEnum):
    RUN = auto()
    STOP = auto()
    SET = auto()
    WATCH = auto()
    WATCH_NUMBER = "watch-number"
    LESSON = auto()
    CHECK = auto()
    SOLUTION = auto()
    KEY = auto()
    RENAME = auto()
    BOTS = auto()
    BOT = auto()
    NEW = auto()
    OPEN_FILE = "open-file"
    ERASE = auto()
    LANGUAGE = auto()
