"""Puts a character together from a body, a head, an expression and a hat.

A figure is about 100 units wide and a little taller. It stands on a square that is centred on the
origin.
"""

from functools import cache, lru_cache

from game.seats import FACES, Player, Seat
from game.ui.art import PETAL, line, place, use
from game.ui.bodies import Pose
from game.ui.faces import Mood, face
from game.ui.markup import Element, h

POSES = {Mood.CHEERING: Pose.CHEER, Mood.OUCH: Pose.TUMBLE}  # unless another is asked for
SHIRT, HEAD = place(0, 19, 0.58), place(0, -28, 0.68)
FRAME = "-58 -64 116 116"  # the view box that holds a figure


def head(kind: str | None, mood: Mood, wears: str) -> tuple[Element | None, ...]:
    return *face(kind, mood), None if wears == FACES[0] else use(f"wear-{wears}")


@lru_cache(maxsize=256)
def figure(player: Player, mood: Mood = Mood.CALM, pose: Pose | None = None) -> Element:
    """Return a player's whole figure. The shirt has their seat's shape as well as its colour."""
    pose = pose or POSES.get(mood, Pose.STAND)
    return h.g(
        use("tail", cls="tail"),
        use(f"limbs-{pose}"),
        use(f"shirt-{player.seat}", SHIRT),
        h.g(*head(player.bot, mood, player.face), transform=HEAD, cls="figure-head"),
        clapping() if pose is Pose.CLAP else None,
        cls=f"seat-{player.seat} kind-{player.bot or 'person'}",
    )


@cache
def clapping() -> Element:
    sparks = line("M42-15l3-10M50-8l8-6M52 3h9", 3.5, "#fff")
    return h.g(h.g(use("arms-together"), sparks, cls="clap"), use("arms-apart", cls="unclap"))


@cache
def portrait(
    kind: str | None,
    seat: Seat | None = None,
    mood: Mood = Mood.CALM,
    wears: str = FACES[0],
    pose: Pose | None = None,
) -> Element:
    """Return a picture of a whole figure, or of only the head if it has no seat."""
    if seat is None:
        parts, frame = head(kind, mood, wears), "-54 -54 108 108"
    else:
        parts, frame = (figure(Player(seat, "", kind, wears), mood, pose),), FRAME
    return h.svg(*parts, cls="portrait", viewBox=frame, aria_hidden="true")


def hug(hugged: Player, hugger: Player) -> Element:
    """Return a picture of one player with an arm round another."""
    behind = place(24, -2, 1.06, -9)
    colours = f"seat-{hugger.seat} kind-{hugger.bot or 'person'}"
    hearts = (place(-52, -58, 0.2, -20), place(-6, -76, 0.26, 10), place(62, -66, 0.17, 24))
    return h.svg(
        h.g(figure(hugger, Mood.CHEERING, Pose.WAVE), transform=behind),
        h.g(figure(hugged, Mood.CHEERING, Pose.STAND), transform=place(-27, 4, 0.96, 9)),
        use("arms-hugging", behind, cls=colours),
        *(use("shape-4", heart, fill=PETAL) for heart in hearts),
        cls="portrait hug",
        viewBox="-74 -92 154 150",
        aria_hidden="true",
    )
