"""Drawings of a die: a cube in a seat's colour before a roll, and a single face after it."""

from game.ui.markup import Element, h

PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
SIDES = (  # each visible side of the cube: its face, its shade and its SVG matrix
    (1, "lit", ".43 .24 -.43 .24 0 -25"),
    (5, "plain", ".43 .24 0 .5 -22 12.5"),
    (3, "shaded", ".43 -.24 0 .5 22 12.5"),
)


def pips(face: int) -> Element:
    radius = 14 if face == 1 else 9.5
    return h.g(*(h.circle(cx=25 * x, cy=25 * y, r=radius) for x, y in PIPS[face]), cls="pips")


def square(cls: str, drop: int = 0) -> Element:
    return h.rect(x=-48, y=drop - 48, width=96, height=96, rx=20, cls=cls)


def rolled(face: int) -> Element:
    """Return the drawing of a die that shows this face."""
    return h.g(square("die-side", 7), square("die-top"), pips(face), id=f"die-{face}")


def cube() -> Element:
    sides = (
        h.g(square(f"cube-{shade}"), pips(face), transform=f"matrix({matrix})")
        for face, shade, matrix in SIDES
    )
    return h.g(h.path(d="M0-44 39-22V22L0 44-39 22V-22Z", cls="cube-edge"), *sides, id="cube")
