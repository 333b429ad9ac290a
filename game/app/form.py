"""The settings of this visit. The page's form only shows them."""

from collections.abc import Iterable

from game.app.ports import Fields
from game.core.settings import Settings
from game.seats import FACES, SEATS
from game.storage import settings as stored
from game.storage.documents import Documents


def opening_settings(
    documents: Documents, opened_with: Fields, typed: Fields, *, unpaced: bool
) -> Settings:
    fields = stored.DEFAULTS | stored.load(documents, stored.DEFAULTS) | stored.valid(opened_with)
    # Someone whose name was typed while Python loaded must not wear the last sitter's face.
    renamed = (f"face_{seat}" for seat in SEATS if f"name_{seat}" in typed)
    faces = {name: FACES[0] for name in renamed if fields[name] != FACES[0]}
    return chosen(documents, Settings(fields, unpaced), {**faces, **typed})


def chosen(documents: Documents, settings: Settings, fields: Fields) -> Settings:
    """What players have set in this tab."""
    changes = stored.valid(fields)
    for name, value in changes.items():
        stored.save(documents, name, value)
    return settings._replace(fields={**settings.fields, **changes})


def followed(documents: Documents, settings: Settings, keys: Iterable[str]) -> Settings:
    """What another tab has stored under these keys. The chosen game is each tab's own."""
    names = (key.removeprefix(stored.KEY) for key in keys if key.startswith(stored.KEY))
    changes = stored.load(documents, set(names) - {"game"})
    return settings._replace(fields={**settings.fields, **changes})
