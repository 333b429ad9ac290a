"""The hand that shows where to tap, for those who cannot read."""

from enum import StrEnum, auto
from functools import cache

from game.ui.art import INK, line, use
from game.ui.markup import Element, h

GLOVE = (
    "M-9 9a9 9 0 0 1 18 0V31c3-7 15-5 16 3c4-6 15-3 15 6c5-4 14 0 13 9C52 66 48 74 43 82H3"
    "C-4 72-18 62-27 48c-5-10 8-16 18 0Z"
)


class Prompt(StrEnum):
    """When the hand appears."""

    AT_ONCE = auto()
    LATER = auto()  # if the player hesitates


def drawing() -> Element:
    """Return the sprite's hand, whose fingertip is at the origin."""
    return h.g(
        h.path(d=f"{GLOVE}M0 82H46V96H0Z", fill="#fff", stroke=INK, stroke_width=5),
        line("M9 32V44M25 35V46M40 41v8", 3),
        stroke_linejoin="round",
        id="hand",
    )


@cache
def pointing_hand(prompt: Prompt) -> Element:
    """Return a hand that taps the middle of the element that it is put in."""
    picture = h.svg(use("hand", "rotate(-24)"), viewBox="0 0 100 100")
    return h.span(h.i(), picture, cls=f"hand {prompt.replace('_', '-')}", aria_hidden="true")
