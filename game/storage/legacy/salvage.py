"""Reads what it can of an old history that is damaged or cut off."""

import re
from contextlib import suppress

from game.records.parsing import parse
from game.refusal import Refusal
from game.storage.legacy.history import OldHistory, read_game, read_old_row, read_profile

# Each entry is a JSON object with objects inside it, but none inside those.
PLAIN = r'[^{}"\\]++|"(?:[^"\\\n]++|\\.)*+"'
ENTRY = re.compile(rf"\{{(?:{PLAIN}|\{{(?:{PLAIN})*+\}})*+\}}")


def salvage(text: str) -> OldHistory:
    games, rows, profiles = [], [], []
    for found in ENTRY.finditer(text):
        with suppress(Refusal):
            entry = parse(found[0])
            if "link" in entry:
                games.append(read_game(entry))
            elif "played" in entry:
                rows.append(read_old_row(entry))
            elif "face" in entry:
                profiles.append(read_profile(entry))
    if not (games or rows or profiles):
        raise Refusal("nothing_readable")
    return OldHistory(games, rows, profiles, is_whole=False)
