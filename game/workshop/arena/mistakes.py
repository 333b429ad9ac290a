"""What can go wrong with a bot, as a kind that has a sentence, and the line at fault."""

import traceback
from enum import StrEnum, auto
from typing import NamedTuple

from game import race
from game.refusal import Refusal

LONGEST_DETAIL = 300


class Kind(StrEnum):
    SYNTAX = auto()
    INDENTATION = auto()
    CHARACTER = auto()
    EQUALS = auto()
    NAME = auto()
    NOT_IMPORTED = auto()
    ATTRIBUTE = auto()
    TYPE = auto()
    INDEX = auto()
    IMPORT = auto()
    RECURSION = auto()
    RULES = auto()
    INPUT = auto()
    EXIT = auto()
    EXCEPTION = auto()
    NO_CHOOSE = auto()
    ARGUMENTS = auto()
    NO_RETURN = auto()
    NOT_A_MOVE = auto()
    TOO_SLOW = auto()
    PRINTING = auto()
    MEMORY = auto()
    # Only the page can see these.
    NOT_STARTED = auto()
    CRASHED = auto()
    TAMPERED = auto()


KINDS: dict[type[BaseException], Kind] = {
    NameError: Kind.NAME,
    AttributeError: Kind.ATTRIBUTE,
    TypeError: Kind.TYPE,
    IndexError: Kind.INDEX,
    ImportError: Kind.IMPORT,
    RecursionError: Kind.RECURSION,
    Refusal: Kind.RULES,
    EOFError: Kind.INPUT,
    SystemExit: Kind.EXIT,
    MemoryError: Kind.MEMORY,
}
IMPORTS = {  # the line that a name needs
    **{name: f"from game.race import {name}" for name in race.__all__},
    **{name: f"import {name}" for name in ("random", "math", "itertools", "statistics")},
}


class Mistake(NamedTuple):
    kind: Kind
    line: int | None = None
    detail: str = ""  # Python's own words, or the value that was returned


class Stopped(BaseException):
    """Ends a bot's run. It is no `Exception`, so a bot's own `except Exception` lets it pass."""

    def __init__(self, kind: Kind, line: int | None = None, detail: str = "") -> None:
        self.mistake = Mistake(kind, line, detail[:LONGEST_DETAIL])


def kind_of_syntax(error: SyntaxError) -> Kind:
    if isinstance(error, IndentationError):
        return Kind.INDENTATION
    if error.msg.startswith("invalid character"):
        return Kind.CHARACTER
    return Kind.EQUALS if "'=='" in error.msg else Kind.SYNTAX


def stopped_by(error: BaseException, filename: str) -> Stopped:
    """Return the `Stopped` for an error, with the last line of the bot's file that led to it."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == filename]
    line = lines[-1] if lines else None
    if isinstance(error, Stopped):
        return Stopped(error.mistake.kind, error.mistake.line or line, error.mistake.detail)
    kind = next((it for known, it in KINDS.items() if isinstance(error, known)), Kind.EXCEPTION)
    if isinstance(error, NameError) and error.name in IMPORTS:
        return Stopped(Kind.NOT_IMPORTED, line, IMPORTS[error.name])
    if kind is Kind.MEMORY:
        return Stopped(kind, line)
    if isinstance(error, SyntaxError):  # in another file
        return Stopped(kind, line, f"{type(error).__name__}: {error}")
    # Unlike `str`, this suggests the name that was meant. Any notes follow the first line.
    words = [*traceback.TracebackException.from_exception(error).format_exception_only()]
    return Stopped(kind, line, words[0].strip().removeprefix(f"{Refusal.__module__}."))
