"""What a tap can mean in a puzzle and its calendar."""

from enum import StrEnum, auto


class Action(StrEnum):
    ANOTHER_PUZZLE = "another-puzzle"
    CALENDAR = auto()
    SHARE_RESULT = "share-result"
    MONTH = auto()
    GO_TO = "go-to-puzzle"
    TRY_AGAIN = "try-again"
    DAY_RESULT = "day-result"
    SOLVERS = auto()
    SOLVER = auto()
