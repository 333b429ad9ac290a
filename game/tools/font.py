"""Cuts the page's font, Fredoka, down to the characters that the languages need."""

import string

from game.i18n.texts import LANGUAGES, texts
from game.tools import node
from game.tools.cache import cached
from game.tools.files import to_tar
from game.tools.paths import LOCK_FILE, ROOT, TOOLS

PACKAGE = "node_modules/@fontsource-variable/fredoka"
SOURCE = ROOT / PACKAGE / "files/fredoka-latin-wght-normal.woff2"

# So that João and Zoë are written in one font too. Other scripts fall back to the device's.
LETTERS_OF_NAMES = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100))))


def characters() -> str:
    """Return every character that a text, or a western European name, may have."""
    sentences = (
        "".join(forms) for language in LANGUAGES for forms in texts(language).forms.values()
    )
    used = "".join((*sentences, *LANGUAGES.values(), string.printable, LETTERS_OF_NAMES, "·…"))
    return "".join(sorted(set(used)))


def subset() -> bytes:
    """Return the font as a WOFF2 file that holds only `characters()`."""
    sources = {"font.woff2": SOURCE.read_bytes(), "characters.txt": characters().encode()}
    return cached(
        "font",
        [LOCK_FILE, TOOLS / "subset_font.js", to_tar(sources)],
        lambda: node.transform("subset_font.js", "subset", sources),
    )["font.woff2"]
