"""The buttons and pictures with which a player chooses a face or a bot."""

from game.i18n.texts import Texts
from game.seats import CHARACTERS, LEVELS
from game.ui.art import inline
from game.ui.cast import portrait
from game.ui.markup import Element, Value, h


def outfit(t: Texts, wears: str, **more: Value) -> Element:
    """Return the button for a face that wears this."""
    picture, label = portrait(None, wears=wears), t(f"face.{wears}")
    return h.button(picture, type="button", aria_label=label, data_face=wears, key=None, **more)


def character(t: Texts, level: str) -> tuple[Element, ...]:
    """Return the portrait, the name and the stars of the bot of a level."""
    stars = [inline("star", "star")] * (LEVELS.index(level) + 1)
    return (
        portrait(level),
        h.b(CHARACTERS[level], translate="no"),
        h.span(*stars, h.span(t(f"kind.{level}")), cls="stars"),
    )
