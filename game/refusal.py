"""The one error that rules and records raise."""

import json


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


def brief(value: object) -> str:
    """Quote outside input in a refusal, as JSON spells it, however long it is."""
    text = json.dumps(value, ensure_ascii=False, skipkeys=True, default=repr)
    if len(text) > 60:
        text = text[:59] + "…"
    # Half an emoji cannot be printed, and a control character could steer a terminal.
    return "".join(letter if letter.isprintable() else f"\\u{ord(letter):04x}" for letter in text)
