"""Shows code, and texts that have code in them."""

from game.i18n.verbatim import unmarked
from game.ui.markup import Child, Element, h


def prose(text: str) -> list[Child]:
    """Return a text with its parts between backticks as code."""
    parts = text.split("`")
    return [h.code(it, translate="no") if n % 2 else it for n, it in enumerate(parts) if it]


def listing(text: str, label: str, cls: str = "listing") -> Element:
    """Return lines of code or of output, in a box that can be scrolled with keys too."""
    shown = unmarked(text).rstrip("\n")
    return h.pre(shown, cls=cls, tabindex=0, role="group", aria_label=label, translate="no")
