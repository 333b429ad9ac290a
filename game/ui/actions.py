"""What a tap can mean on any screen. Each game has an `Action` of its own for its table."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple


class Tap(NamedTuple):
    action: str  # the value of an `Action`, as its `data-action` attribute holds it
    data: Mapping[str, str]  # the other `data-` attributes, and `value` for a field


class Finger(StrEnum):
    """A tap's `finger`, on a button that is `data-holdable`. One that lifts is a plain tap."""

    HOLDS = auto()
    IS_LOST = auto()


class PageAction(StrEnum):
    START = auto()
    RESUME = auto()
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
    NO_LESSONS = "no-lessons"
    CLOSE = auto()
    DISMISS = auto()
    HERE = auto()
    MOMENTS = auto()
    PUZZLE = auto()
    ANOTHER_PUZZLE = "another-puzzle"
    CALENDAR = auto()
    SHARE_RESULT = "share-result"
    STAND_IN = "stand-in"
    HAND_OVER = "hand-over"

    TOGETHER = auto()
    START_TOGETHER = "start-together"
    DEVICES = auto()
    INVITE = auto()
    JOIN = auto()
    PART = auto()
    RETURN = auto()
    CARRY_ON = "carry-on"

    OPEN = auto()
    OPEN_PASTED = "open-pasted"
    OPEN_FILE = "open-file"
    SHARE = auto()
    DOWNLOAD = auto()
    HISTORY = auto()
    WATCH_PAST = "watch-past"
    CLEAR_HISTORY = "clear-history"
    PROFILE = auto()
    KEEP = auto()
    BACKUP = auto()
    RESTORE = auto()
    DOWNLOAD_ASIDE = "download-aside"
    RECOVER_ASIDE = "recover-aside"
    DISCARD_ASIDE = "discard-aside"

    # Answers, which mean something only in the dialog that asks
    CONFIRM = auto()
    TURN_PAGE = "turn-page"
    RESUME_LISTED = "resume-listed"
    DISCARD = auto()
    RENAME = auto()
    JOIN_PEOPLE = "join-people"
    UNDO_ERASURE = "undo-erasure"
    SOURCE = auto()
    TAKE_SETTINGS = "take-settings"
    COPY = auto()
    SEND = auto()
    WEAR = auto()
    FORGET = auto()
    MONTH = auto()
    SIT = auto()
    TYPE = auto()


class Step(StrEnum):
    """Through a record."""

    FIRST = auto()
    BACK = auto()
    FORWARD = auto()
    LAST = auto()
    SEEK = auto()
    PLAY = auto()
    EARLIER_MISTAKE = "earlier-mistake"
    NEXT_MISTAKE = "next-mistake"
