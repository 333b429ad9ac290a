"""Reads a backup of any version, or an old history that was set aside."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.core.fields import Json, field, typed
from game.core.settings import Field
from game.records import parsing
from game.records.parsing import as_unicode, check_size, parse_any_size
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
BACKUP = re.compile(rb'"format"\s*:\s*"gorila\\?/backup"')
HISTORY = re.compile(rb'"format"\s*:\s*"gorila\\?/history"|"winners"\s*:\s*\[\s*\{')


class Backup(NamedTuple):
    facts: list[Fact]
    settings: Mapping[str, Field] = {}
    puzzles: Mapping[str, bool] = {}
    aside: Mapping[str, str] = {}  # what could not be read, by key
    is_salvaged: bool = False


def size_limit(start: bytes) -> int:
    """Return how large a file that starts like this may be. A video must not fill the memory."""
    return MAX_BYTES if BACKUP.search(start.replace(b"\0", b"")) else parsing.MAX_BYTES


def read_backup(source: bytes | str) -> Backup | None:
    """Return None if this is some other kind of file. All is checked before any of it is used."""
    data = source if isinstance(source, bytes) else source.encode(errors="ignore")
    narrow = data.replace(b"\0", b"")  # which makes UTF-16 and UTF-32 fit to search
    if BACKUP.search(narrow):
        check_size(len(data), MAX_MEGABYTES)
        try:
            return backup_in(
                check_document(with_json_in(as_unicode(data), parse_any_size), "backup")
            )
        except MemoryError:
            raise Refusal("no_memory") from None
    if HISTORY.search(narrow):
        check_size(len(data))
        return history_in(data)
    return None


def history_in(data: bytes) -> Backup:
    try:
        text = as_unicode(data)
    except Refusal:
        text = data.decode(errors="replace")
    try:
        return Backup(facts_of(read_old_history(check_document(parse_any_size(text), "history"))))
    except Refusal:
        return Backup(facts_of(salvage(text)), is_salvaged=True)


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
    return Backup(
        [it for it in facts if may_be_restored(it)],
        settings.valid({name: it for name, it in fields.items() if isinstance(it, str | bool)}),
        solved.read(field(data, "puzzles", dict)) if data["version"] > 1 else {},
        {key: typed(text, str, "aside") for key, text in aside.items()},
    )
