"""Reads a backup of any version, or an old history that was set aside."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.core.fields import Json, field, typed
from game.core.settings import Field
from game.records import parsing
from game.records.parsing import UNDECODED, check_size, decode, parse_any_size
from game.records.reading import with_json_in
from game.refusal import Refusal
from game.storage import settings, solved
from game.storage.documents import check_document
from game.storage.ledger.facts import Fact, read_facts
from game.storage.ledger.unfinished import Discarded, SavedGame
from game.storage.legacy.history import facts_of, read_old_history
from game.storage.legacy.salvage import salvage
from game.storage.legacy.saves import read_old_save

MAX_MEGABYTES = 256
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# A quotation mark inside a JSON text is escaped, so no player's name can pass for one of these.
BACKUP = re.compile(r'"format"\s*:\s*"gorila\\?/backup"')
HISTORY = re.compile(r'"format"\s*:\s*"gorila\\?/history"|"winners"\s*:\s*\[\s*\{')


class Backup(NamedTuple):
    """The checked contents of a backup file."""

    facts: list[Fact]
    settings: Mapping[str, Field] = {}
    puzzles: Mapping[str, bool] = {}
    aside: Mapping[str, str] = {}  # what could not be read, by key
    is_salvaged: bool = False


def size_limit(start: bytes) -> int:
    """Return how large a file that starts like this may be. A video must not fill the memory."""
    return MAX_BYTES if BACKUP.search(text_of(start)) else parsing.MAX_BYTES


def read_backup(source: bytes | str) -> Backup | None:
    """Return a backup's checked contents, or None if this is some other kind of file."""
    check_size(len(source), MAX_MEGABYTES)
    try:
        if BACKUP.search(text := text_of(source)):
            return backup_in(check_document(with_json_in(text, parse_any_size), "backup"))
    except MemoryError:
        raise Refusal("no_memory") from None
    if HISTORY.search(text):
        check_size(len(source))
        return history_in(text)
    return None


def text_of(source: bytes | str) -> str:
    """Return a file's text, or an empty one if it has none. `records.reading` then says why."""
    with suppress(Refusal):
        return decode(source) if isinstance(source, bytes) else source
    return ""


def history_in(text: str) -> Backup:
    """Return an old history as a backup. If it is damaged, take the entries that can be read."""
    try:
        data = check_document(with_json_in(text, parse_any_size), "history")
        return Backup(facts_of(read_old_history(data)))
    except Refusal as refusal:
        if refusal.name == "not_unicode":  # it is whole, and can be saved again as UTF-8
            raise
        return Backup(facts_of(salvage(UNDECODED.sub("\ufffd", text))), is_salvaged=True)


def may_be_restored(fact: Fact) -> bool:
    """Return False for what would take a game off the shelf, or put a finished one there."""
    return not (isinstance(fact, Discarded) or (isinstance(fact, SavedGame) and fact.over))


def backup_in(data: Json) -> Backup:
    fields, aside = field(data, "settings", dict), field(data, "aside", dict)
    if data["version"] > 2:
        field(data, "results", list)
        facts = read_facts(data)
    else:
        facts = facts_of(read_old_history(field(data, "history", dict)))
        for save in field(data, "saves", dict).values():
            game, people = read_old_save(typed(save, dict, "saves"))
            facts += [] if game.over else [game, *people]
    plain = {name: it for name, it in fields.items() if isinstance(it, str | bool)}
    return Backup(
        [it for it in facts if may_be_restored(it)],
        settings.with_ways(settings.valid(plain)),
        solved.read(field(data, "puzzles", dict)) if data["version"] > 1 else {},
        {key: typed(text, str, "aside") for key, text in aside.items()},
    )
