"""Drawings of the characters' heads, each 100 units wide.

They have no eyes or mouth, because `faces` adds those to suit the mood.
"""

from game.ui.art import INK, PETAL, POLLEN, line, mirrored, place
from game.ui.markup import Element, h

MASK = (
    "M0-15C6-24 28-24 28-7C28-1 25 2 24 5C29 10 31 15 31 21C31 34 17 40 0 40S-31 34-31 21"
    "C-31 15-29 10-24 5C-25 2-28-1-28-7C-28-24-6-24 0-15Z"
)


def outlined(colour: str, *parts: Element) -> Element:
    return h.g(*parts, stroke=colour, stroke_width=3.5, stroke_linejoin="round")


def nostrils() -> Element:
    return mirrored(h.circle(cx=5, cy=11, r=2.6, fill=INK))


def monkey() -> Element:
    """Return the head that stands for a person, in their seat's colour."""
    return h.g(
        mirrored(
            h.circle(cx=39, cy=2, r=12, cls="fur"), h.circle(cx=41, cy=2, r=6, cls="bare-skin")
        ),
        h.path(
            d="M-8-37Q-12-50 0-50Q-3-45 2-42Q6-50 15-47Q9-43 10-37C28-33 38-17 38 4"
            "C38 30 22 45 0 45S-38 30-38 4C-38-18-27-34-8-37Z",
            cls="fur",
        ),
        h.path(d=MASK, cls="bare-skin"),
        nostrils(),
    )


def sloth() -> Element:
    fur, edge, patch = "#b98c5f", "#5d3f22", "#94693f"
    return h.g(
        outlined(
            edge,
            h.path(
                d="M-12-38L-14-48-4-41 1-51 6-41 16-47 14-38C35-33 46-16 46 5C46 31 26 44 0 44"
                "S-46 31-46 5C-46-17-34-34-12-38Z",
                fill=fur,
            ),
        ),
        h.path(d="M0-27C24-27 38-14 38 6S22 38 0 38-38 26-38 6-24-27 0-27Z", fill="#f7e6c8"),
        mirrored(h.path(d="M5-9C8-19 22-17 29-9Q38 1 37 11C28 12 21 5 12 3Q3 0 5-9Z", fill=patch)),
        h.ellipse(cy=10, rx=8, ry=5.5, fill=INK),
    )


def frog() -> Element:
    skin, edge = "#7ed348", "#27621c"
    return h.g(
        outlined(
            edge,
            h.path(
                d="M0-28C4-47 36-47 36-22Q36-17 35-15C44-9 49 0 49 10C49 32 26 42 0 42S-49 32-49 10"
                "C-49 0-44-9-35-15Q-36-17-36-22C-36-47-4-47 0-28Z",
                fill=skin,
            ),
        ),
        h.path(d="M-45 18Q0 4 45 18C40 33 21 40 0 40S-40 33-45 18Z", fill="#e3f7b4"),
        mirrored(
            h.circle(cx=17.5, cy=-23, r=13.5, fill="#ffb347"),
            h.ellipse(cx=35, cy=7, rx=7, ry=5, fill=PETAL),
            h.circle(cx=4.5, cy=-3, r=1.8, fill=edge),
        ),
    )


def jaguar() -> Element:
    fur, edge, cream = "#f7a233", "#6b3a0c", "#fff1d8"
    spots = (
        (0, -29, 4),
        (12, -31, 2.6),
        (22, -23, 3.4),
        (33, -7, 3.6),
        (36, 6, 2.8),
        (30, 15, 2.4),
    )
    return h.g(
        outlined(edge, mirrored(h.circle(cx=31, cy=-31, r=14, fill=fur))),
        mirrored(h.circle(cx=32, cy=-32, r=7, fill=edge)),
        outlined(
            edge,
            h.path(
                d="M0-39C26-39 41-23 43-2L49 10 42 13 45 22 36 24C28 38 15 44 0 44S-28 38-36 24"
                "L-45 22-42 13-49 10-43-2C-41-23-26-39 0-39Z",
                fill=fur,
            ),
        ),
        mirrored(*(h.circle(cx=x, cy=y, r=r, fill=edge) for x, y, r in spots)),
        h.path(d="M0 4C14 4 25 12 25 24S13 42 0 42-25 36-25 24-14 4 0 4Z", fill=cream),
        h.path(d="M-8 7H8Q10 10 0 17Q-10 10-8 7Z", fill="#c2455a"),
    )


def gorilla() -> Element:
    """Return the head of Priscilla, the gorilla."""
    fur, sheen, skin = "#3b4050", "#5b6278", "#c8ab94"
    head = (
        "M0-48C12-48 18-40 26-34C37-26 41-12 41 4C41 31 24 46 0 46S-41 31-41 4"
        "C-41-12-37-26-26-34C-18-40-12-48 0-48Z"
    )
    petals = (
        h.ellipse(cy=-8, rx=6, ry=8, fill=PETAL, transform=f"rotate({72 * n})") for n in range(5)
    )
    return h.g(
        outlined(INK, mirrored(h.circle(cx=40, cy=1, r=9, fill=fur))),
        mirrored(h.circle(cx=43, cy=1, r=4, fill=skin)),
        outlined(INK, h.path(d=head, fill=fur)),
        line("M-12-37Q-7-42-1-42M-24-28l5-4", 3, sheen),
        h.path(d=MASK, fill=skin),
        h.ellipse(cy=22, rx=28, ry=16.5, fill="#e6cdb4"),
        mirrored(
            h.ellipse(cx=6, cy=11, rx=4.2, ry=2.8, fill=INK, transform="rotate(-24 6 11)"),
            line("M19-10l4.5-3", 2),
        ),
        line("M-12 8Q0-2 12 8", 2, "#93755f"),
        h.g(*petals, h.circle(r=4.5, fill=POLLEN), transform=place(28, -32)),
    )


HEADS = {"person": monkey, "easy": sloth, "casual": frog, "normal": jaguar, "hard": gorilla}
