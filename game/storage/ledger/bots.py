"""A bot that someone has written in the workshop."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.fields import Json, field, typed, without_surrogates
from game.storage.fields import count_in, optional
from game.storage.ids import id_from, read_id


class SavedBot(NamedTuple):
    id: str
    name: str
    source: str
    at: int = 0  # when it was last changed, in milliseconds; the later edit stands
    lessons: tuple[int, ...] = ()  # those whose task it has passed
    erased: bool = False

    @property
    def key(self) -> str:
        return f"bot:{self.id}"

    def to_json(self) -> Json:
        return self._asdict()


def read_bot(data: Json) -> SavedBot:
    return SavedBot(
        read_id(field(data, "id", str)),
        without_surrogates(field(data, "name", str)),
        without_surrogates(field(data, "source", str)),
        count_in(data, "at"),
        tuple(typed(it, int, "lessons") for it in optional(data, "lessons", list)),
        optional(data, "erased", bool),
    )


def bots_to_add(theirs: Iterable[SavedBot], ours: Iterable[SavedBot]) -> list[SavedBot]:
    """Return a file's bots whose code is not here. None replaces a bot of this device."""
    by_id = {it.id: it for it in ours}
    known = {(it.name, it.source) for it in by_id.values() if not it.erased}
    added = []
    for bot in theirs:
        if not bot.erased and (bot.name, bot.source) not in known:
            id_ = bot.id
            while id_ in by_id:
                id_ = id_from(id_)
            added.append(by_id.setdefault(id_, bot._replace(id=id_)))
    return added
