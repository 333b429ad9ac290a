"""Stores who was last chosen to answer the puzzles on this device."""

from game.core.names import folded
from game.storage.documents import Store

KEY = "solver"


def load(store: Store, seated: str) -> str | None:
    """Return the chosen id, or forget it if the start page has been given another name since."""
    id_, space, name = (store.get(KEY) or "").partition(" ")
    if space and name == folded(seated):
        return id_
    store.remove(KEY)
    return None


def save(store: Store, id_: str, seated: str) -> None:
    """`seated` is the name of whoever would answer if nobody had been chosen."""
    store.put(KEY, f"{id_} {folded(seated)}")
