"""A part of the start page that belongs to one game."""

from game import catalog
from game.ui.markup import Child, Element, h


def only_for(game: str, *content: Child, cls: str | None = None) -> Element:
    """Return a part of the form that shows only while this game is chosen."""
    return h.div(*content, data_only=game, hidden=game != catalog.FIRST_GAME, cls=cls)
