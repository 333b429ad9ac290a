"""The trail game's actions and its keyboard shortcuts.

Up to two people each get a cluster of keys, laid out like the buttons of their tray.
"""

from enum import StrEnum, auto

from game.seats import Seat
from game.trail.rules import GORILLA, Trail
from game.ui.actions import Tap
from game.ui.keys import Key


class Action(StrEnum):
    READY = auto()
    DRAW = auto()
    PILE = auto()
    LAY = auto()
    AIM = auto()
    WAIT = auto()
    PAUSE = auto()
    SKIP = auto()


# What each key of a cluster does: an action, or a card to lay.
JOBS = (GORILLA, "U", Action.AIM, "L", "D", "R", Action.DRAW, Action.WAIT)
SPARE_KEYS = {"ArrowUp": "U", "ArrowLeft": "L", "ArrowDown": "D", "ArrowRight": "R"}

Cluster = str  # for each job, the place of a key, or what is written on it
CLUSTERS: tuple[Cluster, ...] = ("QWEASDFX", "UIOJKLHM")


def shortcut(key: Key, trail: Trail, people: tuple[Seat, ...], *, under_way: bool) -> Tap | None:
    """Return the tap that a key stands for, if any."""
    if key.code == "Escape":
        return Tap(Action.PAUSE, {})
    if not (meant := job_of(key, people)):
        return None
    seat, job = meant
    data = {"seat": str(seat)}
    if isinstance(job, Action):
        return Tap(Action.READY if job is Action.DRAW and not under_way else job, data)
    if job == GORILLA:
        return Tap(Action.LAY, data | {"card": GORILLA})
    # A one-way card first, as a two-way card is worth keeping.
    card = min((card for card in trail.seat_states[seat].hand if job in card), key=len, default=job)
    return Tap(Action.LAY, data | {"card": card, "heading": job})


def job_of(key: Key, people: tuple[Seat, ...]) -> tuple[Seat, str] | None:
    """Return whose key this is and what it does. The arrow keys join the last cluster in use."""
    at_keys = dict(zip(people, CLUSTERS, strict=False))
    for seat, cluster in at_keys.items():
        if key.place and key.place in cluster:
            return seat, JOBS[cluster.index(key.place)]
    if len(people) == 1 and key.code == "Space":
        return people[0], Action.DRAW
    if people and key.code in SPARE_KEYS:
        return list(at_keys)[-1], SPARE_KEYS[key.code]
    return None
