"""Dragging a piece. Python hears the finger's moves only while it holds one that has a letter."""

from collections.abc import Callable, Mapping
from functools import partial
from math import dist

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.application import Application
from game.ui.actions import Tap
from game.ui.patching import Node
from game.web.dom import find, in_drawing

WOBBLE = 12  # pixels that a tap may slide
SQUARE = 58  # from its centre, in the drawing's units


class Dragging:
    def __init__(self, app: Application) -> None:
        self.app, self.pointer = app, 0
        self.piece: Node = None
        self.origin, self.at = (0, 0), ""
        self.dragged = False  # since the last landing, whose click then means nothing
        heard: dict[str, Callable[[Node], None]] = {
            "pointermove": self.move,
            "pointerup": self.drop,
            "pointercancel": self.drop,
        }
        self.listeners = {name: create_proxy(partial(app.run, it)) for name, it in heard.items()}

    def land(self, event: Node, data: Mapping[str, str]) -> None:
        self.let_go()
        self.dragged, at = False, data.get("at")
        if "locate" in data:  # anywhere on a piece's square will do
            at = lettered_square_at(in_drawing(find("#stage .board"), event))
        piece = at and find(f'[data-letter][data-at="{at}"]') and find(f'.piece[data-at="{at}"]')
        if at and piece and event.button == 0 and find("[data-move]"):
            self.piece, self.pointer, self.at = piece, event.pointerId, at
            self.origin = event.clientX, event.clientY
            for name, listener in self.listeners.items():
                window.addEventListener(name, listener)

    def move(self, event: Node) -> None:
        if event.pointerId != self.pointer:
            return
        self.dragged = self.dragged or dist(self.origin, (event.clientX, event.clientY)) > WOBBLE
        if self.dragged and self.piece.isConnected:
            x, y = in_drawing(self.piece.ownerSVGElement, event)
            self.piece.style.transform = f"translate({x}px,{y}px) scale(1.4)"

    def drop(self, event: Node) -> None:
        if event.pointerId != self.pointer:
            return
        drawing = self.piece.isConnected and self.piece.ownerSVGElement
        self.let_go()
        if self.dragged and drawing and event.type == "pointerup":
            x, y = in_drawing(drawing, event)
            self.app.dispatcher.tap(Tap("drop", {"at": self.at, "to": f"{x},{y}"}))

    def let_go(self) -> None:
        if self.piece is not None:
            self.piece.removeAttribute("style")
            self.piece = None
            for name, listener in self.listeners.items():
                window.removeEventListener(name, listener)


def lettered_square_at(spot: tuple[float, float]) -> str | None:
    squares: list[str] = [it.dataset.at for it in document.querySelectorAll("[data-letter]")]
    away = {at: dist(spot, tuple(map(float, at.split(",")))) for at in squares}
    return min((at for at in away if away[at] <= SQUARE), key=away.__getitem__, default=None)
