"""Draws the island that the trail game is played on, which never changes.

All that grows on it is pale and stands between the cells, so that the cards stay the loudest thing.
"""

from functools import cache
from math import sin

from game.trail.rules import SIZE
from game.trail.ui.board import SIDE
from game.ui.art import Point, blob, dots, flowers, place, smooth, tufts, use
from game.ui.markup import Element, h

MEADOWS = (260, 300, 130), (720, 690, 150), (700, 250, 90), (270, 760, 100), (500, 490, 80)
UNEVEN = 1, 0.8, 1.1, 0.85, 1.05, 0.75, 1
ROCKS = (-150, 250), (-185, 300), (1150, 760), (300, 1150), (352, 1178), (640, -160)
TOADSTOOLS = (640, 352), (662, 360), (350, 648), (160, 250), (850, 850), (830, 860)
BUTTERFLIES = (550, 450, 1, 20), (250, 850, 0.9, -25), (850, 650, 0.9, 10)
FISH = (-200, 640, 20), (-250, 700, 10), (1210, 330, 200), (780, 1200, 170), (250, -200, -10)


def coast(reach: float, waves: float, phase: float = 0) -> str:
    """Return a wavy outline at about `reach` from the island's centre to each side."""
    steps = -0.96, -0.7, -0.42, -0.14, 0.14, 0.42, 0.7
    side = [(reach * step, -reach * (0.96 if step == steps[0] else 1)) for step in steps]
    points: list[Point] = []
    for _ in range(4):
        points += side
        side = [(-y, x) for x, y in side]
    bulges = (1 + waves / reach * sin(phase + 2.3 * n) for n in range(len(points)))
    return smooth([(500 + x * it, 500 + y * it) for (x, y), it in zip(points, bulges, strict=True)])


@cache
def island(*, live: bool) -> Element:
    return h.g(
        sea(),
        h.path(d=(beach := coast(556, 20)), cls="wet-sand", transform=place(0, 12)),
        h.path(d=beach, cls="sand"),
        h.path(d=(lawn := coast(468, 36, 0.5)), cls="lawn-edge", transform=place(0, 9)),
        h.path(d=lawn, cls="clearing"),
        h.path(
            d="".join(blob(x, y, [r * it for it in UNEVEN]) for x, y, r in MEADOWS), cls="sunlit"
        ),
        h.path(d=chequers(), cls="chequers"),
        plants(),
        undergrowth(),
        shells(),
        boat(),
        *(palm(*it) for it in ((-40, -30, 1, 10), (-36, 1040, 0.9, 40), (1040, 1036, 1.05, -15))),
        palm(1000, 20, 1.25, 0),
        h.rect(x=-50, y=-50, width=SIDE, height=SIDE, fill="none", data_table=live),
    )


def sea() -> Element:
    spots = ((-330 + n * 417 % 1660, -330 + n * 283 % 1660) for n in range(70))
    waves = (f"M{x} {y}q10-10 20 0t20 0" for x, y in spots if max(abs(x - 480), abs(y - 500)) > 650)
    fish = "M-18 0q16-16 36 0q-20 16-36 0l-12-10v20Z"
    return h.g(
        h.path(d=coast(634, 28, 0.7), cls="shallows"),
        h.path(d=coast(582, 22, 0.2), cls="surf"),
        h.path(d="".join(waves), cls="waves"),
        h.path(d="".join(blob(x, y, (34, 26, 36, 28, 32), 0.8) for x, y in ROCKS), cls="rocks"),
        *(h.path(d=fish, cls="fish", transform=place(x, y, 1, turn)) for x, y, turn in FISH),
    )


def chequers() -> str:
    cells = ((x, y) for x in range(SIZE) for y in range(SIZE) if (x + y) % 2)
    return "".join(f"M{100 * x - 46} {100 * y - 46}h92v92h-92z" for x, y in cells)


def plants() -> Element:
    corners = [(150 + n * 5 % 8 * 100, 150 + n * 11 // 4 % 8 * 100) for n in range(30)]
    spots = list(dict.fromkeys(corners))
    return h.g(
        tufts((x, y + 6) for x, y in spots[::2]),
        h.g(flowers(spots[1::4], "white"), flowers(spots[3::4], "pink"), opacity=0.75),
    )


def undergrowth() -> Element:
    """Return ferns, toadstools and butterflies, each small enough to stand between four cards."""
    ferns = (
        use("leaf", place(x, y + 18, 0.4, turn))
        for x, y in ((350, 350), (650, 650), (150, 650), (850, 350), (650, 150), (350, 850))
        for turn in (-50, 0, 50)
    )
    caps = "".join(f"M{x - 13} {y}a13 12 0 0 1 26 0z" for x, y in TOADSTOOLS)
    stalks = "".join(f"M{x} {y}v9" for x, y in TOADSTOOLS)
    wings = "M0 0C-22-26-28 2-4 2C-20 16-2 20 0 4C2 20 20 16 4 2C28 2 22-26 0 0Z"
    return h.g(
        h.g(*ferns, cls="leaf-lit"),
        h.path(d=stalks, cls="petals"),
        h.path(d=caps, cls="toadstools"),
        *(h.path(d=wings, cls="butterflies", transform=place(*it)) for it in BUTTERFLIES),
        opacity=0.8,
    )


def shells() -> Element:
    starfish = (250, -36, 10), (1038, 350, 40), (650, 1038, -20), (-38, 750, 25)
    pebbles = (750, -46), (768, -36), (1044, 650), (350, 1044), (332, 1052), (-44, 250), (-52, 268)
    return h.g(
        *(use("star", place(x, y, 0.42, turn), cls="starfish") for x, y, turn in starfish),
        h.path(d=dots(pebbles), cls="shells"),
    )


def boat() -> Element:
    """Return the boat that the players came in, pulled up on the beach."""
    hull = h.path(d="M0-74C34-44 34 30 24 62H-24C-34 30-34-44 0-74Z", cls="trunk")
    planks = h.path(
        d="M0-54C20-32 20 24 14 50H-14C-20 24-20-32 0-54ZM-17-12h34M-17 22h34", cls="bark"
    )
    return h.g(hull, planks, transform=place(-84, 880, 1, 24))


def palm(x: float, y: float, size: float, turn: float) -> Element:
    """Return a palm tree as it is seen from above."""
    fronds = (
        use(
            "leaf",
            place(0, 0, 0.95 - n % 2 * 0.15, 51 * n),
            cls="leaf-lit" if n % 2 else "leaf-near",
        )
        for n in (1, 3, 5, 0, 2, 4, 6)
    )
    return h.g(
        h.circle(cx=10, cy=16, r=72, cls="shade"),
        *fronds,
        h.path(d=dots(((-11, 5), (11, 6), (0, -11))), cls="coconuts"),
        transform=place(x, y, size, turn),
        cls="palm",
    )
