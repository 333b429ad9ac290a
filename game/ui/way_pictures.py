"""The drawings of the ways to play that every game has: for little ones, and "our rules"."""

from game.ui.art import INK, PETAL, SUN, line, place
from game.ui.faces import face
from game.ui.markup import Element, Value, h

PAPER, WOOD = "#fff8e3", "#7d4a1e"


def little_one() -> tuple[Element, ...]:
    """Return a baby monkey with a dummy and a balloon."""
    dummy = (
        h.ellipse(cy=24, rx=17, ry=11, fill="#6cc4ff", stroke=INK, stroke_width=3),
        h.circle(cy=34, r=9, fill="none", stroke=INK, stroke_width=4),
    )
    return (
        line("M44 10Q52 34 16 34", 3, "currentColor"),
        h.ellipse(cx=44, cy=-16, rx=22, ry=26, fill=PETAL, stroke="#8c1f52", stroke_width=3),
        line("M32-22Q33-32 42-33", 4, "#fff"),
        h.g(*face(None), *dummy, transform=place(-22, 4, 0.8), cls="seat-0"),
    )


def own_rules() -> tuple[Element, ...]:
    """Return a list with ticks, and a pencil."""
    outline: dict[str, Value] = {"stroke": WOOD, "stroke_width": 4, "stroke_linejoin": "round"}
    pencil = h.path(d="M-9-34H9V18L0 36-9 18ZM-9 18H9", fill=SUN, key=None, **outline)
    sheet = (
        h.rect(x=-34, y=-38, width=68, height=76, rx=8, fill=PAPER, key=None, **outline),
        line("M-24-18l6 6 9-12M-24 2l6 6 9-12M-24 22l6 6 9-12", 4.5, "#17683a"),
        line("M0-18H22M0 2H22M0 22H14", 4.5, WOOD),
    )
    return h.g(*sheet, transform=place(-12, 0, 1, -6)), h.g(pencil, transform=place(42, 2, 1, 28))
