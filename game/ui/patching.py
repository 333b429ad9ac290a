"""Showing a view: compare it with the last one, and touch only what differs.

An element that stays keeps its node, wherever it goes among its siblings, so focus and running
animations survive a redraw. Each call into the DOM is dear, so a node is asked for only once,
and a method is taken from the nodes' class rather than from each node.
"""

from bisect import bisect_left
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import compress, count, pairwise
from operator import ne
from typing import Any

from game.i18n.verbatim import VERBATIM
from game.ui.markup import Element, attribute_name, attribute_text

Node = Any  # an element of the DOM
Methods = Any  # of every node, each taking the node first
Children = dict[Hashable, Element]  # by identity


class Region:
    """The part of the page inside one node."""

    def __init__(self, node: Node, dom: Methods) -> None:
        self.node, self.dom = node, dom
        self.mount: Mount | None = None

    def show(self, view: Element | None) -> None:
        mount, self.mount = self.mount, None  # if patching fails, the next view starts afresh
        if mount and view and (mount.element.tag, mount.element.key) == (view.tag, view.key):
            if view != mount.element:
                mount.show(view)
        else:
            self.node.innerHTML = str(view) if view else ""
            mount = Mount(self.node.firstElementChild, view, self.dom) if view else None
        self.mount = mount

    def find_nodes(self) -> Iterator[None]:
        """Ahead of the tap that first changes them. Patches may come between its steps."""
        waiting = [self.mount] if self.mount else []
        while waiting:
            mount = waiting.pop()
            if not mount.element.attributes.get("aria_hidden"):  # pictures seldom change
                mount.find_children()
                waiting += mount.mounts.values()
                yield None


class Mount:
    """A node, and the element that it shows."""

    def __init__(self, node: Node, element: Element, dom: Methods) -> None:
        self.node, self.element, self.dom = node, element, dom
        self.mounts: dict[Hashable, Mount] = {}  # the children whose nodes are at hand

    @cached_property
    def nodes(self) -> Node:
        return self.node.children  # which the DOM keeps up to date

    def find_children(self) -> None:
        children = identified(self.element)
        if children and self.node.childElementCount == len(children):
            for place, (identity, child) in enumerate(children.items()):
                if identity not in self.mounts:
                    self.mounts[identity] = Mount(self.nodes[place], child, self.dom)

    def show(self, new: Element) -> None:
        old, self.element = self.element, new
        if old.attributes != new.attributes:
            self.patch_attributes(old, new)
            if old.children == new.children:
                return
        match new.children:
            case (str(text),) if VERBATIM not in text:
                self.mounts, self.node.textContent = {}, text  # which needs no parser
            case _ if self.patch_in_place(old, new):
                return
            case _ if not self.rearrange(identified(old), identified(new)):
                self.mounts, self.node.innerHTML = {}, new.inner()

    def patch_attributes(self, old: Element, new: Element) -> None:
        for name in dict(old.attributes.items() ^ new.attributes.items()):
            if (text := attribute_text(new.attributes.get(name))) is None:
                self.dom.removeAttribute(self.node, attribute_name(name))
                continue
            self.dom.setAttribute(self.node, attribute_name(name), text)
            if name == "value":  # once a field has been touched, it ignores its attribute
                self.node.value = text

    def patch_in_place(self, old: Element, new: Element) -> bool:
        """The usual case, and the quick one: what has changed is where it was, and at hand."""
        if len(old.children) != len(new.children):
            return False
        changes = []
        for place in compress(count(), map(ne, old.children, new.children)):
            was, child = old.children[place], new.children[place]
            if not (type(was) is Element and type(child) is Element):
                return False
            mount = self.mounts.get(identity_of(child, place))
            if mount is None or was.key != child.key or was.tag != child.tag:
                return False
            changes.append((mount, child))
        for mount, child in changes:
            mount.show(child)
        return True

    def rearrange(self, before: Children, after: Children) -> bool:
        """False if none stays, or if a browser that translates has added nodes of its own."""
        if before.keys().isdisjoint(after) or self.node.childElementCount != len(before):
            return False
        order = list(before)  # of the nodes, as they stand at each moment

        def mount(identity: Hashable) -> Mount:
            if identity not in self.mounts:
                node = self.nodes[order.index(identity)]
                self.mounts[identity] = Mount(node, before[identity], self.dom)
            return self.mounts[identity]

        for identity, child in before.items():
            if identity not in after:
                self.dom.remove(mount(identity).node)
                del self.mounts[identity]
                order.remove(identity)
            elif child is not (now := after[identity]) and child != now:
                mount(identity).show(now)

        kept = [identity for identity in after if identity in before]
        for identity, following in moves(order, kept) if order != kept else ():
            anchor = None if following is None else mount(following).node
            self.dom.insertBefore(self.node, mount(identity).node, anchor)
            order.remove(identity)
            order.insert(len(order) if following is None else order.index(following), identity)

        fresh: list[Hashable] = []  # new neighbours are parsed in one go
        for identity in (*after, None) if len(after) > len(kept) else ():
            if identity in after and identity not in before:
                fresh.append(identity)
            elif fresh:
                markup = "".join([str(after[new]) for new in fresh])
                place = len(order) if identity is None else order.index(identity)
                if 0 < place < len(order):
                    self.dom.insertAdjacentHTML(mount(identity).node, "beforebegin", markup)
                else:
                    end = "beforeend" if place else "afterbegin"
                    self.dom.insertAdjacentHTML(self.node, end, markup)
                order[place:place], fresh = fresh, []
        return True


def identity_of(child: Element, place: int) -> Hashable:
    """A child is known by its key, or else by its place."""
    return (child.tag, place) if child.key is None else (child.tag, "key", child.key)


def identified(parent: Element) -> Children:
    """Among text, no child is known."""
    children: Children = {}
    for place, child in enumerate(parent.children):
        if isinstance(child, str):
            return {}
        if child is not None:
            children[identity_of(child, place)] = child
    return children


def moves(order: list[Hashable], wanted: list[Hashable]) -> Iterator[tuple[Hashable, Hashable]]:
    """The fewest moves from one order to the other: what goes before what, or last, before None."""
    places = {identity: place for place, identity in enumerate(order)}
    ends: list[int] = []  # for each length, where the run in order that ends soonest does
    runs: list[tuple[Hashable, ...]] = [()]
    for identity in wanted:
        length = bisect_left(ends, places[identity])
        ends[length : length + 1] = [places[identity]]
        runs[length + 1 : length + 2] = [(*runs[length], identity)]
    staying = set(runs[-1])
    for following, identity in pairwise([None, *reversed(wanted)]):
        if identity not in staying:
            yield identity, following
