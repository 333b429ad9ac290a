"""What goes into the snapshot of Python's memory, and what must not come out of it unchanged.

Nothing here may touch the browser: the snapshot is made in a worker, and outlives the page.
"""

import gc
import random
import sys
from functools import cache
from importlib import import_module

from game import catalog

# What PyScript's package and `game.web` import, which cannot be in the snapshot themselves.
MODULES = (
    "base64",
    "html",
    "inspect",
    "warnings",
    "game.application",
    "game.ui.double_taps",
    "game.ui.patching",
)


def prepare() -> None:
    for module in MODULES:
        import_module(module)
    for game in catalog.GAMES.values():
        game.artwork.preview(
            game.options.table_sizes[0]
        )  # the scenery is worked out once, and kept
    files_imported()
    gc.collect()
    gc.freeze()  # what the imports have made lives for ever, so no collection need visit it


@cache
def files_imported() -> str:
    """One to a line. A start from the snapshot need not install these."""
    return "\n".join(getattr(module, "__file__", None) or "" for module in sys.modules.values())


def wake() -> None:
    """Dice and shuffles come from the system, and each bot seeds itself; this is the rest."""
    random.seed()
