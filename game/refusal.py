"""The one error that rules and records raise."""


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
    """Quote outside input in a refusal, however long it is."""
    text = repr(value)
    return text if len(text) <= 60 else text[:59] + "…"
