"""What a tap can mean in the history's sheets."""

from enum import StrEnum, auto


class Action(StrEnum):
    WATCH_PAST = "watch-past"
    CLEAR_HISTORY = "clear-history"
    PROFILE = auto()
    INSTALL = auto()
    RESTORE = auto()
    RECOVER_ASIDE = "recover-aside"
    DISCARD_ASIDE = "discard-aside"
    TURN_PAGE = "turn-page"
    RESUME_LISTED = "resume-listed"
    DISCARD = auto()
    RENAME = auto()
    JOIN_PEOPLE = "join-people"
    UNDO_ERASURE = "undo-erasure"
    SOURCE = auto()
    TAKE_SETTINGS = "take-settings"
    WEAR = auto()
    FORGET = auto()
