"""Comparing people's names by how they look, and not by how they were typed."""

import re
from functools import lru_cache
from unicodedata import category, normalize

# Unicode files these under letters, marks or symbols, but they draw nothing.
BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufdd0\ufdd1\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+|.", re.DOTALL)
LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹʽ′`´", "'") | dict.fromkeys("‐‑‒–—−", "-") | {"ı": "i"}
)


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """Return a form that is equal for names that look the same, and empty if nothing shows.

    >>> folded(" İpek  O’Hara") == folded("ipek o'hara"), folded("Eva") == folded("Éva")
    (True, False)
    """
    shown = "".join(map(visible, FLAG_OR_CHARACTER.findall(BLANK.sub("", name))))
    lower = normalize("NFKC", normalize("NFKC", shown.translate(LOOK_ALIKES)).casefold())
    return " ".join(lower.replace("i\u0307", "i").split())  # İ folds to an i with a second dot


def visible(character: str) -> str:
    """Return a space for a control character, nothing for an invisible one, or else itself."""
    return {"Cc": " ", "Cf": "", "Cs": ""}.get(category(character[0]), character)


def tidied(name: str) -> str:
    """Return a typed name without the spaces round it, or an empty text if it shows nothing."""
    return name.strip() if folded(name) else ""
