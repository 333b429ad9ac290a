"""What every adapter needs of the document."""

import json
from typing import Any

from pyscript import document, window

from game.ui.patching import Node

parse_json = window.JSON.parse


class ElementMethods:
    """`dom.remove(node)` is `node.remove()`, for which Pyodide would wrap the method anew."""

    def __getattr__(self, name: str) -> Any:
        method = window.Function.prototype.call.bind(getattr(window.Element.prototype, name))
        setattr(self, name, method)
        return method


dom = ElementMethods()


def js(value: object) -> Any:
    """Plain data as a JavaScript value, with no proxy to release."""
    return parse_json(json.dumps(value))


def find(selector: str) -> Node:
    return document.querySelector(selector)


def in_drawing(svg: Node, event: Node) -> tuple[float, float]:
    """Where a pointer is, in the drawing's own units."""
    on_screen = window.DOMPoint.new(event.clientX, event.clientY)
    spot = on_screen.matrixTransform(svg.getScreenCTM().inverse())
    return spot.x, spot.y


def in_frame() -> bool:
    return bool(window.parent != window.self)


def allows(feature: str) -> bool:
    """A frame that asks for what its host has not granted gets an error in the console."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))
