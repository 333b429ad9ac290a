"""Turns the browser's pointer, key and input events into taps and key presses for the application.

There is one listener for each kind of event. A view says what an element does with attributes:

- `data-action` names the action of a click, and `data-change` that of a change to a field.
- `data-instant` acts as the finger lands. `data-holdable` acts as it lifts, and also once it has
  been held for a moment. A finger that has slid off it counts as lost.
- `data-locate` on a drawing adds the tapped point as `at`. A part with `data-at` has its own.
- `data-no-focus` is for a button that vanishes when it is pressed, and so should not be focused.
- `data-no-gestures` turns off the context menu and pinching within an element. In an embed,
  pinching is turned off only in its `data-controls`.
"""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from pyscript import document

from game.application import Application
from game.ui.actions import Finger, PageAction, Tap
from game.ui.double_taps import FINGER_SLOP, DoubleTaps, Landing
from game.ui.keys import Key
from game.ui.patching import Node
from game.web.dom import closest, data_of, in_drawing, in_frame
from game.web.dragging import Dragging

TOUCHABLE = "button[data-action], [data-instant], [data-at], [data-locate]"
TYPING = "input[type=text], textarea, select"
PRESSED_BY_SPACE = "button, input, summary"
HOLD = 0.3  # seconds


class Press(NamedTuple):
    """A pointer that is down on a button, which has not yet acted."""

    button: Node
    data: dict[str, str]
    point: tuple[float, float]
    number: int  # of its landing, counting all pointers'
    alone: bool  # no other finger was down


class Inputs:
    """The event listeners, and what they must remember between one event and the next."""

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
            "contextmenu": self.prevent_context_menu,
            "gesturestart": self.prevent_pinch,  # Safari's pinch
        }

    def pointer_down(self, event: Node) -> None:
        """Note a landing, and act on it at once if the button asks for that.

        Browsers send no click for fingers that overlap in time, so a game in which several people
        tap at once cannot wait for clicks.
        """
        landing = Landing(event.timeStamp, (event.clientX, event.clientY), event.pointerType)
        self.tabbed, self.by_mouse = False, landing.pointer == "mouse"
        self.stray = self.double_taps.is_stray(landing)
        data = data_of(target := closest(event, TOUCHABLE))
        self.landings += 1
        self.acted_on_landing = "instant" in data or "holdable" in data
        self.dragging.pointer_down(event)
        if "noFocus" in data:
            event.preventDefault()  # focusing a button that then vanishes would force a layout
        if self.stray or not data or data.keys() & {"at", "locate"} or event.button != 0:
            return
        if "instant" in data:
            self.app.dispatcher.tap(Tap(data["action"], data))
        elif "holdable" in data or not self.by_mouse:
            pointer = event.pointerId
            press = Press(target, data, landing.point, self.landings, event.isPrimary)
            self.presses[pointer] = press
            if "holdable" in data:
                held = Tap(data["action"], data | {"finger": Finger.HOLDS})
                self.app.clock.after(f"hold {pointer}", HOLD, lambda: self.app.dispatcher.tap(held))

    def pointer_up(self, event: Node) -> None:
        """Act on a finger that lifts, unless the browser is about to send a click for it."""
        if not (press := self.release(event)):
            return
        data, point = press.data, (event.clientX, event.clientY)
        has_slid = dist(press.point, point) > FINGER_SLOP / 2
        if "holdable" not in data:
            if has_slid or (press.alone and press.number == self.landings):
                return
            self.acted_on_landing = True  # so that a click is ignored, should one come after all
        elif has_slid and not contains(press.button, point):
            data = data | {"finger": Finger.IS_LOST}
        self.app.dispatcher.tap(Tap(data["action"], data))

    def pointer_lost(self, event: Node) -> None:
        if (press := self.release(event)) and "holdable" in press.data:
            self.app.dispatcher.tap(
                Tap(press.data["action"], press.data | {"finger": Finger.IS_LOST})
            )

    def release(self, event: Node) -> Press | None:
        """Forget this pointer's press, and return it if there was one."""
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
            event.preventDefault()  # a stray tap must not flip a switch either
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
        elif field := closest(event, "#dialog [name]"):  # the shell reports the start page's
            value = field.checked if field.type == "checkbox" else field.value
            self.app.choose({field.name: value})

    def key_down(self, event: Node) -> None:
        # The events that autofill sends have no key and no code.
        key = Key(getattr(event, "key", "").lower(), getattr(event, "code", ""))
        if key.text in ("tab", "escape"):
            self.tabbed = key.text == "tab"
        if not key.text or event.ctrlKey or event.altKey or event.metaKey:
            return
        if not event.shiftKey:
            self.app.learn_key(key)
        if closest(event, TYPING):
            return
        # From now on the style sheet shows the keys' labels, and the menu lists them.
        document.documentElement.toggleAttribute("data-keyboard", True)
        if event.repeat:
            if closest(event, "#stage button, #dialog-title") and key.text != "tab":
                event.preventDefault()  # a held Enter would click again and again
            return
        if key.text == " " and self.tabbed and closest(event, PRESSED_BY_SPACE):
            return
        if self.app.dispatcher.press(key.in_latin()):
            self.tabbed = False
            event.preventDefault()

    def prevent_context_menu(self, event: Node) -> None:
        if closest(event, "[data-no-gestures]"):
            event.preventDefault()

    def prevent_pinch(self, event: Node) -> None:
        """Stop Safari's pinch where the style sheet stops other browsers'.

        A page that is zoomed in must be able to zoom out. An embed cannot tell if it is, so there
        only the controls are protected.
        """
        ours = closest(
            event, "[data-no-gestures] [data-controls]" if in_frame() else "[data-no-gestures]"
        )
        if ours and not document.documentElement.hasAttribute("data-zoomed"):
            event.preventDefault()


def contains(node: Node, point: tuple[float, float]) -> bool:
    box = node.getBoundingClientRect()
    return bool(box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom)
