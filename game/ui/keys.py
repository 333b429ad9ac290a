"""Key presses, read so that shortcuts work on any keyboard layout.

Some shortcuts go by the letter that is printed on a key, and others by the key's place.
"""

from collections.abc import Mapping
from typing import NamedTuple

PLACES = "QWERTYUIOPASDFGHJKLZXCVBNM"  # named as on a US keyboard, as `KeyboardEvent.code` does
LAYOUTS = (  # what is printed at each of those places
    PLACES,
    "QWERTZUIOPASDFGHJKLYXCVBNM",
    "AZERTYUIOPQSDFGHJKLWXCVBN,",
    "',.PYFGCRLAOEUIDHTN;QJKXBM",  # Dvorak
    "QWFPGJLUY;ARSTDHNEIZXCVBKM",  # Colemak
)
LAST_LATIN = "\u024f"
UNKNOWN = ("process", "unidentified")  # what browsers report while an input method is active
QUESTION_MARKS = ("؟", "？")


class Key(NamedTuple):
    """A key that was pressed."""

    text: str  # what it types, in lower case
    code: str  # where it is on the keyboard

    @property
    def place(self) -> str:
        """The letter that this key has on a US keyboard, or "" if it is no letter there."""
        return self.code[3:] if len(self.code) == 4 and self.code.startswith("Key") else ""

    @property
    def is_character(self) -> bool:
        return bool(self.place) or (len(self.text) == 1 and self.text != " ")

    def in_latin(self) -> "Key":
        """Return this key with a non-Latin letter replaced by the US letter at its place.

        Keyboards for other scripts have both printed on each key: Ф is also A.
        """
        if self.text in QUESTION_MARKS:
            return self._replace(text="?")
        if self.place and (self.text in UNKNOWN or self.text > LAST_LATIN):
            return self._replace(text=self.place.lower())
        return self


class Keycaps:
    """What is printed on each letter key of the player's keyboard, for showing shortcuts."""

    def __init__(self) -> None:
        self.caps = dict(zip(PLACES, PLACES, strict=True))

    def adopt(self, typed_by_code: Mapping[str, str]) -> None:
        """Take the whole layout from a browser that can report it."""
        for place in PLACES:
            if len(cap := typed_by_code.get(f"Key{place}", "").upper()) == 1:
                self.caps[place] = cap

    def learn(self, key: Key) -> bool:
        """Guess the layout from a key pressed without Shift. Return True if the guess changed."""
        place, cap = key.place, key.text.upper()
        if place not in self.caps or len(cap) != 1 or cap > LAST_LATIN or cap == self.caps[place]:
            return False
        if layout := next((caps for caps in LAYOUTS if caps[PLACES.index(place)] == cap), None):
            self.caps.update(zip(PLACES, layout, strict=True))
        self.caps[place] = cap
        return True
