"""Drawings of the characters' bodies: a shirt in each seat's shape, and limbs in each pose.

All characters share them. The style sheet gives the limbs the colour of each one's fur.
"""

from collections.abc import Sequence
from enum import StrEnum, auto

from game.seats import Seat
from game.ui.art import Point, place, use
from game.ui.markup import Element, h

CLOUD = (
    "M-27 37A22 22 0 0 1-38-4A19 19 0 0 1-21-30A23 23 0 0 1 21-30A19 19 0 0 1 38-4"
    "A22 22 0 0 1 27 37Z"
)
SHAPES = (  # by seat: circle, square, triangle, diamond, heart, cloud
    "M0-42A42 42 0 1 1 0 42A42 42 0 1 1 0-42Z",
    "M-27-38H27Q38-38 38-27V27Q38 38 27 38H-27Q-38 38-38 27V-27Q-38-38-27-38Z",
    "M-9-42Q0-56 9-42L46 23Q54 38 37 38H-37Q-54 38-46 23Z",
    "M-8-46Q0-54 8-46L46-8Q54 0 46 8L8 46Q0 54-8 46L-46 8Q-54 0-46-8Z",
    "M0-29C9-49 48-47 48-14C48 12 22 34 5 45Q0 48-5 45C-22 34-48 12-48-14C-48-47-9-49 0-29Z",
    CLOUD,
)


class Pose(StrEnum):
    STAND = auto()
    SIT = auto()
    RUN = auto()
    WAVE = auto()
    CHEER = auto()
    CLAP = auto()
    TUMBLE = auto()


LEGS = "M-11 30V47h-6M11 30V47h6"
LIMBS = {  # they start behind the shirt, so that they fit every shape
    Pose.STAND: f"M-8 10Q-33 11-35 29M8 10Q33 11 35 29{LEGS}",
    Pose.SIT: "M-8 10Q-32 8-33 24M8 10Q32 8 33 24M-6 34-31 43l-5-7M6 34 31 43l5-7",
    Pose.RUN: "M-8 10Q-34 6-36 22M8 12Q34 22 38 4M-8 30-20 44l-8-3M8 30l14 8 2 9h6",
    Pose.WAVE: f"M-8 10Q-33 11-35 29M8 12Q44 14 44-16{LEGS}",
    Pose.CHEER: "M-8 12Q-42 12-44-16M8 12Q42 12 44-16M-9 30-17 46h-6M9 30l8 16h6",
    Pose.CLAP: LEGS,
    Pose.TUMBLE: "M-8 12-42 0M8 12l36 6M-8 30-32 42l-3-7M8 30l18 18 6-4",
}
# These go in front of the shirt. Each has its path, and the centres of its open hands.
ARMS = {
    "together": ("M-24 14Q-4 40 28 6M24 18Q48 24 39 4", ((29, 3), (39, 0))),
    "apart": ("M-24 14Q-14 36 10 14M24 18Q50 26 53 6", ((12, 11), (53, 1))),
    "hugging": ("M-18 12Q-36 34-64 20", ((-64, 20),)),
}
TAIL = "M-8 34C-30 52-54 46-50 32c2-7 10-5 8 1"


def limb(name: str, d: str, hands: Sequence[Point] = ()) -> Element:
    palms = (h.ellipse(cx=x, cy=y, rx=6.5, ry=9, cls="palm-of-hand") for x, y in hands)
    return h.g(h.path(d=d, cls="limbs-edge"), h.path(d=d, cls="limbs"), *palms, id=name)


def shirt(seat: Seat) -> Element:
    """Return a shirt that has its seat's shape, and a print of that shape too."""
    return h.g(
        h.path(d=SHAPES[seat], cls="shirt"),
        use(f"shape-{seat}", place(0, 6, 0.48), cls="print"),
        id=f"shirt-{seat}",
    )


def drawings() -> list[Element]:
    """Return all parts of a body, for the sprite."""
    return [
        *(h.path(d=d, id=f"shape-{seat}") for seat, d in enumerate(SHAPES)),
        *map(shirt, range(len(SHAPES))),
        *(limb(f"limbs-{pose}", d) for pose, d in LIMBS.items()),
        *(limb(f"arms-{name}", *arms) for name, arms in ARMS.items()),
        limb("tail", TAIL),
    ]
