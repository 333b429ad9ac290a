"""A tap as a value, and the actions by which one part of the page leads to another.

Each game and each feature has an `Action` of its own for the taps that stay inside it.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple


class Tap(NamedTuple):
    """A tap on an element with a `data-action`, or a change in one with a `data-change`."""

    action: str  # the value of an `Action`, as its `data-action` attribute holds it
    data: Mapping[str, str]  # the other `data-` attributes, and `value` for a field


class Finger(StrEnum):
    """What a finger does on a `data-holdable` button, if it does not simply lift."""

    HOLDS = auto()
    IS_LOST = auto()


class PageAction(StrEnum):
    START = auto()
    RESUME = auto()
    FILL_SEATS = "fill-seats"
    REMATCH = auto()
    HOME = auto()
    WATCH = auto()
    LEAVE = auto()
    STANDINGS = auto()
    MENU = auto()
    RULES = auto()
    KEYS = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    CLOSE_LESSON = "close-lesson"  # each game answers this itself
    CLOSE = auto()
    DISMISS = auto()
    HERE = auto()
    MOMENTS = auto()
    PUZZLE = auto()
    MAP = auto()
    LEVEL = auto()
    REWARD = auto()
    CLAIM = auto()
    STAND_IN = "stand-in"
    HAND_OVER = "hand-over"

    TOGETHER = auto()
    START_TOGETHER = "start-together"
    DEVICES = auto()
    INVITE = auto()
    JOIN = auto()
    PART = auto()
    OWNER = auto()
    RETURN = auto()
    CARRY_ON = "carry-on"

    OPEN = auto()
    SHARE = auto()
    DOWNLOAD = auto()
    HISTORY = auto()
    BACKUP = auto()
    DOWNLOAD_ASIDE = "download-aside"

    # These mean something only in the sheet that is open.
    CONFIRM = auto()
    PUT_ON = "put-on"
    COPY = auto()
    SEND = auto()
    TYPE = auto()


class Step(StrEnum):
    """A step through a record, in a review."""

    FIRST = auto()
    BACK = auto()
    FORWARD = auto()
    LAST = auto()
    SEEK = auto()
    PLAY = auto()
    EARLIER_MISTAKE = "earlier-mistake"
    NEXT_MISTAKE = "next-mistake"
