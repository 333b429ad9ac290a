"""The languages on offer, and the objects that turn a key and its details into a sentence."""

from collections.abc import Callable
from functools import cache, lru_cache
from gettext import c2py
from typing import Any, NamedTuple

from game.core.names import folded, tidied
from game.i18n.catalogue import Catalogue
from game.i18n.verbatim import END_VERBATIM, VERBATIM, verbatim
from game.refusal import Refusal
from game.seats import Player, Seat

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
    """A text's key and details, kept apart so that it can be worded later, in any language."""

    key: str
    details: tuple[tuple[str, object], ...] = ()


def sentence(key: str, /, **details: object) -> Sentence:
    """Return a `Sentence`, whose detail `count` picks the plural form.

    A detail may be a player, another sentence, or a tuple of them.
    """
    return Sentence(key, tuple(details.items()))


def percent(share: float) -> Sentence:
    """Return a share as a percentage, which is 0 or 100 only if the share is exactly that."""
    value = round(100 * share)
    return sentence("percent", value=min(max(value, 1), 99) if 1e-9 < share < 1 - 1e-9 else value)


def reason_for(refusal: Refusal) -> Sentence:
    """Return the sentence that explains a refusal, with its event's number if it has one."""
    why = sentence(f"refusal.{refusal.name}", **refusal.details)
    return why if refusal.event is None else sentence("at_event", event=refusal.event, why=why)


@lru_cache(maxsize=32)
def plain_name(player: Player) -> str:
    """Return the name that a player typed, without control characters. It may be empty."""
    return tidied(player.name.translate(WITHOUT_CONTROLS))


class Texts:
    """One language's texts. Call it with a key and its details, or with a `Sentence`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.language, self.forms = catalogue.language, catalogue.forms
        self.seats_by_name = catalogue.seats_by_name
        self.form_for = c2py(catalogue.plural_rule)

    def __call__(self, key: str | Sentence, /, **details: Any) -> str:
        if isinstance(key, Sentence):
            details, key = dict(key.details), key.key
        if not (forms := self.forms.get(key)):
            raise KeyError(f'There is no text "{key}" in {self.language}.po.')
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
        """Return a player's name, marked so that it is not translated and reorders nothing."""
        name = plain_name(player) or self(f"seat.{player.seat}")
        return verbatim(ISOLATE + name + END_ISOLATE if max(name) >= FIRST_RIGHT_TO_LEFT else name)


def compiled_json(language: str) -> str:
    """Return a language's catalogue from its .po files. This needs Babel, so not in the page."""
    from game.i18n.po_compiler import compile_catalogues

    reference_first = tuple(dict.fromkeys([DEFAULT_LANGUAGE, *LANGUAGES]))
    return compile_catalogues(reference_first)[language].to_json()


_json_for: Callable[[str], str] = compiled_json
_loaded: dict[str, Texts] = {}


def load_catalogues_from(json_for: Callable[[str], str]) -> None:
    """Take each language's catalogue from this function, as the page has no .po files."""
    global _json_for  # noqa: PLW0603
    _json_for = json_for


def texts(language: str) -> Texts:
    """Return the texts of a language.

    In the page, a language that has not been fetched yet gives the texts of the one on show.
    static/shell/language.js then fetches it, and sets the language again once it has arrived.
    """
    if language in _loaded:
        return _loaded[language]
    found = _parse(_json_for(language))
    _loaded[found.language] = found
    return found


@cache  # as the texts on show are asked for again and again while another language is on its way
def _parse(catalogue: str) -> Texts:
    return Texts(Catalogue.from_json(catalogue))


def seat_named(name: str) -> Seat | None:
    """Return the seat that has this name, in any language, when nobody types one."""
    any_language = next(iter(_loaded), DEFAULT_LANGUAGE)  # every catalogue lists all the names
    return texts(any_language).seats_by_name.get(folded(name))
