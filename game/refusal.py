"""`Refusal`, the one error that the rules raise for a move, and readers raise for bad input."""

import json
from typing import TypeVar

T = TypeVar("T")

QUOTER = json.JSONEncoder(ensure_ascii=False, skipkeys=True, check_circular=False, default=repr)


class Refusal(ValueError):
    """Something was not allowed, and nothing has changed.

    `name` picks the sentence `refusal.<name>` in the text catalogues, and `details` fill it in.
    """

    def __init__(self, name: str, /, **details: object) -> None:
        super().__init__(name)
        self.name = name
        self.details = details
        self.event: int | None = None  # the index of the record's event at fault

    def __str__(self) -> str:
        details = ", ".join(f"{key}={value}" for key, value in self.details.items())
        return f"{self.name} ({details})" if details else self.name


def argument(name: str, value: T, kind: type) -> T:
    """Return a caller's argument, or raise `Refusal` if it has the wrong type."""
    if not isinstance(value, kind):
        raise Refusal("wrong_argument", where=name, kind=kind.__name__, found=brief(value))
    return value


def brief(value: object) -> str:
    """Return a value as at most 60 characters of JSON, to be quoted in a refusal."""
    text = ""
    for part in QUOTER.iterencode(value[:60] if isinstance(value, str) else value):
        if len(text := text + part[:61]) > 60:
            break
    if len(text) > 60:
        text = text[:59] + "…"
    # Half an emoji cannot be printed, and a control character could steer a terminal.
    return "".join(letter if letter.isprintable() else f"\\u{ord(letter):04x}" for letter in text)
