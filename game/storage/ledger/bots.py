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


def free_name(name: str, bots: Iterable[SavedBot]) -> str:
    """Return a name, with a number after it if one of these bots has it already."""
    taken = {it.name for it in bots if not it.erased}
    names = name, *(f"{name} {number + 2}" for number in range(len(taken)))
    return next(it for it in names if it not in taken)


def bots_to_restore(theirs: Iterable[SavedBot], ours: Iterable[SavedBot]) -> list[SavedBot]:
    """Return what a file adds: each bot whose code is not here, and lessons to those that are."""
    by_id = {it.id: it for it in ours}
    by_source = {it.source: it for it in by_id.values() if not it.erased}
    changed = {}
    for bot in (it for it in theirs if not it.erased):
        if not (twin := by_source.get(bot.source)):
            id_ = bot.id
            while id_ in by_id:
                id_ = id_from(id_)
            changed[id_] = bot._replace(id=id_, name=free_name(bot.name, by_id.values()))
            by_id[id_] = changed[id_]
        elif not set(bot.lessons) <= set((twin := by_id[twin.id]).lessons):
            lessons = tuple(sorted({*twin.lessons, *bot.lessons}))
            changed[twin.id] = by_id[twin.id] = twin._replace(lessons=lessons, at=twin.at + 1)
    return [*changed.values()]
