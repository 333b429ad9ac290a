"""Whole sentences in each language. One stays a key and its details until it is drawn."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.names import folded, tidied
from game.i18n import po
from game.i18n.verbatim import END_VERBATIM, VERBATIM, verbatim
from game.refusal import Refusal
from game.seats import SEATS, Player, Seat

LANGUAGES = {
    "es": "Español",
    "en": "English",
    "de": "Deutsch",
}
DEFAULT_LANGUAGE = "es"

FIRST_RIGHT_TO_LEFT = "\u0590"
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
WITHOUT_CONTROLS = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], " "
) | str.maketrans("", "", VERBATIM + END_VERBATIM)


class Sentence(NamedTuple):
    key: str
    details: tuple[tuple[str, object], ...] = ()


def sentence(key: str, /, **details: object) -> Sentence:
    """A detail may be a player, another sentence, or a tuple of them. `count` picks the plural."""
    return Sentence(key, tuple(details.items()))


def percent(share: float) -> Sentence:
    """Only what is sure is 0 or 100."""
    value = round(100 * share)
    return sentence("percent", value=min(max(value, 1), 99) if 1e-9 < share < 1 - 1e-9 else value)


def reason_for(refusal: Refusal) -> Sentence:
    why = sentence(f"refusal.{refusal.name}", **refusal.details)
    return why if refusal.event is None else sentence("at_event", event=refusal.event, why=why)


@lru_cache(maxsize=32)
def plain_name(player: Player) -> str:
    return tidied(player.name.translate(WITHOUT_CONTROLS))


class Texts:
    def __init__(self, language: str, source: str) -> None:
        self.language = language
        self.forms, self.form_for = po.read(source)

    def __call__(self, key: str | Sentence, /, **details: Any) -> str:
        if isinstance(key, Sentence):
            details, key = dict(key.details), key.key
        forms = self.forms[key]
        if not details:
            return forms[0]
        text = forms[self.form_for(details["count"]) if len(forms) > 1 else 0]
        for name, detail in details.items():
            if isinstance(detail, tuple):
                details[name] = self.worded(detail)
        return text.format_map(details)

    def worded(self, detail: object) -> str:
        if isinstance(detail, Sentence):
            return self(detail)
        if isinstance(detail, Player):
            return self.name(detail)
        return ", ".join(map(self.worded, detail)) if isinstance(detail, tuple) else str(detail)

    def name(self, player: Player) -> str:
        """A name that no browser translates, and whose script cannot reorder its sentence."""
        name = plain_name(player) or self(f"seat.{player.seat}")
        return verbatim(ISOLATE + name + END_ISOLATE if max(name) >= FIRST_RIGHT_TO_LEFT else name)


@cache
def texts(language: str) -> Texts:
    return Texts(language, Path(__file__).with_name(f"{language}.po").read_text("utf-8-sig"))


def seat_named(name: str) -> Seat | None:
    """Return the seat that has this name, in any language, when nobody types one."""
    return _seats_by_name().get(folded(name))


@cache
def _seats_by_name() -> dict[str, Seat]:
    return {folded(texts(code)(f"seat.{seat}")): seat for code in LANGUAGES for seat in SEATS}
