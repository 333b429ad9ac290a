"""The settings of this visit. The page's form only shows them."""

from collections.abc import Iterable

from game.app.ports import Fields, Ports
from game.core.settings import Settings
from game.storage import settings as stored

OVERRULED = "overruled:setting:lang"  # the embed's language, when a player chose another


def opening_settings(ports: Ports) -> Settings:
    opened_with, typed = ports.page.early_choices()
    fields = stored.DEFAULTS | stored.load(ports.store, stored.DEFAULTS) | stored.valid(opened_with)
    return chosen(ports, Settings(fields, ports.address.parameter("pace") == "0"), typed)


def chosen(ports: Ports, settings: Settings, fields: Fields) -> Settings:
    """What players have set in this tab."""
    changes = stored.valid(fields)
    for name, value in changes.items():
        kept = stored.save(ports.store, name, value)
        if name not in ("lang", "game") or (asked := ports.address.parameter(name)) is None:
            continue
        # Or a reload would undo the choice. An embed's address comes back with its host's page.
        if not (
            kept and name == "lang" and ports.page.is_embed and ports.store.put(OVERRULED, asked)
        ):
            ports.address.replace_parameter(name, str(value))
    return settings._replace(fields={**settings.fields, **changes})


def followed(ports: Ports, settings: Settings, keys: Iterable[str]) -> Settings:
    """What another tab has stored under these keys. The chosen game is each tab's own."""
    names = (key.removeprefix(stored.KEY) for key in keys if key.startswith(stored.KEY))
    changes = stored.load(ports.store, set(names) - {"game"})
    if "lang" in changes and not ports.page.is_embed:
        ports.address.replace_parameter("lang", str(changes["lang"]))
    return settings._replace(fields={**settings.fields, **changes})
