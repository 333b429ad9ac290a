"""Actors, the things that move on a table. Each is a small box above a drawing that stays still.

A browser animates the `transform` and `opacity` of such a box without the main thread. It cannot do
that for a shape inside a large SVG, which it lays out and paints again for each frame.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.ui.art import Point
from game.ui.markup import Element, Value, h


class Scale(NamedTuple):
    """Converts the units of a drawing to those of the CSS container that it fills."""

    across: float  # the units in the container's shorter side

    def length(self, units: float) -> str:
        return f"{100 * units / self.across:.2f}cqmin"

    def translate(self, spot: Point) -> str:
        return f"translate({self.length(spot[0])},{self.length(spot[1])})"

    def actor(
        self,
        spot: Point,
        *content: Element | None,
        cls: str,
        style: str = "",
        key: Hashable = None,
        **more: Value,
    ) -> Element:
        """Return a box of 100 by 100 units that is centred on a point of the drawing."""
        placed = f"transform:{self.translate(spot)};{style}"
        return h.div(*content, cls=f"actor {cls}", data_style=placed, key=key, **more)


def cutout(*drawing: Element | None, key: Hashable = None) -> Element:
    """Return the SVG that shows a drawing in an actor, round the origin."""
    return h.svg(*drawing, viewBox="-50 -50 100 100", key=key)
