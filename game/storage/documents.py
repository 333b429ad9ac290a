"""Versioned documents in a store that may be absent, full, damaged, or shared with another tab."""

import zlib
from collections.abc import Callable
from typing import Protocol, TypeVar

from game.core.fields import Json, check_version, field, typed
from game.records.parsing import parse
from game.refusal import Refusal, brief

VERSIONS = {"save": 1, "history": 2, "puzzles": 1, "backup": 2}  # the newest of each kind
ASIDE = "aside:"

T = TypeVar("T")


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> bool:
        """Whether it was stored."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


def check_document(found: object, kind: str) -> Json:
    data = typed(found, dict, kind)
    if field(data, "format", str) != f"gorila/{kind}":
        raise Refusal("unknown_format", found=brief(data["format"]))
    check_version(data, VERSIONS[kind])
    return data


class Documents:
    """What cannot be stored is kept in memory, and what cannot be read is never overwritten."""

    def __init__(
        self,
        store: Store,
        on_unsaved: Callable[[], None],
        on_damage: Callable[[str, Refusal], None],
    ) -> None:
        self.store = store
        self.on_unsaved = on_unsaved
        self.on_damage = on_damage
        self.seen: dict[str, str | None] = {}  # what the store held when we last used each key
        self.unsaved: dict[str, str] = {}
        self.recovered: set[str] = set()  # stored since the last warning, while others were not
        self.stuck: set[str] = set()  # damaged, with no room to move them aside

    def changed_elsewhere(self, key: str) -> bool:
        stored = self.store.get(key)
        return stored is not None and stored != self.seen.get(key)

    def differs(self, key: str) -> bool:
        """Changed elsewhere, or erased there."""
        return self.store.get(key) != self.seen.get(key)

    def load(self, key: str, kind: str, read: Callable[[Json], T]) -> T | None:
        if self.changed_elsewhere(key):
            self.unsaved.pop(key, None)
            self.stuck.discard(key)
        self.seen[key] = stored = self.store.get(key)
        text = self.unsaved.get(key, None if key in self.stuck else stored)
        if text is None:
            return None
        try:
            return read(check_document(parse(text), kind))
        except Refusal as refusal:
            self.on_damage(self.set_aside(key, text), refusal)
            return None

    def save(self, key: str, kind: str, fields: str) -> None:
        """`fields` is JSON text already, so that a long record is not encoded again."""
        text = f'{{"format":"gorila/{kind}","version":{VERSIONS[kind]},{fields}}}'
        if self.put(key, text):
            for other, waiting in list(self.unsaved.items()):  # there may be room again
                if not self.changed_elsewhere(other):
                    self.put(other, waiting)
            return
        is_news = not self.unsaved or key in self.recovered
        self.unsaved[key] = text
        if is_news:
            self.recovered.clear()
            self.on_unsaved()

    def put(self, key: str, text: str) -> bool:
        if key in self.stuck or not self.store.put(key, text):
            return False
        self.seen[key] = text
        self.unsaved.pop(key, None)
        self.recovered.add(key)
        return True

    def set_aside(self, key: str, text: str) -> str:
        """The key under which the text now lies."""
        if not (aside := self.keep_aside(key, text)):
            self.stuck.add(key)
            return key
        self.store.remove(key)
        return aside

    def keep_aside(self, key: str, text: str) -> str | None:
        aside = f"{ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"
        return aside if self.store.put(aside, text) else None

    def kept_aside(self) -> list[str]:
        return sorted(self.stuck.union(k for k in self.store.names() if k.startswith(ASIDE)))

    def discard(self, key: str) -> None:
        self.store.remove(key)
        self.unsaved.pop(key, None)
        self.stuck.discard(key)
