"""Draws the characters on the trail game's table: each player's runner, and Priscilla.

They are decoration, and no part of the rules.
"""

from functools import cache, lru_cache

from game.seats import Player
from game.ui.art import Point, place, use
from game.ui.bodies import Pose
from game.ui.cast import figure
from game.ui.faces import Mood, face
from game.ui.markup import Element, h

# Priscilla teases from the top of a palm, where no path can reach her or seem to lead.
PERCH: Point = (1000, 16)
NET = (
    "M-46 34C-52-66 52-66 46 34Z"
    "M-40-12 8 34M-26-32 40 32M-2-41 45 6M40-12-8 34M26-32-40 32M2-41-45 6"
)


@lru_cache(maxsize=64)
def runner(player: Player, mood: Mood, *, on_a_card: bool, has_started: bool) -> Element:
    """Return the figure at the tip of a path. On a card, it stands aside to show the arrow."""
    pose = (Pose.RUN if has_started else Pose.WAVE) if mood is Mood.CALM else None
    return h.g(
        h.ellipse(cy=46, rx=34, ry=10, cls="shade"),
        figure(player, mood, pose),
        transform=place(-52, -48, 0.8) if on_a_card else place(0, -4, 1.04),
    )


@cache
def priscilla(mood: Mood, *, caught: bool) -> Element:
    """Return Priscilla, who sits among the leaves until she is under the net."""
    if caught:
        head = h.g(*face("hard", mood), transform=place(0, -2, 0.88))
        return h.g(head, h.path(d=NET, cls="net", transform=place(0, 2, 1.1)))
    return h.g(
        h.g(use("limbs-wave"), h.ellipse(cy=20, rx=27, ry=25, cls="belly"), cls="kind-hard"),
        h.g(*face("hard", mood), transform=place(0, -22, 0.76)),
        transform=place(0, 0, 1.2),
    )
