"""Taps and keys, delegated from one listener of each kind, as actions with their data."""

import json
from collections.abc import Callable
from math import inf

from pyscript import window

from game.table import Data, Key
from game.web.dom import Node

DOUBLE_TAP_MS = 500
TYPING = "input[type=text], textarea, select"
PRESSED_BY_SPACE = "button, input, summary"


class Inputs:
    def __init__(self, act: Callable[[str, Data], None], press: Callable[[Key], bool]) -> None:
        self.act, self.press = act, press
        self.acted_on_landing = False
        self.focused_by_pointer = False
        self.changed_at = -inf

    def listeners(self) -> dict[str, Callable[[Node], None]]:
        return {
            "pointerdown": self.pointer_down,
            "click": self.click,
            "input": self.input,
            "keydown": self.key_down,
            "contextmenu": self.keep_still,
            "gesturestart": self.keep_still,  # Safari's pinch
        }

    def screen_changed(self) -> None:
        """The second half of a double tap must not land on what the first half opened."""
        self.changed_at = window.performance.now()

    def pointer_down(self, event: Node) -> None:
        """Fingers that overlap in time give no click, so a race of fingers goes by landings."""
        self.focused_by_pointer = True
        target = closest(event, "[data-action]")
        self.acted_on_landing = bool(target and target.hasAttribute("data-instant"))
        if self.acted_on_landing and event.button == 0:
            self.dispatch(target, event)

    def click(self, event: Node) -> None:
        taps = event.detail  # 0 from a key or a script
        if taps and self.acted_on_landing:
            return
        if taps > 1 and event.timeStamp - self.changed_at < DOUBLE_TAP_MS:
            return
        if target := closest(event, "[data-action]"):
            self.dispatch(target, event)
        elif getattr(event.target, "id", None) == "dialog":  # its backdrop
            self.act("close", {})

    def dispatch(self, target: Node, event: Node) -> None:
        data = json.loads(window.JSON.stringify(target.dataset))
        if "locate" in data:
            tapped = window.DOMPoint.new(event.clientX, event.clientY)
            spot = tapped.matrixTransform(target.getScreenCTM().inverse())
            data["at"] = f"{spot.x},{spot.y}"
        self.act(data["action"], data)

    def input(self, event: Node) -> None:
        if target := closest(event, "[data-change]"):
            self.act(target.dataset.change, {"value": target.value})

    def key_down(self, event: Node) -> None:
        key = Key(
            getattr(event, "key", "").lower(), getattr(event, "code", "")
        )  # autofill has none
        if key.text == "tab":
            self.focused_by_pointer = False
        if not key.text or event.ctrlKey or event.altKey or event.metaKey or closest(event, TYPING):
            return
        if event.repeat:
            if closest(event, "#stage button") and key.text != "tab":
                event.preventDefault()  # a held Enter would click again and again
            return
        if key.text == " " and not self.focused_by_pointer and closest(event, PRESSED_BY_SPACE):
            return
        if self.press(key):
            event.preventDefault()

    def keep_still(self, event: Node) -> None:
        if closest(event, "[data-frantic]"):
            event.preventDefault()


def closest(event: Node, selector: str) -> Node:
    return event.target.closest(selector) if hasattr(event.target, "closest") else None
