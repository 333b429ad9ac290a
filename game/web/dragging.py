"""Lets a finger or the mouse drag a part of an SVG drawing, and reports where it is dropped.

A view says in its markup what can be dragged. All points and distances are in the drawing's units.

- The `<svg>` has `data-drop`, the action to send, for as long as dragging is allowed. Its
  `data-reach` is how far from a handle a drag may start.
- Each handle in it has `data-at="x,y"`, and in `data-drags` a selector for the part that moves.

A drop is sent as a tap, with the handle's point as `at` and the pointer's as `to`.
"""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import NamedTuple

from pyscript import window
from pyscript.ffi import create_proxy

from game.application import Application
from game.ui.actions import Tap
from game.ui.patching import Node
from game.web.dom import closest, in_drawing

TAP_SLOP = 12  # pixels that a finger may slide and still count as a tap
LIFTED = 1.4  # the scale of a part while it is dragged


class Drag(NamedTuple):
    """A pointer that has come down on something that can be dragged."""

    pointer: int
    start: tuple[float, float]  # on the screen
    part: Node
    action: str
    at: str


class Dragging:
    """Follows one drag at a time. It listens to pointer moves only then, as there are so many."""

    def __init__(self, app: Application) -> None:
        self.app = app
        self.drag: Drag | None = None
        self.dragged = False  # since the last pointer came down, whose click must then be ignored
        handlers: dict[str, Callable[[Node], None]] = {
            "pointermove": self.move,
            "pointerup": self.drop,
            "pointercancel": self.drop,
        }
        self.listeners = {name: create_proxy(partial(app.run, it)) for name, it in handlers.items()}

    def pointer_down(self, event: Node) -> None:
        self.end()
        self.dragged = False
        if event.button != 0 or not (drawing := closest(event, "[data-drop]")):
            return
        handle = handle_under(event, drawing)
        if handle and (part := drawing.querySelector(handle.dataset.drags)):
            start = event.clientX, event.clientY
            self.drag = Drag(event.pointerId, start, part, drawing.dataset.drop, handle.dataset.at)
            for name, listener in self.listeners.items():
                window.addEventListener(name, listener)

    def move(self, event: Node) -> None:
        if not (drag := self.drag) or event.pointerId != drag.pointer:
            return
        self.dragged = self.dragged or dist(drag.start, (event.clientX, event.clientY)) > TAP_SLOP
        if self.dragged and drag.part.isConnected:
            x, y = in_drawing(drag.part.ownerSVGElement, event)
            drag.part.style.transform = f"translate({x}px,{y}px) scale({LIFTED})"

    def drop(self, event: Node) -> None:
        if not (drag := self.drag) or event.pointerId != drag.pointer:
            return
        self.end()
        if self.dragged and drag.part.isConnected and event.type == "pointerup":
            x, y = in_drawing(drag.part.ownerSVGElement, event)
            self.app.dispatcher.tap(Tap(drag.action, {"at": drag.at, "to": f"{x},{y}"}))

    def end(self) -> None:
        """Put the part back where its view has it, and stop listening."""
        if self.drag:
            self.drag.part.removeAttribute("style")
            self.drag = None
            for name, listener in self.listeners.items():
                window.removeEventListener(name, listener)


def handle_under(event: Node, drawing: Node) -> Node:
    """Return the handle at the touched part's `data-at`, or with none, the nearest within reach."""
    if touched := closest(event, "[data-at]"):
        return drawing.querySelector(f'[data-drags][data-at="{touched.dataset.at}"]')
    pointer, reach = in_drawing(drawing, event), float(drawing.dataset.reach)

    def distance(handle: Node) -> float:
        return dist(pointer, [float(number) for number in handle.dataset.at.split(",")])

    nearest = min(drawing.querySelectorAll("[data-drags]"), key=distance, default=None)
    return nearest if nearest and distance(nearest) <= reach else None
