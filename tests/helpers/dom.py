"""A fake DOM, with just the parts that `game.ui.patching` uses."""

from collections.abc import Sequence
from html.parser import HTMLParser
from types import SimpleNamespace

from game.ui.markup import VOID_TAGS


class Children(Sequence):
    """A node's child elements. Like the DOM's collection, it follows changes to the node."""

    def __init__(self, node):
        self.node = node

    def __getitem__(self, index):
        return self.now()[index]

    def __iter__(self):
        return iter(self.now())

    def __len__(self):
        return len(self.now())

    def now(self):
        return [part for part in self.node.content if isinstance(part, Node)]


class Node:
    def __init__(self, tag="div", attributes=(), parent=None):
        self.tag, self.parent, self.content = tag, parent, []
        self.attributes = {name: value or "" for name, value in attributes}
        self.style = SimpleNamespace(cssText=None)
        self.touched = 0  # how often it has been changed or moved

    def shape(self):
        """Return a value that is equal for two nodes that show the same."""
        content = [part if isinstance(part, str) else part.shape() for part in self.content]
        return self.tag, self.attributes, content

    def all(self, attribute):
        """Return this node and its descendants, as far as they have this attribute."""
        found = [self] if attribute in self.attributes else []
        return found + [node for child in self.children for node in child.all(attribute)]

    @property
    def children(self):
        return Children(self)

    def __getattr__(self, name):
        if name == "childElementCount":
            return len(self.children)
        if name == "firstElementChild":
            return self.children[0]
        raise AttributeError(name)

    def __setattr__(self, name, value):
        if name in ("innerHTML", "textContent"):
            self.content = parsed(value, self) if name == "innerHTML" else [value] * bool(value)
            self.touched += 1
        else:
            super().__setattr__(name, value)

    def querySelectorAll(self, selector):  # noqa: N802
        assert selector == "[data-style]:not([style])"
        return [node for node in self.all("data-style") if node.style.cssText is None]

    def getAttribute(self, name):  # noqa: N802
        return self.attributes[name]

    def setAttribute(self, name, value):  # noqa: N802
        self.attributes[name.lower()] = value
        self.touched += 1

    def removeAttribute(self, name):  # noqa: N802
        self.attributes.pop(name.lower(), None)
        self.touched += 1

    def remove(self):
        self.parent.content.remove(self)
        self.touched += 1

    def insertBefore(self, node, anchor):  # noqa: N802
        node.remove()
        self.content.insert(self.content.index(anchor) if anchor else len(self.content), node)

    def insertAdjacentHTML(self, where, markup):  # noqa: N802
        parent = self.parent if where == "beforebegin" else self
        ends = {"afterbegin": 0, "beforeend": len(self.content)}
        place = ends[where] if parent is self else parent.content.index(self)
        parent.content[place:place] = parsed(markup, parent)


def parsed(markup, parent=None):
    """Return the nodes and texts that this markup describes."""

    class Parser(HTMLParser):
        open = root = Node()

        def handle_starttag(self, tag, attributes):
            self.open.content.append(node := Node(tag, attributes, self.open))
            self.open = self.open if tag in VOID_TAGS else node

        def handle_endtag(self, tag):
            self.open = self.open.parent

        def handle_data(self, text):
            self.open.content.append(text)

    parser = Parser()
    parser.feed(markup)
    parser.close()
    for node in parser.root.children:
        node.parent = parent
    return parser.root.content
