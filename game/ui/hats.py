"""The hats and other accessories that tell one person's monkey from another's."""

from game.ui.art import INK, PETAL, SUN, line, mirrored, place
from game.ui.heads import outlined
from game.ui.markup import Element, h

DOME = "M-35-22C-34-56 34-56 35-22Q0-30-35-22Z"


def hats() -> dict[str, Element]:
    """Return each hat by its name, as a drawing to put over a head."""
    dots = (h.circle(cx=x, cy=y, r=3, fill="#fff") for x, y in ((-18, -33), (0, -40), (18, -33)))
    return {
        "cap": outlined(
            "#073b33",
            h.path(d=DOME, fill="#12a58c"),
            h.path(d="M-8-26Q30-32 56-22Q44-12 18-19Z", fill="#0b7f6c"),
            h.circle(cy=-49, r=3.5, fill=SUN),
        ),
        "bow": h.g(
            outlined(
                "#8c1f52",
                mirrored(h.path(d="M0 0 20-14Q28 0 20 14Z", fill=PETAL)),
                h.circle(r=6, fill="#ff5fa2"),
            ),
            transform=place(20, -36, 1, 22),
        ),
        "glasses": h.g(
            mirrored(
                h.circle(cx=15, cy=-6, r=13, fill="none", stroke=INK, stroke_width=4.5),
                line("M28-8 38-11", 4),
            ),
        ),
        "party": h.g(
            outlined(
                "#3a1a75",
                h.path(d="M-21 0 0-30 21 0Q0 8-21 0Z", fill="#8a5cf6"),
                h.circle(cy=-30, r=5.5, fill=SUN),
            ),
            line("M-9-9 5-15M-8 1 12-7", 3.5, "#fff"),
            transform=place(-11, -31, 1, -17),
        ),
        "pirate": h.g(
            outlined(INK, h.path(d=f"{DOME}M33-26 52-34 47-22 53-10Z", fill="#3b4050")), *dots
        ),
        "music": h.g(
            line("M-40-4C-44-58 44-58 40-4", 7),
            outlined(INK, mirrored(h.rect(x=33, y=-15, width=19, height=33, rx=9, fill="#ff7a3d"))),
        ),
        "explorer": outlined(
            "#5d3f22",
            h.path(d="M-29-28C-28-60 28-60 29-28Z", fill="#e8d29a"),
            h.path(d="M-29-28-28-35H28L29-28Z", fill="#94693f"),
            h.path(d="M-50-20Q0-40 50-20Q0-25-50-20Z", fill="#e8d29a"),
        ),
    }
