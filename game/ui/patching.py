"""A small virtual DOM: it shows a view by changing only what differs from the last one.

An element that stays keeps its node, even if it moves among its siblings, so focus and running
animations survive a redraw. Calls from Python into the DOM are slow, so each node is looked up only
when it first changes, and is then remembered.

The page's security policy forbids `style` attributes in markup. A view gives `data-style` instead,
and that is applied here through the DOM.
"""

from bisect import bisect_left
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, cast

from game.i18n.verbatim import VERBATIM
from game.ui.markup import Children, Element, attribute_name, attribute_text, written

Node = Any  # an element of the DOM
Methods = Any  # the DOM's element methods, as functions that take the node first


class Region:
    """The part of the page inside one DOM node, which shows one view at a time."""

    def __init__(self, node: Node, dom: Methods) -> None:
        self.node, self.dom = node, dom
        self.mount: MountedElement | None = None

    def show(self, view: Element | None) -> None:
        mount, self.mount = self.mount, None  # if patching fails, the next view starts afresh
        if mount and view and (mount.element.tag, mount.element.key) == (view.tag, view.key):
            if view != mount.element:
                mount.show(view)
        else:
            self.node.innerHTML = markup = str(view) if view else ""
            apply_styles(self.node, markup)
            mount = MountedElement(self.node.firstElementChild, view, self.dom) if view else None
        self.mount = mount


class MountedElement:
    """A DOM node, together with the element that it currently shows."""

    def __init__(self, node: Node, element: Element, dom: Methods) -> None:
        self.node, self.element, self.dom = node, element, dom
        self.mounts: dict[int, MountedElement] = {}  # the children looked up so far, by place

    @cached_property
    def nodes(self) -> Node:
        return self.node.children  # a live collection, which the DOM keeps up to date

    def mount_of(self, children: Children, place: int, index: int) -> "MountedElement":
        """Return the child at `place`. `index` is its position among the DOM's nodes."""
        if place not in self.mounts:
            self.mounts[place] = MountedElement(
                self.nodes[index], cast(Element, children[place]), self.dom
            )
        return self.mounts[place]

    def show(self, new: Element) -> None:
        """Change the node so that it shows `new`, which has the same tag and key."""
        old, self.element = self.element, new
        before, after = old.children, new.children
        if old.attributes != new.attributes:
            self.patch_attributes(old, new)
            if before == after:
                return
        if len(after) == 1 and type(text := after[0]) is str and VERBATIM not in text:
            self.mounts, self.node.textContent = {}, text  # plain text needs no HTML parser
        elif not (self.patch_in_place(before, after) or self.rearrange(before, after)):
            self.mounts, self.node.innerHTML = {}, (markup := written(after))
            apply_styles(self.node, markup)

    def patch_attributes(self, old: Element, new: Element) -> None:
        # Once a field has been touched, it ignores the attributes that say what it holds.
        for name in dict(old.attributes.items() ^ new.attributes.items()):
            if name in ("checked", "selected"):
                setattr(self.node, name, bool(new.attributes.get(name)))
            if (text := attribute_text(new.attributes.get(name))) is None:
                self.dom.removeAttribute(self.node, attribute_name(name))
                continue
            self.dom.setAttribute(self.node, attribute_name(name), text)
            if name == "value":
                self.node.value = text
            elif name == "data_style":
                self.node.style.cssText = text

    def patch_in_place(self, before: Children, after: Children) -> bool:
        """Patch the children without moving any, and return True if that was possible.

        This is the usual case: each changed child has been looked up before, and any new ones come
        last.
        """
        if before and before[-1] is None:
            before = before[:-1]
        if (added := len(after) - len(before)) < 0:
            return False
        for place, (old, child) in enumerate(zip(before, after, strict=False)):
            if old == child:
                continue
            mount = self.mounts.get(place)
            if not (mount and isinstance(child, Element)):
                return False
            if child.key != mount.element.key or child.tag != mount.element.tag:
                return False
            mount.show(child)
        if added and any(after[-added:]):
            self.dom.insertAdjacentHTML(self.node, "beforeend", markup := written(after[-added:]))
            apply_styles(self.node, markup)
        return True

    def rearrange(self, before: Children, after: Children) -> bool:
        """Remove, patch, move and insert children to match `after`. Return True if it did.

        It does nothing if no child stays, or if a translating browser has added nodes of its own.
        """
        if not (wanted := identified(after)):
            return False
        places = identified(before)
        if places.keys().isdisjoint(wanted) or self.node.childElementCount != len(places):
            return False
        order = list(places)  # follows the order of the DOM's nodes as they are changed

        def mount(identity: Hashable) -> MountedElement:
            return self.mount_of(before, places[identity], order.index(identity))

        for identity, place in places.items():
            if identity not in wanted:
                self.dom.remove(mount(identity).node)
                order.remove(identity)
            elif (child := after[wanted[identity]]) != before[place]:
                mount(identity).show(cast(Element, child))

        kept = [identity for identity in wanted if identity in places]
        for identity, following in moves(order, kept) if order != kept else ():
            anchor = None if following is None else mount(following).node
            self.dom.insertBefore(self.node, mount(identity).node, anchor)
            order.remove(identity)
            order.insert(len(order) if following is None else order.index(following), identity)

        fresh: list[Hashable] = []  # new neighbours are parsed in one go
        for identity in (*wanted, None) if len(wanted) > len(kept) else ():
            if identity in wanted and identity not in places:
                fresh.append(identity)
            elif fresh:
                markup = written(after[wanted[fresh[0]] : wanted[fresh[-1]] + 1])
                index = len(order) if identity is None else order.index(identity)
                if 0 < index < len(order):
                    self.dom.insertAdjacentHTML(mount(identity).node, "beforebegin", markup)
                else:
                    end = "beforeend" if index else "afterbegin"
                    self.dom.insertAdjacentHTML(self.node, end, markup)
                apply_styles(self.node, markup)
                order[index:index], fresh = fresh, []

        found = self.mounts
        self.mounts = {wanted[it]: found[places[it]] for it in kept if places[it] in found}
        return True


def apply_styles(parent: Node, markup: str) -> None:
    """Apply each `data-style` in the markup that has just been put into this node."""
    if "data-style" in markup:
        for node in parent.querySelectorAll("[data-style]:not([style])"):
            node.style.cssText = node.getAttribute("data-style")


def identified(children: Children) -> dict[Hashable, int]:
    """Return each child's place, by its identity: its tag with its key, or else with its place.

    The result is empty if there is text among the children.
    """
    places: dict[Hashable, int] = {}
    for place, child in enumerate(children):
        if isinstance(child, Element):
            identity = (child.tag, place) if child.key is None else (child.tag, "key", child.key)
            places[identity] = place
        elif child is not None:
            return {}
    return places


def moves(order: list[Hashable], wanted: list[Hashable]) -> Iterator[tuple[Hashable, Hashable]]:
    """Yield the fewest moves that turn `order` into `wanted`.

    Each is an item and the item that it goes before, or None for the end. The items of a longest
    increasing subsequence stay where they are.
    """
    places = {identity: place for place, identity in enumerate(order)}
    ends: list[int] = []  # for each length, the lowest place at which an increasing run ends
    runs: list[tuple[Hashable, ...]] = [()]
    for identity in wanted:
        length = bisect_left(ends, places[identity])
        ends[length : length + 1] = [places[identity]]
        runs[length + 1 : length + 2] = [(*runs[length], identity)]
    staying = set(runs[-1])
    for following, identity in pairwise([None, *reversed(wanted)]):
        if identity not in staying:
            yield identity, following
