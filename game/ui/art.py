"""Our drawings: Priscilla, the seats' tokens, the jungle and the icons.

Each is drawn once, round the origin, in the page's sprite, and placed with `use`.
"""

from functools import cache

from game.seats import SEATS, Seat
from game.ui.markup import Element, Value, h

# Priscilla keeps her colours in every theme, and in the app's icon, which has no stylesheet.
FUR, SHEEN, SKIN, MUZZLE, INK = "#343845", "#4b5163", "#c8ab94", "#e6cdb4", "#1b1c22"
PETAL, POLLEN, NIGHT, LEAF, SUN = "#ff8fbf", "#ffe27a", "#14532d", "#2c8a4b", "#ffcf3f"

MASK = (
    "M0-15C6-24 28-24 28-7C28-1 25 2 24 5C29 10 31 15 31 21C31 34 17 40 0 40S-31 34-31 21"
    "C-31 15-29 10-24 5C-25 2-28-1-28-7C-28-24-6-24 0-15Z"
)
SHAPES = (  # circle, square, triangle, diamond
    "M0-42A42 42 0 1 1 0 42A42 42 0 1 1 0-42Z",
    "M-27-38H27Q38-38 38-27V27Q38 38 27 38H-27Q-38 38-38 27V-27Q-38-38-27-38Z",
    "M-9-42Q0-56 9-42L46 23Q54 38 37 38H-37Q-54 38-46 23Z",
    "M-8-46Q0-54 8-46L46-8Q54 0 46 8L8 46Q0 54-8 46L-46 8Q-54 0-46-8Z",
)
FACE_ON_SHAPE = ("0 -7) scale(.8", "0 -7) scale(.8", "0 4) scale(.66", "0 -6) scale(.7")

ICONS = {  # strokes on a 24 by 24 grid
    "home": "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
    "undo": "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
    "hint": "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
    "standings": "M9 20V6h6v14M3 20v-9h6M15 14h6v6M2 20h20",
    "sound": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
    "muted": "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "close": "M6 6l12 12M18 6 6 18",
    "pause": "M8.5 5v14M15.5 5v14",
    "play": "M7 4.5v15L19.5 12z",
    "rules": "M12 6.5C10 5 6.5 4.5 3 5v13.5c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5"
    "c-3.5-.5-7 0-9 1.5zV20",
    "history": "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2.5",
    "open": "M3 19V5h6l2 2.5h10V19z",
    "share": "M12 15V3.5M8 7l4-3.5L16 7M7 11H5v9.5h14V11h-2",
    "download": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    "keys": "M2.5 6.5h19v11h-19zM8 14h8M6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1",
    "bot": "M5 8.5h14V19H5zM12 8.5v-4M9.2 13v1M14.8 13v1M2 12.5v3M22 12.5v3",
    "chart": "M3.5 4v16h17M7 15l4-5 3.5 3L20 6",
    "first": "M6 5v14M18 5l-8 7 8 7",
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "last": "M18 5v14M6 5l8 7-8 7",
    "aim": "M12 6a6 6 0 1 0 .01 0M12 2.5V9M12 15v6.5M2.5 12H9M15 12h6.5",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "danger": "M12 4 2.5 20h19zM12 10.5V14M12 17v.1",
    "again": "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 2.5V7h-4.5",
}


def use(drawing: str, transform: str | None = None, **attributes: Value) -> Element:
    return h.use(href=f"#{drawing}", transform=transform, key=None, **attributes)


def place(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return (
        f"translate({x:g} {y:g})"
        + (f" rotate({turn:g})" if turn else "")
        + (f" scale({scale:g})" if scale != 1 else "")
    )


@cache
def icon(name: str) -> Element:
    return h.svg(use(f"icon-{name}"), cls="icon", viewBox="0 0 24 24", aria_hidden="true")


@cache
def inline(drawing: str, cls: str) -> Element:
    """A drawing among text."""
    return h.svg(use(drawing), cls=cls, viewBox="-54 -54 108 108", aria_hidden="true")


def token(seat: Seat) -> Element:
    return inline(f"piece-{seat}", f"token seat-{seat}")


def mirrored(*half: Element) -> Element:
    return h.g(*half, h.g(*half, transform="scale(-1 1)"))


def line(d: str, width: float, colour: str = INK) -> Element:
    return h.path(d=d, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


def priscilla() -> Element:
    head = (
        "M0-48C12-48 18-40 26-34C37-26 41-12 41 4C41 31 24 46 0 46S-41 31-41 4"
        "C-41-12-37-26-26-34C-18-40-12-48 0-48Z"
    )
    petals = (
        h.ellipse(cy=-8, rx=6, ry=8, fill=PETAL, transform=f"rotate({72 * n})") for n in range(5)
    )
    return h.g(
        mirrored(h.circle(cx=40, cy=1, r=9, fill=FUR), h.circle(cx=42, cy=1, r=4.5, fill=SKIN)),
        h.path(d=head, fill=FUR),
        line("M-12-37Q-7-42-1-42M-24-28l5-4", 3, SHEEN),
        h.path(d=MASK, fill=SKIN),
        h.ellipse(cy=22, rx=28, ry=16.5, fill=MUZZLE),
        mirrored(
            h.ellipse(cx=13, cy=-6, rx=6.5, ry=7, fill="#fff"),
            h.circle(cx=12, cy=-5, r=4.2, fill=INK),
            line("M6.5-10Q13-16 19.5-10l3.5-2.5", 2),
            h.ellipse(cx=6, cy=11, rx=4.2, ry=2.8, fill=INK, transform="rotate(-24 6 11)"),
        ),
        h.circle(cx=-10.5, cy=-6.5, r=1.4, fill="#fff"),
        h.circle(cx=13.5, cy=-6.5, r=1.4, fill="#fff"),
        line("M-12 8Q0-2 12 8", 2, "#93755f"),
        h.path(d="M-17 22Q0 27 17 22Q13 35 0 35T-17 22Z", fill=INK),
        h.path(d="M-8 32.5Q0 27 8 32.5Q0 37-8 32.5Z", fill=PETAL),
        h.g(*petals, h.circle(r=4.5, fill=POLLEN), transform=place(28, -32)),
        id="priscilla",
    )


def piece(seat: Seat) -> Element:
    """A little gorilla, in its seat's shape and colour."""
    face = h.g(
        h.path(d=MASK, cls="piece-face"),
        mirrored(h.circle(cx=13, cy=-6, r=5.5, fill=INK), h.circle(cx=5.5, cy=12, r=3, fill=INK)),
        line("M-14 24Q0 34 14 24", 4),
        transform=f"translate({FACE_ON_SHAPE[seat]})",
    )
    return h.g(
        use(f"shape-{seat}", place(0, 6), cls="piece-base"),
        use(f"shape-{seat}", cls="piece-body"),
        face,
        id=f"piece-{seat}",
    )


def leaf() -> Element:
    """Its stalk is at the origin, and it takes the colour of whoever uses it."""
    blade = (
        "M0 0C18-6 30-20 32-38L14-30 32-47C31-56 28-63 24-70L11-56 20-77C14-86 7-93 0-100"
        "C-7-93-14-86-20-77L-11-56-24-70C-28-63-31-56-32-47L-14-30-32-38C-30-20-18-6 0 0Z"
    )
    return h.g(h.path(d=blade), line("M0-4V-84", 2.5, "#0003"), id="leaf")


def bush(x: float, y: float, scale: float, turn: float) -> Element:
    """A fan of leaves."""
    fan = ((-62, 0.8, "far"), (62, 0.8, "far"), (-30, 1, "near"), (30, 1, "near"), (0, 1.15, "lit"))
    leaves = (
        use("leaf", place(0, 0, size, angle), cls=f"leaf-{tone}") for angle, size, tone in fan
    )
    return h.g(*leaves, transform=place(x, y, scale, turn))


def sprite() -> Element:
    burst = (
        "M0-46 11-25 33-33 26-11 46 0 26 11 33 33 11 25 0 46"
        "-11 25-33 33-26 11-46 0-26-11-33-33-11-25Z"
    )
    return h.svg(
        h.defs(
            priscilla(),
            leaf(),
            *(h.path(d=SHAPES[seat], id=f"shape-{seat}") for seat in SEATS),
            *map(piece, SEATS),
            h.path(d="M0-36 29-3H11V34H-11V-3H-29Z", id="arrow"),
            h.path(d="M0-40 24-12H9V2H-9V-12H-24Z", id="half-arrow"),
            h.g(h.path(d=burst), line("M-11-11 11 11M11-11-11 11", 8, "#fff"), id="burst"),
            *(h.path(d=d, id=f"icon-{name}") for name, d in ICONS.items()),
        ),
        display="block",
        width=0,
        height=0,
        aria_hidden="true",
    )


def app_icon() -> Element:
    """Full-bleed, with the face inside the circle that every launcher's mask leaves."""
    leaves = (use("leaf", place(0, 0, 0.82, 22.5 + 45 * n), fill=LEAF) for n in range(8))
    return h.svg(
        h.defs(leaf()),
        h.rect(x=-72, y=-72, width=144, height=144, fill=NIGHT),
        *leaves,
        h.circle(r=55, fill=SUN),
        priscilla(),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="-72 -72 144 144",
    )
