"""Small helpers for reaching the DOM from Python, shared by the browser adapters."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from game.ui.patching import Node

Listener = Callable[[Node], object]

parse_json = window.JSON.parse


class ElementMethods:
    """The DOM's element methods as functions: `dom.remove(node)` does `node.remove()`.

    Pyodide makes a new proxy each time that a method is read from a node. A redraw calls many, and
    all of them before the paint, so each is read only once.
    """

    def __getattr__(self, name: str) -> Any:
        method = window.Function.prototype.call.bind(getattr(window.Element.prototype, name))
        setattr(self, name, method)
        return method


dom = ElementMethods()


def js(value: object) -> Any:
    """Return JSON-like data as a JavaScript value, which leaves no proxy to release."""
    return parse_json(json.dumps(value))


def find(selector: str) -> Node:
    return document.querySelector(selector)


def closest(event: Node, selector: str) -> Node:
    """Return the event's target or its nearest ancestor that matches, if any does."""
    try:
        return dom.closest(event.target, selector)
    except JsException:  # the target is the document or the window
        return None


def data_of(node: Node) -> dict[str, str]:
    """Return a node's `data-` attributes, or nothing if there is no node."""
    return json.loads(window.JSON.stringify(node.dataset)) if node else {}


def in_drawing(drawing: Node, event: Node) -> tuple[float, float]:
    """Return the position of a pointer event in the units of the first SVG in this element."""
    svg = dom.querySelector(drawing, "svg")
    on_screen = window.DOMPoint.new(event.clientX, event.clientY)
    spot = on_screen.matrixTransform(svg.getScreenCTM().inverse())
    return spot.x, spot.y


def in_frame() -> bool:
    """Return True if the page is embedded in another."""
    return bool(window.parent != window.self)


def allows(feature: str) -> bool:
    """Return False if the embedding page withholds this browser feature.

    Using it all the same would put an error in the console.
    """
    policy = getattr(document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))


def listen(run: Callable[..., None], listeners: Mapping[str, Listener], click: Listener) -> None:
    """Listen for the window's events, by name, and for clicks. `run` calls each listener."""
    for name, listener in listeners.items():
        guarded = create_proxy(partial(run, listener))
        window.addEventListener(name, guarded, js({"capture": name == "close"}))
    # iOS sends a click only where a node below the body listens, so not on `window`.
    for part in "main", "#dialog":
        find(part).addEventListener("click", create_proxy(partial(run, click)))
