"""The compiled form of one language's texts, which the build writes and the page reads as JSON."""

import json
from typing import NamedTuple, Self

from game.seats import Seat


class Catalogue(NamedTuple):
    language: str
    plural_rule: str  # gettext's expression for the index of a plural form, such as "n != 1"
    forms: dict[str, list[str]]  # by key: one text, or one for each plural form
    seats_by_name: dict[str, Seat]  # the seats' default names in every language, folded

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))

    def to_json(self, indent: int | None = None) -> str:
        return json.dumps(self._asdict(), ensure_ascii=False, indent=indent)
