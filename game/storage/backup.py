"""All that a player has, as one file; and that file merged into what a device already holds."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from game import catalog
from game.core.fields import Json, field, typed
from game.core.settings import Field
from game.storage import chronicle, saves, solved
from game.storage.chronicle import Chronicle
from game.storage.documents import ASIDE, VERSIONS, check_document
from game.storage.history import History
from game.storage.merging import merged, without
from game.storage.saves import Save, Saves

FORMAT = "gorila/backup"


class Backup(NamedTuple):
    settings: Mapping[str, Field]
    saves: tuple[Save, ...]
    history: History
    puzzles: solved.Solved
    aside: Mapping[str, str]  # what could not be read, by key


class Restored(NamedTuple):
    new_games: int  # finished ones
    resumed: tuple[Save, ...]  # now in progress here
    left_out: tuple[Save, ...]  # as another game of that kind is in progress here


def write(past: Chronicle, kept: Saves, settings: Mapping[str, Field]) -> str:
    documents = kept.documents
    in_progress = {game: save for game in catalog.GAMES if (save := kept.load(game))}
    data = {
        "format": FORMAT,
        "version": VERSIONS["backup"],
        "settings": dict(settings),
        "saves": {
            game: {
                "notes": save.notes,
                "origin": save.origin._asdict(),
                "record": json.loads(save.match.text()),
            }
            for game, save in in_progress.items()
        },
        "history": chronicle.to_json(past.load()),
        "puzzles": {"solved": solved.load(documents)},
        "aside": {key: documents.store.get(key) or "" for key in documents.kept_aside()},
    }
    return json.dumps(data, separators=(",", ":")) + "\n"


def is_backup(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == FORMAT


def read(found: object) -> Backup:
    """All of it is checked before any of it is used."""
    data: Json = check_document(found, "backup")
    settings, aside = field(data, "settings", dict), field(data, "aside", dict)
    return Backup(
        {name: value for name, value in settings.items() if isinstance(value, str | bool)},
        tuple(
            saves.read(typed(save, dict, "saves"), game)
            for game, save in field(data, "saves", dict).items()
        ),
        chronicle.read(field(data, "history", dict), data["version"]),
        solved.read(field(data, "puzzles", dict)) if data["version"] > 1 else {},
        {key: typed(text, str, "aside") for key, text in aside.items()},
    )


def restore(backup: Backup, past: Chronicle, kept: Saves) -> Restored:
    """Nothing that is here is lost, and a second time changes nothing. Settings are the page's."""
    documents, before = kept.documents, past.load()
    past.put(after := merged(before, backup.history))
    solved.add(documents, backup.puzzles)
    for key, text in backup.aside.items():
        home = key.removeprefix(ASIDE).rpartition(":")[0] if key.startswith(ASIDE) else key
        documents.keep_aside(home, text)

    resumed, left_out = [], []
    for save in backup.saves:
        here = kept.load(save.match.setup.game)
        if here and leads_to(save, here):
            continue
        if (
            not here
            or leads_to(here, save)
            or (here.match.state.over and not save.match.state.over)
        ):
            kept.put(save)
            resumed += [] if save.match.state.over else [save]
        elif not save.match.state.over:
            left_out.append(save)
    return Restored(len(without(after.games, before.games)), tuple(resumed), tuple(left_out))


def leads_to(earlier: Save, later: Save) -> bool:
    """Whether they are one game, of which `later` has at least as much."""
    events, setup = earlier.match.events, earlier.match.setup
    so_far = later.match.setup._replace(
        stand_ins=later.match.setup.stand_ins[: len(setup.stand_ins)]
    )
    return setup == so_far and later.match.events[: len(events)] == events
