"""The drawing of a nest, whose lining takes the colour of the seat that it is shown for."""

from math import cos, radians, sin

from game.ui.markup import Element, h


def twigs(first: int, radius: int) -> str:
    """Return path data for a ring of twigs, each of which crosses the next."""

    def at(distance: int, degrees: int) -> str:
        return f"{distance * cos(radians(degrees)):.0f} {distance * sin(radians(degrees)):.0f}"

    return "".join(
        f"M{at(radius - 11, a)}Q{at(radius + 8, a + 18)} {at(radius + 10 + n % 3 * 5, a + 38)}"
        for n, a in enumerate(range(first, 360, 24))
    )


def drawing() -> Element:
    """Return the sprite's nest, which has a radius of 160."""
    return h.g(
        h.circle(cy=16, r=160, cls="shade"),
        h.circle(r=158, cls="nest"),
        h.circle(r=130, cls="lining-shade"),
        h.ellipse(cy=9, rx=124, ry=119, cls="lining"),
        h.path(d=twigs(0, 141), cls="twigs"),
        h.path(d=twigs(12, 139), cls="twigs straw"),
        id="nest",
    )
