"""Taps and keys, delegated from one listener of each kind, as actions with their data."""

import json
from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import document, window

from game.application import Application
from game.ui.actions import Finger, PageAction, Tap
from game.ui.double_taps import FINGER_SLOP, DoubleTaps, Landing
from game.ui.keys import Key
from game.ui.patching import Node
from game.web.dom import dom, in_drawing, in_frame, js
from game.web.dragging import Dragging

as_json, read_json = window.JSON.stringify, json.JSONDecoder().raw_decode
POINTER = js(["timeStamp", "clientX", "clientY", "pointerType", "pointerId", "button", "isPrimary"])

TYPING = "input[type=text], textarea, select"
PRESSED_BY_SPACE = "button, input, summary"
HOLD = 0.3  # seconds


class Press(NamedTuple):
    """A pointer that is down on a button, which has not yet acted."""

    data: dict[str, str]
    point: tuple[float, float]
    number: int  # among all landings
    alone: bool


class Inputs:
    def __init__(self, app: Application, double_taps: DoubleTaps) -> None:
        self.app, self.double_taps = app, double_taps
        self.acted_on_landing = self.stray = self.by_mouse = False  # about the last landing
        self.tabbed = False  # Tab brought the focus here, and nothing has been pressed since
        self.dragging = Dragging(app)
        self.presses: dict[int, Press] = {}  # by pointer
        self.landings = 0

    def listeners(self) -> dict[str, Callable[[Node], None]]:
        return {
            "pointerdown": self.pointer_down,
            "pointercancel": self.pointer_lost,
            "input": self.input,
            "keydown": self.key_down,
            "contextmenu": self.keep_still,
            "gesturestart": self.keep_from_zooming,  # Safari's pinch
        }

    def pointer_down(self, event: Node) -> None:
        """Fingers that overlap in time give no click, so a race of fingers goes by landings."""
        fields, _ = read_json(as_json(event, POINTER))  # one call for all, as each is dear
        ms, x, y, kind, pointer, button, is_primary = fields.values()
        landing = Landing(ms, (x, y), kind)
        self.tabbed, self.by_mouse = False, landing.pointer == "mouse"
        self.stray = self.double_taps.is_stray(landing)
        data = data_of(closest(event, "button[data-action], [data-instant], [data-at], .board"))
        self.landings += 1
        self.acted_on_landing = "instant" in data or "holdable" in data
        self.dragging.land(event, data)
        if "noFocus" in data:
            event.preventDefault()  # it would take the focus and vanish, which forces a layout
        if self.stray or not data or data.keys() & {"at", "locate"} or button != 0:
            return
        if "instant" in data:
            self.app.dispatcher.tap(Tap(data["action"], data))
        elif "holdable" in data or not self.by_mouse:
            self.presses[pointer] = Press(data, landing.point, self.landings, is_primary)
            if "holdable" in data:
                held = Tap(data["action"], data | {"finger": Finger.HOLDS})
                self.app.clock.after(f"hold {pointer}", HOLD, lambda: self.app.dispatcher.tap(held))

    def pointer_up(self, event: Node) -> None:
        """It stands in for the click that a finger does not get beside another."""
        if not (press := self.release(event)):
            return
        if "holdable" not in press.data:
            if press.alone and press.number == self.landings:
                return
            if dist(press.point, (event.clientX, event.clientY)) > FINGER_SLOP / 2:
                return
            self.acted_on_landing = True  # should the click come after all
        self.app.dispatcher.tap(Tap(press.data["action"], press.data))

    def pointer_lost(self, event: Node) -> None:
        if (press := self.release(event)) and "holdable" in press.data:
            self.app.dispatcher.tap(
                Tap(press.data["action"], press.data | {"finger": Finger.IS_LOST})
            )

    def release(self, event: Node) -> Press | None:
        if not self.presses:
            return None
        self.app.clock.cancel(f"hold {(pointer := event.pointerId)}")
        return self.presses.pop(pointer, None)

    def click(self, event: Node) -> None:
        clicks, self.tabbed = event.detail, False
        pointed = clicks or getattr(event, "pointerType", "")  # not a key or a script
        if pointed and (self.acted_on_landing or self.dragging.dragged):
            return
        # For a mouse the system counts, at the speed that its user has chosen.
        second_click = clicks > 1 and self.double_taps.screen_is_new(event.timeStamp)
        if pointed and (second_click if self.by_mouse else self.stray):
            event.preventDefault()  # nor may it flip a switch
        elif data := data_of(target := closest(event, "[data-action]")):
            if "locate" in data:
                data["at"] = "{},{}".format(*in_drawing(target, event))
            self.app.dispatcher.tap(Tap(data["action"], data))
        elif getattr(event.target, "id", None) == "dialog":  # its backdrop
            self.app.dispatcher.tap(Tap(PageAction.CLOSE, {}))

    def input(self, event: Node) -> None:
        if target := closest(event, "[data-change]"):
            self.app.dispatcher.tap(
                Tap(target.dataset.change, data_of(target) | {"value": target.value})
            )
        elif field := closest(event, "input[name], select[name]"):
            value = field.checked if field.type == "checkbox" else field.value
            self.app.choose({field.name: value})

    def key_down(self, event: Node) -> None:
        key = Key(getattr(event, "key", "").lower(), getattr(event, "code", ""))  # not autofill's
        if key.text in ("tab", "escape"):
            self.tabbed = key.text == "tab"
        if not key.text or event.ctrlKey or event.altKey or event.metaKey:
            return
        if not event.shiftKey:
            self.app.learn_key(key)
        if closest(event, TYPING):
            return
        document.documentElement.toggleAttribute("data-keyboard", True)  # even beside a touchscreen
        if event.repeat:
            if closest(event, "#stage button, #dialog-title") and key.text != "tab":
                event.preventDefault()  # a held Enter would click again and again
            return
        if key.text == " " and self.tabbed and closest(event, PRESSED_BY_SPACE):
            return
        if self.app.dispatcher.press(key.in_latin()):
            self.tabbed = False
            event.preventDefault()

    def keep_still(self, event: Node) -> None:
        if closest(event, "[data-no-gestures]"):
            event.preventDefault()

    def keep_from_zooming(self, event: Node) -> None:
        """As the style sheet has it. In a frame the zoom is unknown, so only trays keep still."""
        ours = closest(event, "[data-no-gestures] .tray" if in_frame() else "[data-no-gestures]")
        if ours and not document.documentElement.hasAttribute("data-zoomed"):
            event.preventDefault()


def closest(event: Node, selector: str) -> Node:
    try:
        return dom.closest(event.target, selector)
    except JsException:  # the document, or the window
        return None


def data_of(node: Node) -> dict[str, str]:
    return read_json(as_json(node.dataset))[0] if node else {}
