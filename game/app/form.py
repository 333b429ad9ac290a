"""The settings of this visit. The page's form only shows them."""

from collections.abc import Iterable

from game.app.ports import Fields, Ports
from game.core.settings import Settings
from game.storage import settings as stored


def opening_settings(ports: Ports) -> Settings:
    opened_with, typed = ports.page.early_choices()
    fields = stored.DEFAULTS | stored.load(ports.store, stored.DEFAULTS) | stored.valid(opened_with)
    return chosen(ports, Settings(fields, ports.address.parameter("pace") == "0"), typed)


def chosen(ports: Ports, settings: Settings, fields: Fields) -> Settings:
    """What players have set in this tab."""
    changes = stored.valid(fields)
    for name, value in changes.items():
        stored.save(ports.store, name, value)
    return settings._replace(fields={**settings.fields, **changes})


def followed(ports: Ports, settings: Settings, keys: Iterable[str]) -> Settings:
    """What another tab has stored under these keys. The chosen game is each tab's own."""
    names = (key.removeprefix(stored.KEY) for key in keys if key.startswith(stored.KEY))
    changes = stored.load(ports.store, set(names) - {"game"})
    return settings._replace(fields={**settings.fields, **changes})
